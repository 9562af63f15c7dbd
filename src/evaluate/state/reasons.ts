/** Why a value is unknown. The words for each, and the advice, are in rules/reading/explanations.ts. */
export type Reason =
  // The code has an error, and that is reported by itself.
  | "syntax-error"
  | "raises"
  | "undefined-name"
  | "missing-attribute"
  // It depends on code that is not followed.
  | "outside"
  | "module-name"
  | "unknown-class"
  | "handed-over"
  | "may-raise"
  | "caught-exception"
  | "context-manager"
  | "star-import"
  | "reflection"
  | "shared-state"
  // It depends on when and how a function is called.
  | "argument"
  | "changed-elsewhere"
  | "varies"
  // It differs from run to run, or from version to version.
  | "set-order"
  | "versioned-docstring"
  // It is beyond the evaluator.
  | "not-modelled"
  | "attribute-hook"
  | "used-iterator"
  | "too-large"
  | "too-long"
  | "named-escape"
  | "surrogates"
  // JSON cannot hold it.
  | "builtin"
  | "bytes"
  | "set"
  | "not-finite"
  | "huge-integer"
  | "not-json"
  | "not-a-key"
  | "circular";

/** Whether the unknown merely echoes a syntax error or an exception. */
export const isEcho = (reason: Reason): boolean =>
  reason === "syntax-error" || reason === "raises" || reason === "undefined-name" || reason === "missing-attribute";

/** Whether sending the value as JSON is certain to fail. */
export const isNeverJson = (reason: Reason): boolean =>
  reason === "builtin" || reason === "bytes" || reason === "set" || reason === "not-a-key" || reason === "circular";
