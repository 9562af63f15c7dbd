// For each reason why a value is unknown: what to say of the code that causes it, and what to advise.
import type { Reason } from "../../evaluate/state/reasons.ts";

const WRITE_IT_OUT = "Write it as a literal or a constant.";
const MEND_THE_ERROR = "Fix that error first.";

export const EXPLANATIONS: Record<Reason, { why: string; advice: string }> = {
  "syntax-error": { why: "has a syntax error", advice: "Fix the syntax first." },
  raises: { why: "raises an exception", advice: MEND_THE_ERROR },
  "undefined-name": { why: "is not defined", advice: "Define or import it." },
  "missing-attribute": { why: "is an attribute that nothing has set", advice: "Set it before it is read." },
  outside: { why: "comes from outside the project", advice: WRITE_IT_OUT },
  "module-name": { why: "depends on the name under which the host loads the file", advice: WRITE_IT_OUT },
  "unknown-class": {
    why: "is a base class or a decorator that is not followed, and may change the agent in any way",
    advice: "Derive the agent from `BasicAgent`, or from a class in a file beside it.",
  },
  "handed-over": { why: "may change what it is handed", advice: "Hand it a copy, or write the value out after that." },
  "may-raise": { why: "may raise an exception", advice: "Set the value outside the `try`." },
  "caught-exception": { why: "is a caught exception", advice: WRITE_IT_OUT },
  "context-manager": { why: "is a context manager", advice: "Set the value outside the `with`." },
  "star-import": { why: "may define any name", advice: "Import the names one by one." },
  reflection: { why: "reaches variables without naming them", advice: "Name the variables that it needs instead." },
  "shared-state": {
    why: "is changed by another agent file of the folder",
    advice: "Let that file change a copy, since the host imports a module only once.",
  },
  argument: { why: "is an argument of the function", advice: WRITE_IT_OUT },
  "changed-elsewhere": { why: "may change it first", advice: "Let that code change a copy." },
  varies: { why: "has another value each time that it is reached", advice: "Write each definition out." },
  "set-order": { why: "depends on the order of a set, which varies", advice: "Put `sorted(...)` around the set." },
  "versioned-docstring": {
    why: "is a docstring whose indentation differs between versions of Python",
    advice: "Put `inspect.cleandoc(...)` around it, or state the Python version.",
  },
  "not-modelled": { why: "is beyond what agentmeta evaluates", advice: WRITE_IT_OUT },
  "attribute-hook": { why: "changes how attributes work", advice: "Leave it out of the agent's class." },
  "used-iterator": { why: "is an iterator that was already used", advice: "Make it a list." },
  "too-large": { why: "builds a value larger than agentmeta follows", advice: "Make it smaller." },
  "too-long": { why: "takes more steps than agentmeta follows", advice: "Keep that work apart from the value." },
  "named-escape": { why: "has a `\\N{...}` escape", advice: "Write the character itself, or its `\\u` escape." },
  surrogates: { why: "has escapes of surrogates", advice: "Write the character itself, or its `\\U` escape." },
  builtin: {
    why: "is a built-in class or function, which JSON cannot hold",
    advice: 'Write a string, such as `"string"` for the type `str`.',
  },
  bytes: { why: "is bytes, which JSON cannot hold", advice: "Drop the `b` before the quote." },
  set: { why: "is a set, which JSON cannot hold", advice: "Write a list, or put `sorted(...)` around the set." },
  "not-finite": { why: "is not a finite number, as JSON needs", advice: "Leave the key out, or give a finite number." },
  "huge-integer": {
    why: "is an integer with more digits than a JavaScript number keeps",
    advice: "Put it in quotes, or use a smaller number.",
  },
  "not-json": { why: "is a kind of object that JSON cannot hold", advice: "Use a string, a number, a list or a dict." },
  "not-a-key": { why: "is a key that JSON cannot hold", advice: "Use a string." },
  circular: { why: "contains itself", advice: "Refer to it with `$ref` instead." },
};
