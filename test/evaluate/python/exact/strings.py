# --- both quotes, and escapes
value = ['it\'s', "say \"hi\"", "\x41\101\u00e9\U0001F30A\18\q", r"\\", R'\n', u"a"]
# --- a backslash joins lines inside a string
value = "one \
two"
# --- triple quotes keep their line breaks
value = """a
  "b" ""c"" \""" '''"""
# --- adjacent strings, with comments between them
value = ("a"  # first
         'b'
  # less indented
         f"{1}" r"\d")
# --- a hash or a bracket in a string is text
value = {"#": "}", "(": "'"}
# --- f-strings
n, s = 3.14159, "é"
value = [f"{n:.2f} {s!r} {s!a} {{}} {n=} {12:#>{2 + 3}}", f"{'a':=^7}", f"{"nested " f"{1}"}", f"{1234567:,}"]
# --- format and percent
value = ["{} {k:>4}".format(1, k="a"), "%s is %05.1f%%" % ("it", 2.25), "%(a)r" % {"a": [1.0, None]}]
# --- methods
value = [" a  b ".split(), "a_b".replace("_", " ").title(), "x/y".rsplit("/", 1)[-1], "ab".upper()[::-1], "-".join("abc")]
# --- length and order count code points
value = [len("🌊"), "🌊a"[1], sorted(["\uffff", "🌊"])]
# --- dedent and cleandoc
import inspect
from textwrap import dedent
text = """
    a
      b
    """
value = [dedent(text).strip(), inspect.cleandoc(text)]
# --- a docstring that every version agrees on
class A:
    """First line.

    More.
    """
value = A.__doc__.splitlines()[0]
# --- a cleaned docstring
import inspect
class A:
    """First line.

    More.
    """
value = inspect.cleandoc(A.__doc__)
