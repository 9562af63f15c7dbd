# --- globals
value = 1
# reflection
globals()["value"] = 2
# --- vars and locals
value = 1
# reflection
vars().update(value=2)
# --- exec
value = 1
# reflection
exec("global value; value = 2")
# --- exec with the module's own variables
value = 1
# reflection
exec("value = 2", globals())
# --- eval
value = [1]
# reflection
eval("value.append(2)")
# --- exec in a helper
value = [1]
def f():
    exec("value.append(2)")
# reflection
f()
# --- globals under another name
value, reflect = 1, globals
# reflection
reflect()["value"] = 2
# --- the module object
import sys
value = 1
# reflection
sys.modules[__name__].value = 2
# --- the module by its own import
value = 1
# reflection
setattr(__import__(__name__), "value", 2)
# --- the module by importlib
value = 1
# reflection
from importlib import import_module as load
load(__name__).value = 2
# --- the globals of a function that was handed over
import outside
value = 1
def f(): pass
outside.keep(f)
# reflection
f.__globals__["value"] = 2
# --- the globals of a function, by a computed name
value = 1
def f(): pass
# reflection
getattr(f, "__glob" + "als__")["value"] = 2
# --- a frame
import sys
value = 1
# reflection
sys._getframe().f_globals["value"] = 2
# --- a traceback's frame
value = 1
# reflection
try:
    raise KeyError
except KeyError as error:
    error.__traceback__.tb_frame.f_globals["value"] = 2
# --- the object that lacked an attribute
class _A: x = 1
a = _A()
# reflection
try:
    a.absent
except AttributeError as error:
    error.obj.x = 2
# afterwards
value = a.x
# --- a closure's cell
def f(x): return lambda: x
g = f(1)
# reflection
g.__closure__[0].cell_contents = 2
# afterwards
value = g()
# --- replaced defaults
def f(x=1): return x
# reflection
f.__defaults__ = (2,)
# afterwards
value = f()
# --- a changed keyword default
def f(*, x=1): return x
# reflection
f.__kwdefaults__["x"] = 2
# afterwards
value = f()
# --- the subclasses of the base
class _A(BasicAgent): x = 1
# reflection
BasicAgent.__subclasses__()[-1].x = 2
# afterwards
value = _A.x
# --- a patched builtin
import builtins
old = ascii
# reflection
builtins.ascii = lambda x: "patched"
# afterwards
value = ascii([1])
builtins.ascii = old
# --- a builtin patched by setattr
import builtins
old = ascii
# reflection
setattr(builtins, "ascii", lambda x: "patched")
# afterwards
value = ascii([1])
builtins.ascii = old
# --- a star import
sep = "mine"
from os import *
value = sep
# --- an agent after the variables were exposed
# reflection
globals()["value"] = 1
# afterwards
if "value" not in globals(): value = 0
class _Base(BasicAgent): pass
class Agent(_Base):
    name = "a"
# --- replaced code
def f(): return 1
# reflection
f.__code__ = (lambda: 2).__code__
# afterwards
value = f()
# --- globals as a member of builtins
import builtins
value = 1
# reflection
builtins.globals()["value"] = 2
# --- exec as a member of builtins
import builtins
value = [1]
# reflection
builtins.exec("value.append(2)")
# --- globals by getattr
import builtins
value = 1
# reflection
getattr(builtins, "globals")()["value"] = 2
# --- globals as an item of __builtins__
value = 1
# reflection
__builtins__["globals"]()["value"] = 2
# --- the globals of a function, by attrgetter
import operator
value = 1
def f(): pass
# reflection
operator.attrgetter("__globals__")(f)["value"] = 2
# --- a patched base
class _A(BasicAgent): pass
# reflection
BasicAgent.__init__ = lambda self: setattr(self, "name", "patched")
# afterwards
value = _A().name
# --- the globals of a function, among its members
import inspect
value = 1
def f(): pass
# reflection
dict(inspect.getmembers(f))["__globals__"]["value"] = 2
# --- globals from builtins that a call imports
value = 1
# reflection
__import__("builtins").globals()["value"] = 2
