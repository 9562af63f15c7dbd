# --- globals
value = 1
globals()["value"] = 2
# --- vars and locals
value = 1
vars().update(value=2)
# --- exec
value = 1
exec("value = 2")
# --- exec with the module's own variables
value = 1
exec("value = 2", globals())
# --- exec in a helper
value = [1]
def f():
    exec("value.append(2)")
f()
# --- exec in a callback
import outside
value = [1]
outside.change(lambda x: eval("value.append(2)"))
# --- the module object
import sys
value = 1
sys.modules[__name__].value = 2
# --- the module by its own import
value = 1
setattr(__import__(__name__), "value", 2)
# --- the globals of a function that was handed over
import outside
value = 1
def f(): pass
outside.keep(f)
f.__globals__["value"] = 2
# --- a frame
import sys
value = 1
sys._getframe().f_globals["value"] = 2
# --- a closure's cell
def f():
    x = 1
    def g(): return x
    g.__closure__[0].cell_contents = 2
    return g()
value = f()
# --- replaced defaults
def f(x=1): return x
f.__defaults__ = (2,)
value = f()
# --- a patched builtin
import builtins
old, builtins.sorted = sorted, lambda x: "patched"
value = sorted([1])
builtins.sorted = old
# --- a builtin patched by setattr
import builtins
old = sorted
setattr(builtins, "sorted", lambda x: "patched")
value = sorted([1])
builtins.sorted = old
# --- a star import
sep = "mine"
from os import *
value = sep
# --- an agent after the variables were exposed
globals()["value"] = 1
class _Base(BasicAgent): pass
class Agent(_Base):
    name = "a"
# --- the module by importlib
import importlib
value = 1
importlib.import_module(__name__).value = 2
# --- the module by importlib, in a filter
import importlib
value = "old"
def change(_):
    importlib.import_module(__name__).value = "new"
list(filter(change, [1]))
