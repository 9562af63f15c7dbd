// Shows code to be valid without building its tree, and notes the names that it reads and binds. Skimming never
// reports an error: where it has any doubt, the code is lowered instead.
import { SourceFile } from "../../text/source-file.ts";
import type { Offsets } from "../../text/span.ts";
import type { Grammar } from "../grammar/grammar.ts";
import { Module } from "../lower/module.ts";
import { ParseBudget } from "../scan/budget.ts";
import { asSyntaxError, LimitExceeded } from "../scan/errors.ts";
import type { Line } from "../scan/line.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";
import type { LineKind } from "./shapes.ts";
import { LineSkimmer } from "./skim-line.ts";

interface Header {
  /** The simplest line of its kind. */
  sample: string;
  /** It goes on with the statement before it. */
  isClause: boolean;
  isLoop: boolean;
}

const header = (sample: string, role?: "clause" | "loop"): Header => ({
  sample: `${sample}: 0\n`,
  isClause: role === "clause",
  isLoop: role === "loop",
});

const HEADERS = new Map<LineKind | undefined, Header>([
  ["if", header("if 0")],
  ["elif", header("elif 0", "clause")],
  ["else", header("else", "clause")],
  ["for", header("for a in 0", "loop")],
  ["while", header("while 0", "loop")],
  ["with", header("with 0")],
  ["try", header("try")],
  ["except", header("except 0", "clause")],
  ["bare except", header("except", "clause")],
  ["finally", header("finally", "clause")],
]);

/** These open a scope, or stand before a line that does. */
const DEFINITIONS = new Set<LineKind | undefined>(["function", "class", "decorator"]);

const knownOrders = new Map<string, boolean>();
const MOST_REMEMBERED_CHARACTERS = 1_000_000;
let remembered = 0;

/** Whether the samples of some headers make one whole statement. */
function areInOrder(grammar: Grammar, samples: string): boolean {
  let isValid = knownOrders.get(samples);
  if (isValid === undefined) {
    const module = new Module(grammar, new SourceFile(samples), false);
    module.body.statements();
    knownOrders.set(samples, (isValid = !module.syntaxError));
    if ((remembered += samples.length) > MOST_REMEMBERED_CHARACTERS) {
      knownOrders.clear();
      remembered = 0;
    }
  }
  return isValid;
}

export class Skimmer {
  /** The blocks that hold a doubtful line, so that none is skimmed again when the one around it is lowered. */
  private readonly doubtful = new Set<readonly Line[]>();
  private readonly lineSkimmer: LineSkimmer;
  /** Past a limit, lowering decides whether the file is refused. */
  private isPastLimit = false;

  constructor(private readonly module: Module) {
    this.lineSkimmer = new LineSkimmer(module, new ParseBudget());
  }

  /** Whether the lines, and all that is nested in them, are valid. */
  vouchesForBlock(lines: readonly Line[], scope: LexicalScope, inLoop: boolean): boolean {
    if (this.doubtful.has(lines)) return false;
    const isValid = this.withinLimits(() => this.skimBlock(lines, scope, inLoop));
    if (!isValid) this.doubtful.add(lines);
    return isValid;
  }

  vouchesForTable(table: Offsets, scope: LexicalScope): boolean {
    return this.withinLimits(() => this.lineSkimmer.skim(table, scope) !== undefined);
  }

  private withinLimits(skim: () => boolean): boolean {
    try {
      return !this.isPastLimit && skim();
    } catch (error) {
      if (error instanceof LimitExceeded) this.isPastLimit = true;
      else asSyntaxError(error);
      return false;
    }
  }

  private skimBlock(lines: readonly Line[], scope: LexicalScope, inLoop: boolean): boolean {
    const { grammar } = this.module;
    /** Those of the latest statement's headers. */
    let samples = "";
    for (const line of lines) {
      const shape = line.error ? undefined : this.lineSkimmer.skim(line, scope);
      if (!shape || DEFINITIONS.has(shape.kind) || (shape.needsLoop && !inLoop)) return false;
      const opened = HEADERS.get(shape.kind);
      if (samples && !opened?.isClause) {
        if (!areInOrder(grammar, samples)) return false;
        samples = "";
      }
      if (opened) samples += opened.sample;
      if (line.block.length === 0) continue;
      if (!opened || !this.vouchesForBlock(line.block, scope, inLoop || opened.isLoop)) return false;
    }
    return samples === "" || areInOrder(grammar, samples);
  }
}
