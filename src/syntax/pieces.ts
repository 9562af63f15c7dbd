// Cuts a block into its statements by their text, so that each can be lowered alone, or not at all.
import { between, spanIn } from "../text/span.ts";
import { LazySuite } from "./lower/blocks.ts";
import type { Line } from "./scan/line.ts";
import type { Expression, Statement, Suite } from "./tree/ast.ts";

const CLAUSE = /(?:elif|else|except|finally)\b/y;

/** Remembers the pieces, so that all who share it see the same nodes. */
export class Pieces {
  private readonly known = new Map<Suite, readonly Suite[]>();

  /** Each piece is one line with all that belongs to it: its blocks, and clauses such as `else`. */
  of(block: Suite): readonly Suite[] {
    let pieces = this.known.get(block);
    if (!pieces) {
      const isUntouched = block instanceof LazySuite && !block.isLowered && !block.inline;
      pieces = isUntouched ? cut(block) : block.statements().map(pieceOf);
      this.known.set(block, pieces);
    }
    return pieces;
  }
}

/** Whether asking for the piece's statements costs nothing. */
export const isLowered = (piece: Suite): boolean => !(piece instanceof LazySuite) || piece.isLowered;

function pieceOf(statement: Statement): Suite {
  const decorator = "decorators" in statement ? statement.decorators[0] : undefined;
  const span = decorator ? spanIn(statement.file, between(decorator, statement)) : statement;
  return { span, statements: () => [statement] };
}

function cut({ context, lines, span: { file } }: LazySuite): Suite[] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    CLAUSE.lastIndex = line.start;
    if (group && (file.text[group.at(-1)!.start] === "@" || CLAUSE.test(file.text))) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => {
    const span = { file, start: group[0]!.start, end: group.at(-1)!.blockEnd };
    return new LazySuite(context, group, span, undefined);
  });
}

/** The statement's own blocks. The body of a function or class is another scope's. */
export function blocksOf(statement: Statement): (Suite | undefined)[] {
  switch (statement.kind) {
    case "if":
      return [...statement.branches.map(({ body }) => body), statement.otherwise];
    case "for":
    case "while":
      return [statement.body, statement.otherwise];
    case "try":
      return [statement.body, ...statement.handlers.map(({ body }) => body), statement.otherwise, statement.cleanup];
    case "with":
      return [statement.body];
    case "match":
      return statement.cases.map(({ body }) => body);
    default:
      return [];
  }
}

/** The statement's own expressions, without those in its blocks. */
export function expressionsOf(statement: Statement): (Expression | undefined)[] {
  switch (statement.kind) {
    case "expression":
      return [statement.value];
    case "return":
    case "raise":
      return [statement.value, statement.cause];
    case "assert":
      return [statement.condition, statement.detail];
    case "delete":
      return statement.targets;
    case "assign":
      return [...statement.targets, statement.value];
    case "augmented":
      return [statement.target, statement.value];
    case "if":
      return statement.branches.map(({ condition }) => condition);
    case "while":
      return [statement.condition];
    case "for":
      return [statement.iterable];
    case "with":
      return statement.items.map(({ manager }) => manager);
    case "match":
      return [statement.subject, ...statement.cases.map(({ guard }) => guard)];
    case "function":
      return [...statement.decorators, ...statement.parameters.map(({ fallback }) => fallback)];
    case "class":
      return [...statement.decorators, ...statement.arguments.map(({ value }) => value)];
    default:
      return [];
  }
}
