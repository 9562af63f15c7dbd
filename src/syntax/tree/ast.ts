// The plain syntax tree that the evaluator and the rules work on.
import type { Offsets, Span } from "../../text/span.ts";
import type { PythonSyntaxError } from "../scan/errors.ts";
import type { LexicalScope } from "./lexical-scope.ts";

type Node<Kind extends string, Fields = unknown> = Span & { readonly kind: Kind } & Fields;

/** A replacement field of an f-string. */
export interface Field {
  value: Expression;
  conversion: string | undefined;
  format: TextPart[] | undefined;
}

export type TextPart = string | Field;

export interface Argument {
  /** The keyword, `*`, `**`, or nothing for a positional argument. */
  label: string | undefined;
  value: Expression;
}

export interface Parameter extends Span {
  name: string;
  role: "positional-only" | "either" | "keyword-only" | "*" | "**";
  fallback: Expression | undefined;
}

/** `key` is absent in `**value`. */
export interface Pair {
  key: Expression | undefined;
  value: Expression;
}

export interface Generator {
  target: Expression;
  iterable: Expression;
  conditions: Expression[];
  isAsync: boolean;
}

export interface Operation {
  operator: string;
  operand: Expression;
}

export type Name = Node<"name", { name: string }>;
export type Attribute = Node<"attribute", { object: Expression; name: string }>;
export type Subscript = Node<"subscript", { object: Expression; index: Expression }>;
export type Call = Node<"call", { callee: Expression; arguments: Argument[] }>;
export type Sequence = Node<"list" | "tuple" | "set", { items: Expression[] }>;
export type DictDisplay = Node<"dict", { pairs: Pair[] }>;
export type FormattedString = Node<"f-string", { parts: TextPart[]; isExact: boolean }>;
/** A run of binary operators, applied from left to right, or of comparisons. */
export type Chain = Node<"binary" | "comparison", { first: Expression; rest: Operation[] }>;
export type Logical = Node<"and" | "or", { operands: Expression[] }>;
export type Lambda = Node<"lambda", { parameters: Parameter[]; body: Expression; scope: LexicalScope }>;
export type Comprehension = Node<
  "comprehension",
  { builds: "list" | "set" | "dict" | "generator"; element: Pair; generators: Generator[] }
>;
/** Literal data that is parsed when first asked for. */
export type Table = Node<"table", { parse(): Expression }>;

export type OpaqueLiteral =
  | "bytes"
  | "complex"
  | "ellipsis"
  | "template-string"
  | "named-escape"
  | "surrogates"
  | "echoed-source"
  | "type-alias";

export type Expression =
  | Node<"constant", { value: boolean | null }>
  | Node<"int", { value: bigint }>
  | Node<"float", { value: number }>
  /** `pieces` is set if adjacent strings were joined. */
  | Node<"string", { value: string; pieces: Offsets[] | undefined }>
  /** A literal that is not computed with. `text` is set if it can still be written as JSON. */
  | Node<"opaque", { what: OpaqueLiteral; text?: string }>
  | Node<"slice", { bounds: (Expression | undefined)[] }>
  | Node<"unary", { operator: string; operand: Expression }>
  | Node<"conditional", { condition: Expression; whenTrue: Expression; whenFalse: Expression }>
  | Node<"walrus", { target: Name; value: Expression }>
  | Node<"starred", { value: Expression }>
  /** `await` or `yield`. */
  | Node<"suspension", { value: Expression | undefined }>
  /** `isCode` is set if it stands for a function or a class. */
  | Node<"broken", { error: PythonSyntaxError; isCode?: boolean }>
  | Name
  | Attribute
  | Subscript
  | Call
  | Sequence
  | DictDisplay
  | FormattedString
  | Chain
  | Logical
  | Lambda
  | Comprehension
  | Table;

/** A block of statements, parsed when first asked for. */
export interface Suite {
  /** Its text, from the start of the line that opens it. */
  readonly span: Span;
  statements(): Statement[];
}

export interface Branch {
  condition: Expression;
  body: Suite;
}

export interface Handler {
  type: Expression | undefined;
  target: Name | undefined;
  /** `except*` */
  isGroup: boolean;
  body: Suite;
}

export interface Case {
  captures: Name[];
  /** The alternatives of a pattern that is only literals joined by `|`. Empty for one that takes everything. */
  literals: Expression[] | undefined;
  guard: Expression | undefined;
  body: Suite;
}

export interface ImportedName {
  /** The module in `import a.b`, the member in `from m import a`, or `*`. */
  name: string;
  target: Name;
  isAliased: boolean;
}

interface Definition {
  target: Name;
  /** The name before any mangling. */
  writtenName: string;
  decorators: Expression[];
  body: Suite;
  scope: LexicalScope;
  hasTypeParameters: boolean;
}

export type FunctionDefinition = Node<"function", Definition & { parameters: Parameter[]; annotations: Expression[] }>;
export type ClassDefinition = Node<"class", Definition & { arguments: Argument[] }>;
/** `value` is absent in a bare annotation. `isSimple` is set if an annotated target is a name without parentheses. */
export type Assignment = Node<
  "assign",
  { targets: Expression[]; value: Expression | undefined; annotation: Expression | undefined; isSimple: boolean }
>;
export type Augmented = Node<"augmented", { target: Expression; operator: string; value: Expression }>;
/** `from` is absent in `import a`. */
export type Import = Node<"import", { from: string | undefined; names: ImportedName[] }>;
export type If = Node<"if", { branches: Branch[]; otherwise?: Suite }>;
export type For = Node<"for", { target: Expression; iterable: Expression; body: Suite; otherwise?: Suite }>;
export type While = Node<"while", Branch & { otherwise?: Suite }>;
export type Try = Node<"try", { body: Suite; handlers: Handler[]; otherwise?: Suite; cleanup?: Suite }>;
export type With = Node<"with", { items: { manager: Expression; target: Expression | undefined }[]; body: Suite }>;
export type Match = Node<"match", { subject: Expression; cases: Case[] }>;

export type Statement =
  | Node<"expression", { value: Expression }>
  | Node<"return" | "raise", { value: Expression | undefined; cause?: Expression }>
  | Node<"assert", { condition: Expression; detail: Expression | undefined }>
  | Node<"delete", { targets: Expression[] }>
  | Node<"pass" | "break" | "continue">
  /** A line that does not parse. `mentions` are the names in it. */
  | Node<"unparsed", { error: PythonSyntaxError; mentions: Name[] }>
  /** A `def` without defaults and annotations, whose header is parsed when first asked for. */
  | Node<"deferred", { target: Name; parse: () => Statement }>
  | Assignment
  | Augmented
  | Import
  | If
  | For
  | While
  | Try
  | With
  | Match
  | FunctionDefinition
  | ClassDefinition;
