# --- the order of a set
value = list({"a", "b", "c"})
# --- numbers that JSON or JavaScript cannot keep
value = [2 ** 64 + 1, float("inf"), float("nan"), 1j, b"a", ...]
# --- a list that holds itself
value = []
value.append(value)
# --- keys that collide as JSON
value = {1: "a", "1": "b"}
# --- case rules beyond ASCII
value = ["ß".upper(), "ΑΣ".lower(), "ǆ".title(), "İ".lower()]
# --- named escapes and surrogates
value = ["\N{BULLET}", len("\ud83c\udf0a")]
# --- an indented docstring
def f():
    """a
    b"""
value = f.__doc__
# --- a float sum
value = sum([0.1] * 10)
# --- identity of constants
a, b = 1000, 1000
value = [a is b, (1,) is (1,)]
# --- a swallowed exception
import contextlib
value = 1
with contextlib.suppress(KeyError):
    value = 2
    {}["a"]
    value = 3
# --- an import that fails
try:
    import absent
    value = 1
except ImportError:
    value = 2
# --- a dict changed while it is looped over
value = {"a": 1, "b": 2}
for key in value:
    value["b"] = value[key] + 1
# --- a list that grows while it is looped over
value = [1]
for x in value:
    if x < 4: value.append(x + 1)
# --- match
match [1, 2]:
    case [a]: value = a
    case [_, *value]: pass
# --- an exception group
value = []
try:
    raise ExceptionGroup("a", [KeyError(), ValueError()])
except* KeyError:
    value.append(1)
except* ValueError:
    value.append(2)
# --- an unhashable key
value = 1
try:
    {[1]: 2}
    value = 2
except TypeError:
    pass
# --- a walrus in a comprehension
value = 0
[value := value + x for x in range(3)]
# --- StopIteration in a map
def f(x):
    if x: raise StopIteration
    return x
try:
    value = list(map(f, [0, 1, 2]))
except StopIteration:
    value = "raised"
# --- a failure in a generator becomes another
def f(x): raise StopIteration
try:
    value = list(f(x) for x in [1])
except StopIteration:
    value = "stop"
except RuntimeError:
    value = "runtime"
# --- text is counted and ordered by code points
value = [len("🌊"), "🌊x"[1], sorted(["\uffff", "🌊"]), "it's".title()]
# --- keys that are equal
value = {1: "a", 1.0: "b", True: "c"}
# --- an equals sign as fill and as alignment
value = [f"{5:=5}", f"{5:=^7}"]
# --- floats as text
value = [str(1e16), f"{1e-5}", str(2 / 1), round(2.5), f"{2.5:.0f}", 10 ** 15 + 1]
# --- a named escape in an f-string
value = f"\N{EM DASH} {1}"
# --- a name in other letters
value = file = 1
ﬁle = 2
value = file
# --- a shadowed builtin
def list(items): return "shadowed"
value = list("ab")
# --- a walrus around a conditional
value = [(y := 1 if "a" else 2), y]
# --- and binds tighter than xor
value = 1 ^ 2 & 4
# --- an exception skips the rest of its block
value = 1
try:
    int("x")
    value = 2
except ValueError:
    pass
# --- a break in a finally drops a return
def pick():
    try:
        return 1
    finally:
        for _ in (0,):
            try:
                return 2
            finally:
                break
value = pick()
# --- a generator expression takes its iterator at once
try:
    (x for x in None)
    value = 1
except TypeError:
    value = 2
