// An agent's metadata has a name and a schema too, but is no definition written as data.
import { declarationsOf } from "../syntax/declarations.ts";
import type { Module } from "../syntax/lower/module.ts";
import { linesAround } from "../syntax/query.ts";
import { SpanSet } from "../text/span-set.ts";
import { offsets, type Offsets } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import type { ClassFacts } from "./discover.ts";
import { mayBeForHost } from "./relevance.ts";

/** Gives a test of whether an offset lies in the declarations of the file's agents, loaded or not. */
export function agentDeclarations(
  module: Module,
  classes: readonly ClassFacts[],
  values: readonly JsonNode[],
): (offset: number) => boolean {
  const keys = values.flatMap((value) => (value.kind === "dict" ? (value.members.get("parameters")?.keyAt ?? []) : []));
  const spans = [...values.map(({ origin }) => origin), ...keys].filter(({ file }) => file === module.file);
  const evaluated = new SpanSet(spans);
  const agentClasses = new Set(
    classes.filter(({ hasBase, perform }) => hasBase || perform).map(({ node }) => node.start),
  );
  const startsWith = ({ start }: Offsets, pattern: RegExp): boolean =>
    pattern.test(module.text.slice(start, start + 200));
  let declared: SpanSet | undefined;
  return (offset) => {
    const at = offsets(offset, offset + 1);
    if (evaluated.covers(at)) return true;
    const enclosing = linesAround(module.lines, offset);
    const isInAgent = enclosing.some(
      (line) => agentClasses.has(line.start) || startsWith(line, /^class (?:BasicAgent\b|\w+\(.*Agent\b)/),
    );
    if (isInAgent && enclosing.some((line) => startsWith(line, /^(?:def to_tool\b|super\(.*?\)\.__init__)/)))
      return true;
    if (!isInAgent && !mayBeForHost(module.file)) return false;
    return (declared ??= new SpanSet([...declarationsOf(module, "metadata")].map(({ value }) => value))).covers(at);
  };
}
