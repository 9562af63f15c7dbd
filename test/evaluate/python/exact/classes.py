# --- the order of bases
class _A:
    def f(self): return "a"
class _B(_A):
    def f(self): return "b" + super().f()
class _C(_A):
    def f(self): return "c" + super().f()
class _D(_B, _C): pass
value = _D().f()
# --- descriptors
class _A:
    K = 1
    @property
    def p(self): return self.K + 1
    @classmethod
    def c(cls): return cls.__name__
    @staticmethod
    def s(): return 3
value = [_A().p, _A.c(), _A().s(), type(_A()).__name__]
# --- private names
class _A:
    __x = 1
    def f(self): return self.__x
value = [_A().f(), _A._A__x]
# --- a method does not see the class body
x = "module"
class _A:
    x = "class"
    y = x
    def f(self): return x
value = [_A.y, _A().f()]
# --- __init_subclass__
class _A:
    def __init_subclass__(cls):
        cls.tag = cls.__name__
class _B(_A): pass
value = _B.tag
# --- a base that a call imports
import importlib
BasicAgent = getattr(importlib.import_module("basic_agent"), "BasicAgent")
value = BasicAgent("a").name
