// Runs the rules on a tool definition that is made by hand, whatever form a file might give it.
import { analyze } from "../../src/analysis.ts";
import { runRules } from "../../src/rules/run.ts";
import { loadGrammar } from "../../src/syntax/grammar/load.ts";
import { defineTool } from "../../src/tool/definition.ts";
import { member } from "../../src/tool/json-node.ts";

const grammar = await loadGrammar();

/** Each part is Python. Gives the diagnostics, each with the text that it marks. */
export function checkTool(parts, setting = {}, options = {}) {
  const {
    name = '"tides"',
    description = '"Lists tides."',
    parameters = '{"type": "object", "properties": {}}',
  } = parts;
  const source = `__card__ = {"name": ${name}, "description": ${description}, "parameters": ${parameters}}`;
  const { model } = analyze(grammar, source, { isCheck: true });
  const dict = model.blocks.__card__;
  const nodes = Object.fromEntries([...dict.members.keys()].map((key) => [key, member(dict, key)]));
  const tool = defineTool({ at: dict.origin, ...nodes }, { isCheckedByLoader: false, ...setting });
  return runRules({ ...model, tools: [tool] }, options, true).diagnostics.map((diagnostic) => ({
    ...diagnostic,
    source,
    marked: source.slice(diagnostic.range.start.offset, diagnostic.range.end.offset),
  }));
}

/** The parts of a tool whose one property has this schema. */
export const withProperty = (schema, more = "") => ({
  parameters: `{"type": "object", "properties": {"port": ${schema}}${more}}`,
});
