# --- every kind of parameter
def f(a, /, b=2, *rest, c, d=4, **more):
    return [a, b, rest, c, d, more]
value = f(1, 5, 6, c=3, a=7)
# --- a default is made once
def f(x, seen=[]):
    seen.append(x)
    return seen
f(1)
value = f(2)
# --- closures bind late
value = [f() for f in [lambda: i for i in range(2)]]
# --- global and nonlocal
value = 0
def outer():
    n = 1
    def inner():
        global value
        nonlocal n
        n += 1
        value = n
    inner()
outer()
# --- a shadowed builtin
def sorted(x):
    return "mine"
value = sorted([2, 1])
# --- a decorator of the file's own
def shout(f):
    return lambda: f().upper()
@shout
def f():
    return "a"
value = f()
# --- finally runs last
def f():
    try:
        return {}["a"]
    except KeyError:
        return "caught"
    finally:
        log.append(1)
log = []
value = [f(), log]
# --- the main block does not run
value = 1
if __name__ == "__main__":
    value = 2
# --- arms that agree
import outside
value = {"a": 1}
if outside.flag(0):
    value["b"] = 2
else:
    value["b"] = 2
# --- unknown code that is handed nothing changes nothing
import json, logging, outside
value = {"a": [1]}
outside.text()
logging.getLogger("x").debug("%s", value)
json.dumps(value)
# --- a callback that has the name only in its strings and comments
import functools
value = [1]
def add(a, b):
    # value
    return a + b + len("value")
functools.reduce(add, [2, 3])
# --- a loop that only reads pairs of the variables
value = 1
names = {item: name for name, item in globals().items() if isinstance(item, int) and not name.startswith("_")}
