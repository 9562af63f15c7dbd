// Lowers one logical line. A line that does not parse costs only itself.
import { offsets } from "../../text/span.ts";
import { nameOfBareFunction, tokenizeTable } from "../scan/deferral.ts";
import { asSyntaxError, type PythonSyntaxError } from "../scan/errors.ts";
import type { Line } from "../scan/line.ts";
import { tokenizeLine, type Token } from "../scan/tokens.ts";
import type { Expression, Name, Statement } from "../tree/ast.ts";
import { takeTypeKeywords } from "./annotations.ts";
import { Fragment, type Context } from "./fragment.ts";
import { headerFor, type Clause } from "./header.ts";
import { lowerSimple } from "./simple.ts";

export interface LoweredLine {
  parts: (Statement | Clause)[];
  /** Lines below it that are not its body, because it opens no block. */
  strays?: readonly Line[];
}

/** A `def` that is parsed when first asked for, if the line allows that. */
export function deferFunction(context: Context, line: Line): Statement | undefined {
  const { module, scope } = context;
  const written =
    module.isLazy && !scope.isInFunction && !line.error ? nameOfBareFunction(module.text, line) : undefined;
  if (written === undefined) return undefined;
  const { file } = module;
  const nameAt = line.start + "def ".length;
  const target: Name = { kind: "name", file, start: nameAt, end: nameAt + written.length, name: scope.mangle(written) };
  scope.bound.add(target.name);
  const at = offsets(line.start, line.blockEnd);
  const parse = module.defer("function", at, scope, () => lowerLine(context, line).parts[0] as Statement);
  return { kind: "deferred", file, start: at.start, end: at.end, target, parse };
}

export function lowerLine(context: Context, line: Line, inMatch = false): LoweredLine {
  try {
    if (line.error) throw line.error;
    const fragment = new Fragment(context, tokensOf(context, line, inMatch));
    takeTypeKeywords(fragment, line);
    const header = headerFor(fragment);
    if (header) return { parts: [header(fragment, line)] };
    return { parts: fragment.parse().map((node) => lowerSimple(fragment, node)), strays: line.block };
  } catch (error) {
    return { parts: [salvage(context, line, context.module.record(asSyntaxError(error)))] };
  }
}

function tokensOf({ module, scope }: Context, line: Line, inMatch: boolean): Token[] {
  const mayDefer = module.isLazy && !scope.isInFunction;
  return (mayDefer && tokenizeTable(module.text, line)) || tokenizeLine(module.text, line, inMatch);
}

const ASSIGNED = /^(?:(?:async +)?(?:def|class) +(\w+)|(\w+)(?:\.(\w+))? *(?::[^=\n]*)?=(?!=))/;

/** Says what a broken line may have changed, so that those values become unknown and the rest stay. */
function salvage({ module, scope }: Context, line: Line, error: PythonSyntaxError): Statement {
  const { start } = line;
  const { file } = module;
  const end = line.blockEnd;
  const text = module.text.slice(start, end);
  const nameOf = (name: string): Name => ({ kind: "name", file, start, end: line.end, name });
  const [assigned, defined, owner, attribute] = ASSIGNED.exec(text) ?? [];
  if (!assigned) {
    return {
      kind: "unparsed",
      file,
      start,
      end,
      error,
      mentions: [...new Set(text.match(/\w+/g))].map(nameOf),
    };
  }
  const name = nameOf(defined ?? owner!);
  if (!attribute) scope.bound.add(name.name);
  const target: Expression = attribute ? { kind: "attribute", file, start, end, object: name, name: attribute } : name;
  const valueStart = defined ? start : end - text.slice(assigned.length).trimStart().length;
  const value: Expression = {
    kind: "broken",
    file,
    start: valueStart,
    end,
    error,
    isCode: defined !== undefined,
  };
  return { kind: "assign", file, start, end, targets: [target], value, annotation: undefined, isSimple: false };
}
