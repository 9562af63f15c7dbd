// What the analysis finds out about one agent's arguments.
import type { Expression } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import type { Normalize } from "./normalizers.ts";

/** One place that asks for an argument: `kwargs["x"]`, `kwargs.get("x")`, `"x" in kwargs` or a named parameter. */
export interface Read {
  name: string;
  /** The key or the parameter. */
  at: Span;
  /** `signature` is a parameter of `perform`, and `parameter` one of a function that is handed `**kwargs`. */
  form: "signature" | "parameter" | "key";
  /** What stands in for the argument when it is absent, as it is written. */
  fallback: Expression | undefined;
  /** Its value, if that is a scalar and the schema has a `default` to compare it with. */
  fallbackValue: string | number | boolean | null | undefined;
  /** False for a parameter that its function never mentions. */
  isUsed: boolean;
  /** Where the code raises if the argument is absent and nothing has checked for that. */
  raisesAt: Span | undefined;
  /** Only some calls get as far as `raisesAt`. */
  isConditional: boolean;
  /** The value may come from another dict than the model's arguments. */
  isDoubtful: boolean;
}

export interface Case {
  value: string;
  at: Span;
  /** The text of what a table has for this value, or of the string that the code puts in its place. */
  handler: string | undefined;
}

/** One test of an argument against strings: a comparison, a `case`, or a look-up in a table. */
export interface Test {
  read: Read;
  cases: Case[];
  /** The condition or pattern that it is part of. Values that share it and their handler are spellings of one choice. */
  condition: Span;
  /** It only lets values through, as `if action not in ACTIONS:` does. */
  isFilter: boolean;
  /** What the code has done to the argument before, such as `.lower()`. */
  normalize: Normalize;
  /** The strings that the code itself may have put in the argument's place. Undefined if they are not all known. */
  substitutes: string[] | undefined;
}

export interface Usage {
  reads: Read[];
  /** For each argument that has an `enum`, the tests of its value. */
  tests: Map<string, Test[]>;
  /** For a read, the code that turns down the values that no test has named. */
  refusals: Map<Read, Span>;
  /** The arguments that are also examined in a way that the analysis does not understand. */
  opaque: Set<string>;
  /** The names that the code itself puts among the arguments. */
  supplied: Set<string>;
  /** The variables that hold the arguments, each with the function that it belongs to. */
  holders: { name: string; within: Span }[];
  /** Where the analysis first lost track of the arguments. If it is set, any of them may be read. */
  lostAt: Span | undefined;
}
