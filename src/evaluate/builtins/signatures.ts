// The members of the builtin classes, and how many arguments they and the builtin functions take. This tells a
// mistake, which is certain to raise, from a call that merely has no model. It holds what any version accepts.
import { words } from "../../text/wording.ts";
import { isBuiltinData } from "../operations/mistakes.ts";
import type { Invocation, Unknown, Value } from "../state/values.ts";

/** The least and the most positional arguments, or "any" for what takes keywords or is no method. */
type Signature = readonly [least: number, most: number] | "any";

type Signatures = ReadonlyMap<string, Signature>;

const signatures = (...rows: [Signature, string][]): Signatures =>
  new Map(rows.flatMap(([signature, names]) => words(names).map((name) => [name, signature])));

const SEQUENCE: [Signature, string][] = [
  [[1, 1], "count"],
  [[1, 3], "index"],
];

const FROZEN_SET: [Signature, string][] = [
  [[0, 0], "copy"],
  [[1, 1], "isdisjoint issubset issuperset symmetric_difference"],
  [[0, Infinity], "difference intersection union"],
];

const NUMBER = signatures([
  "any",
  `as_integer_ratio bit_count bit_length conjugate denominator from_bytes from_number fromhex hex imag is_integer
  numerator real to_bytes`,
]);

const MEMBERS: Partial<Record<Value["kind"] | "frozenset", Signatures>> = {
  none: signatures(),
  bool: NUMBER,
  int: NUMBER,
  float: NUMBER,
  str: signatures(
    [[0, 0], "capitalize casefold lower swapcase title upper isalnum isalpha isascii isdecimal isdigit"],
    [[0, 0], "isidentifier islower isnumeric isprintable isspace istitle isupper"],
    [[0, 1], "lstrip rstrip strip"],
    [[1, 1], "format_map join partition removeprefix removesuffix rpartition translate zfill"],
    [[1, 2], "center ljust rjust"],
    [[1, 3], "count endswith find index maketrans rfind rindex startswith"],
    ["any", "encode expandtabs format replace rsplit split splitlines"],
  ),
  tuple: signatures(...SEQUENCE),
  list: signatures(
    ...SEQUENCE,
    [[0, 0], "clear copy reverse"],
    [[0, 1], "pop"],
    [[1, 1], "append extend remove"],
    [[2, 2], "insert"],
    ["any", "sort"],
  ),
  dict: signatures(
    [[0, 0], "clear copy items keys popitem values"],
    [[1, 2], "fromkeys get pop setdefault"],
    ["any", "update"],
  ),
  frozenset: signatures(...FROZEN_SET),
  set: signatures(
    ...FROZEN_SET,
    [[0, 0], "clear pop"],
    [[1, 1], "add discard remove symmetric_difference_update"],
    [[0, Infinity], "difference_update intersection_update update"],
  ),
};

const FUNCTIONS = signatures(
  [[0, 1], "bool float frozenset list set tuple"],
  [[1, 1], "abs all any callable chr len ord repr reversed"],
  [[1, 2], "format iter next"],
  [[1, 3], "range"],
  [[2, 2], "filter hasattr isinstance issubclass"],
  [[2, 3], "getattr"],
  [[3, 3], "setattr"],
);

function membersOfClass(value: Value): Signatures | undefined {
  if (!isBuiltinData(value)) return undefined;
  return MEMBERS[value.kind === "set" && value.isFrozen ? "frozenset" : value.kind];
}

export const lacksMember = (value: Value, name: string): boolean =>
  !name.startsWith("__") && membersOfClass(value)?.has(name) === false;

function failOnArguments(signature: Signature = "any", invocation: Invocation): Unknown | undefined {
  const { machine, at, positional, keywords } = invocation;
  if (signature === "any") return undefined;
  if (keywords.size > 0) return machine.fail("TypeError", "passes a keyword that the function does not take", at);
  const [least, most] = signature;
  if (positional.length >= least && positional.length <= most) return undefined;
  return machine.fail("TypeError", `passes too ${positional.length < least ? "few" : "many"} arguments`, at);
}

export const failOnMethodCall = (self: Value, name: string, invocation: Invocation): Unknown | undefined =>
  failOnArguments(membersOfClass(self)?.get(name), invocation);

/** `name` is qualified, as in `builtins.len`. */
export const failOnFunctionCall = (name: string, invocation: Invocation): Unknown | undefined =>
  name.startsWith("builtins.") ? failOnArguments(FUNCTIONS.get(name.slice("builtins.".length)), invocation) : undefined;
