// Joins the lines of a block into statements: `else` to its `if`, a decorator to its `def`.
import { offsets, spanIn, type Offsets, type Span } from "../../text/span.ts";
import { endOfLine } from "../scan/characters.ts";
import { asSyntaxError, PythonSyntaxError } from "../scan/errors.ts";
import type { Line } from "../scan/line.ts";
import type { Expression, Match, Statement, Suite } from "../tree/ast.ts";
import type { Context } from "./fragment.ts";
import type { Clause } from "./header.ts";
import { deferFunction, lowerLine } from "./line.ts";
import { takesEverything } from "./pattern.ts";

/** A block that is parsed when first asked for. `inline` gives the statements on its header's line. */
export function suiteOf(context: Context, lines: readonly Line[], whole: Offsets, inline?: () => Statement[]): Suite {
  const suite = new LazySuite(context, lines, spanIn(context.module.file, whole), inline);
  context.scope.suites.push(suite);
  context.module.suites.push(suite);
  return suite;
}

export class LazySuite implements Suite {
  private parsed: Statement[] | undefined;

  constructor(
    readonly context: Context,
    readonly lines: readonly Line[],
    readonly span: Span,
    readonly inline: (() => Statement[]) | undefined,
  ) {}

  get isLowered(): boolean {
    return this.parsed !== undefined;
  }

  statements(): Statement[] {
    return (this.parsed ??= new BlockBuilder(this.context).build(this.lines, this.inline));
  }
}

const PARTNERS = {
  elif: "an `if`",
  else: "an `if`, a loop or an `except`",
  except: "a `try`",
  finally: "a `try`",
  case: "a `match`",
};

class BlockBuilder {
  private statements: Statement[] = [];
  private decorators: Expression[] = [];
  /** Where the latest statement or clause starts. */
  private latest = 0;

  constructor(private readonly context: Context) {}

  build(lines: readonly Line[], inline: (() => Statement[]) | undefined): Statement[] {
    try {
      if (inline) this.statements = inline();
    } catch (thrown) {
      const error = this.context.module.record(asSyntaxError(thrown));
      this.statements.push({
        kind: "unparsed",
        ...spanIn(this.context.module.file, error.at),
        error,
        mentions: [],
      });
    }
    this.addLines(lines);
    this.closePrevious(undefined);
    return this.statements;
  }

  private addLines(lines: readonly Line[]): void {
    for (const line of lines) {
      const deferred = this.decorators.length === 0 ? deferFunction(this.context, line) : undefined;
      if (deferred) {
        this.add(deferred);
        continue;
      }
      const { parts, strays } = lowerLine(this.context, line);
      for (const part of parts) this.add(part);
      const last = parts[parts.length - 1]!;
      if (last.kind === "match") this.addCases(last, line.block);
      if (strays) this.addLines(strays);
    }
  }

  private addCases(match: Match, lines: readonly Line[]): void {
    for (const line of lines) {
      const part = lowerLine(this.context, line, true).parts[0]!;
      if (part.kind === "case") {
        match.cases.push(part.case);
        if (takesEverything(part.case) && !part.case.guard && line !== lines.at(-1)) {
          this.report("This `case` matches everything, so it must be the last one.", line.start);
        }
      } else if (part.kind !== "unparsed")
        this.report("Only `case` lines may stand directly in a `match`.", line.start);
    }
  }

  private add(part: Statement | Clause): void {
    switch (part.kind) {
      case "decorator":
        if (this.decorators.length === 0) this.closePrevious(part);
        this.decorators.push(part.value);
        break;
      case "elif":
      case "else":
      case "except":
      case "finally":
      case "case":
        if (this.decorators.length > 0 || !this.attach(part)) {
          this.report(`This \`${part.kind}\` must follow ${PARTNERS[part.kind]} at the same indentation.`, part.start);
        }
        break;
      default:
        if (this.decorators.length > 0 && (part.kind === "function" || part.kind === "class")) {
          part.decorators = this.decorators;
          this.decorators = [];
        } else this.closePrevious(part);
        this.statements.push(part);
    }
    this.latest = part.start;
  }

  private attach(clause: Clause): boolean {
    const owner = this.statements.at(-1);
    if (owner?.kind === "if" && !owner.otherwise && clause.kind === "elif") owner.branches.push(clause.branch);
    else if (owner?.kind === "try" && !owner.cleanup) {
      const { handlers } = owner;
      if (clause.kind === "finally") owner.cleanup = clause.body;
      else if (owner.otherwise) return false;
      else if (clause.kind === "else" && handlers.length > 0) owner.otherwise = clause.body;
      else if (clause.kind !== "except") return false;
      else {
        const previous = handlers.at(-1);
        if (previous && !previous.type) this.report("A bare `except:` must be the last one.", this.latest);
        if (previous && previous.isGroup !== clause.handler.isGroup) {
          this.report("One `try` cannot have both `except` and `except*`.", clause.start);
        }
        handlers.push(clause.handler);
      }
    } else if (owner?.kind === "if" || owner?.kind === "for" || owner?.kind === "while") {
      if (clause.kind !== "else" || owner.otherwise) return false;
      owner.otherwise = clause.body;
    } else return false;
    (owner as { end: number }).end = clause.end;
    return true;
  }

  /** Reports what the previous lines still needed, now that `next` stands there instead. */
  private closePrevious(next: Offsets | undefined): void {
    const { statements } = this;
    const previous = statements.length > 0 ? statements[statements.length - 1] : undefined;
    if (this.decorators.length > 0) {
      this.report("A `def` or a `class` must follow a decorator.", next?.start ?? this.latest);
      this.decorators = [];
    } else if (previous?.kind === "try" && previous.handlers.length === 0 && !previous.cleanup) {
      const related = [{ message: "The `try` starts here.", at: offsets(previous.start, previous.start + 3) }];
      const at = next ? this.firstLineAt(next.start) : offsets(previous.end - 1, previous.end);
      this.context.module.record(
        new PythonSyntaxError("The `try` above needs an `except` or a `finally` here.", at, { related }),
      );
    }
  }

  private firstLineAt(start: number): Offsets {
    const { text } = this.context.module;
    return offsets(start, start + text.slice(start, endOfLine(text, start)).trimEnd().length);
  }

  private report(message: string, start: number): void {
    this.context.module.record(new PythonSyntaxError(message, this.firstLineAt(start)));
  }
}
