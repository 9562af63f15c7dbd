import { isAtLeast } from "../../syntax/scan/version.ts";
import type { Suite } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import { none, str, unknown, type Value } from "../state/values.ts";

/** Removes the spaces that all lines after the first start with, blank ones apart. */
export function withoutMargin(lines: string[]): string[] {
  const indentOf = (line: string): number => /^ */.exec(line)![0].length;
  const written = lines.slice(1).filter((line) => indentOf(line) < line.length);
  const margin = written.reduce((least, line) => Math.min(least, indentOf(line)), written.length > 0 ? Infinity : 0);
  return lines.map((line, index) => line.slice(index === 0 ? indentOf(line) : Math.min(margin, indentOf(line))));
}

/** The value of `__doc__`. Python 3.13 began to strip indentation from it, so with no version stated it may be either of two. */
export function docstringOf({ environment }: Machine, body: Suite, at: Span): Value {
  const first = body.statements()[0];
  const literal = first?.kind === "expression" ? first.value : undefined;
  if (literal?.kind === "opaque" || literal?.kind === "broken") return unknown("not-modelled", literal);
  if (literal?.kind !== "string") return none(at);
  const { value } = literal;
  if (!/^ |\n |\t/.test(value)) return str(value, literal);
  const { isVersionStated, pythonVersion } = environment;
  if (isVersionStated && !isAtLeast(pythonVersion, "3.13")) return str(value, literal);
  const differs = unknown(isVersionStated ? "not-modelled" : "versioned-docstring", literal, [], DATA);
  if (value.includes("\t")) return differs;
  const cleaned = withoutMargin(value.split("\n")).join("\n");
  return cleaned === value || isVersionStated
    ? str(cleaned, literal)
    : { ...differs, options: [str(value, literal), str(cleaned, literal)] };
}
