// The state of one pass through `perform`, and the values that it knows.
import { Bindings } from "../../syntax/bindings.ts";
import { Pieces } from "../../syntax/pieces.ts";
import type { ClassDefinition, Expression, FunctionDefinition } from "../../syntax/tree/ast.ts";
import type { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import type { Span } from "../../text/span.ts";
import { member, type Member } from "../../tool/json-node.ts";
import { Normalizers, type Normalize } from "./normalizers.ts";
import type { Read, Test, Usage } from "./usage.ts";

export interface Argument {
  kind: "argument";
  read: Read;
  normalize: Normalize;
}

/** Something written in the file. resolve.ts finds what it stands for, when that matters. */
export interface Code {
  kind: "code";
  node: Expression | FunctionDefinition | ClassDefinition;
  frame: Frame;
  /** A method that was taken from `self`. */
  isBound: boolean;
}

/** `keywords` is the dict of the model's arguments, or a copy of it. */
export type Value = { kind: "keywords" } | { kind: "self" } | { kind: "unknown" } | Argument | Code;

/** The values that an expression may have. */
export type Options = readonly Value[];

export const KEYWORDS: Value = { kind: "keywords" };
export const SELF: Value = { kind: "self" };
export const UNKNOWN: Value = { kind: "unknown" };

export const written = (node: Code["node"], frame: Frame, isBound = false): Code => ({
  kind: "code",
  node,
  frame,
  isBound,
});

export function union(...options: Options[]): Options {
  if (options.length === 1 && options[0]!.length < 2) return options[0]!;
  const values = new Set<Value>();
  for (const each of options) for (const value of each) values.add(value);
  return [...values];
}

export const argumentsAmong = (options: Options): Argument[] => options.filter((value) => value.kind === "argument");

/** What holds on the way to the code that is being visited. */
export interface Path {
  isConditional: boolean;
  isInTry: boolean;
  handlesKeyError: boolean;
}

export const asConditional = ({ isInTry, handlesKeyError }: Path, isConditional = true): Path => ({
  isConditional,
  isInTry,
  handlesKeyError,
});

/** One call of a function. */
export class Frame {
  /** The variables that bear on the arguments. Any other name is looked up on the tree. */
  variables = new Map<string, Options>();
  readonly returned = new Set<Value>();
  /** The inner functions that have not been called. */
  readonly uncalled = new Set<FunctionDefinition>();
  path: Path = { isConditional: false, isInTry: false, handlesKeyError: false };

  constructor(
    readonly trace: Trace,
    readonly scope: LexicalScope,
    /** The frame of the function that this one is written in. */
    readonly outer?: Frame,
  ) {}

  variable(name: string): Options | undefined {
    return this.variables.get(name) ?? this.outer?.variable(name);
  }

  /** Visits code that runs only in some calls. */
  conditionally<Result>(visit: () => Result): Result {
    const { path } = this;
    this.path = asConditional(path);
    const result = visit();
    this.path = path;
    return result;
  }
}

/** Thrown when a file has used up its steps, or calls are nested too deeply. */
export class TooMuchWork extends Error {}

class Budget {
  private steps = 500_000;

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new TooMuchWork();
  }

  spendOnSearch({ start, end }: Span): void {
    this.spend((end - start) / 1000);
  }
}

/** What all the agents of a file share. */
export class FileState {
  readonly budget = new Budget();
  readonly pieces = new Pieces();
  readonly bindings = new Bindings(this.pieces);
  /** For each scope, whether its text changes the collection of each name. */
  readonly changes = new Map<LexicalScope, Map<string, boolean>>();
}

const DEEPEST = 200;

export class Trace {
  readonly usage: Usage = {
    reads: [],
    tests: new Map(),
    refusals: new Map(),
    opaque: new Set(),
    supplied: new Set(),
    holders: [],
    lostAt: undefined,
  };
  /** For each function, what it gave for each list of values that it was called with. */
  readonly results = new Map<Span, { home: Frame; given: Options[]; path: Path; result: Options }[]>();
  readonly normalizers = new Normalizers();
  /** All the tests so far, in the order in which they were met. */
  readonly tests: Test[] = [];
  /** The arguments that the code has looked at, and so may have found absent. */
  readonly checked = new Set<string>();
  /** Set once keys that are not known have been put among the arguments. */
  isMixed = false;
  /** Set once some calls have been served for another reason than a tested value, so a refusal may not reach them. */
  isDiverted = false;
  /** The parameters that some call gives a value itself. */
  readonly filled = new Set<Span>();
  /** How many expressions and blocks are being visited, through all calls. */
  private depth = 0;

  constructor(
    readonly perform: FunctionDefinition,
    /** The agent's class and its bases, in the order in which Python searches them. */
    readonly lineage: readonly ClassDefinition[],
    private readonly properties: ReadonlyMap<string, Member>,
    readonly file: FileState,
  ) {}

  get budget(): Budget {
    return this.file.budget;
  }

  /** Visits an expression or a block, unless that could overflow the stack. */
  nested<Result>(visit: () => Result): Result {
    if (++this.depth > DEEPEST) throw new TooMuchWork();
    const result = visit();
    this.depth--;
    return result;
  }

  loseTrack(at: Span): void {
    this.usage.lostAt ??= at;
  }

  hasDefault(name: string): boolean {
    return member(this.properties.get(name)?.value, "default") !== undefined;
  }

  /** Whether the value is worth parsing a body for. An argument is, if it has an `enum` to compare the code with. */
  isFollowed(value: Value): boolean {
    if (value.kind !== "argument") return value.kind === "keywords";
    return member(this.properties.get(value.read.name)?.value, "enum") !== undefined;
  }

  /** The values go where they are not followed, such as into a list or a string. */
  release(options: Options, at: Span): void {
    if (options.includes(KEYWORDS)) this.loseTrack(at);
    this.check(options);
  }

  /** The values go to code that may branch on them in ways that are not known. */
  handOver(options: Options, at: Span): void {
    this.release(options, at);
    for (const { read } of argumentsAmong(options)) this.usage.opaque.add(read.name);
  }

  check(options: Options): void {
    for (const value of options) if (value.kind === "argument") this.checked.add(value.read.name);
  }

  /** Notes that the code raises at `at` without the argument, unless something may have prevented that. */
  needs(read: Read, at: Span, { isConditional }: Path): void {
    if (this.checked.has(read.name) || read.raisesAt) return;
    read.raisesAt = at;
    // Code that was not followed may have refused the call already.
    read.isConditional = isConditional || this.usage.lostAt !== undefined;
  }
}
