// The syntax on which the versions of Python differ.
import type { PythonVersion } from "./version.ts";

export interface Feature {
  /** Starts a sentence. */
  what: string;
  /** How to write it for the versions that refuse it. */
  cure: string;
  /** The first version that accepts it. */
  since?: PythonVersion;
  /** The first version that no longer does. */
  refusedFrom?: PythonVersion;
}

const IN_A_VARIABLE = "Put the value in a variable first";

export const FEATURES = {
  match: { since: "3.10", what: "A `match` statement", cure: "Use `if` and `elif`" },
  walrusInIndex: { since: "3.10", what: "A bare `:=` in an index", cure: "Put parentheses around it" },
  exceptGroup: { since: "3.11", what: "`except*`", cure: "Use a plain `except`" },
  starInIndex: { since: "3.11", what: "A `*` in an index", cure: "Write the index as a tuple in parentheses" },
  starInAnnotation: { since: "3.11", what: "A `*` in an annotation", cure: "Use `Unpack[...]`" },
  nestedAsyncComprehension: {
    since: "3.11",
    what: "An asynchronous comprehension inside an ordinary one",
    cure: "Write the outer one as a loop",
  },
  typeAlias: { since: "3.12", what: "A `type` statement", cure: "Write a plain assignment" },
  typeParameters: { since: "3.12", what: "A list of type parameters", cure: "Use `typing.TypeVar`" },
  quoteInField: {
    since: "3.12",
    what: "An f-string's own quote inside its `{...}`",
    cure: "Use the other kind of quote there",
  },
  backslashInField: { since: "3.12", what: "A backslash inside an f-string's `{...}`", cure: IN_A_VARIABLE },
  commentInField: { since: "3.12", what: "A comment inside an f-string's `{...}`", cure: "Move the comment out" },
  lineBreakInField: {
    since: "3.12",
    what: "A line break inside an f-string's `{...}`",
    cure: "Join the lines, or use triple quotes",
  },
  spaceAfterConversion: { since: "3.12", what: "A space after an f-string's `!r`, `!s` or `!a`", cure: "Delete it" },
  deepField: { since: "3.12", what: "A third level of `{...}` in an f-string's format", cure: IN_A_VARIABLE },
  typeParameterDefault: { since: "3.13", what: "A default for a type parameter", cure: "Remove the default" },
  bareExceptionList: {
    since: "3.14",
    what: "A list of exceptions without parentheses",
    cure: "Put parentheses around it",
  },
  templateString: { since: "3.14", what: "A template string", cure: "Use an f-string" },
  effectInPostponedAnnotation: {
    refusedFrom: "3.10",
    what: "`:=`, `yield` or `await` in a postponed annotation",
    cure: IN_A_VARIABLE,
  },
  effectInAnnotation: {
    refusedFrom: "3.14",
    what: "`:=`, `yield` or `await` in an annotation",
    cure: IN_A_VARIABLE,
  },
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
