import type { FileModel } from "../../agent/model.ts";
import { skipTrivia } from "../../syntax/scan/characters.ts";
import type { Repair } from "../../text/diagnostic.ts";
import { spanOf, type Span } from "../../text/span.ts";
import type { ToolDefinition } from "../../tool/definition.ts";
import { isText, member, syntaxAt, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import type { Rule } from "../rule.ts";

/** The commas, if `json` is a tuple only because they follow its strings, or its one dict. */
function strayCommas(json: JsonNode | undefined): Span[] {
  const node = json?.kind === "tuple" ? syntaxAt(json.origin) : undefined;
  if (json?.kind !== "tuple" || node?.kind !== "tuple" || node.items[0]?.kind === "starred") return [];
  const isSingle = node.items.length === 1 && json.items.every((item) => isText(item) || item.kind === "dict");
  if (!isSingle && !node.items.every(({ kind }) => kind === "string" || kind === "f-string")) return [];
  const { text } = node.file;
  const next = node.items.map(({ end }) => skipTrivia(text, end, text.length));
  const commas = next.filter((at) => text[at] === ",").map((at) => spanOf(node.file, at, at + 1));
  return commas.length < next.length - 1 ? [] : commas;
}

/** Other rules say nothing of such a value, since this one says why it is of the wrong kind. */
export const hasStrayComma = (json: JsonNode | undefined): boolean => strayCommas(json).length > 0;

function removeStrayComma({ module }: FileModel, json: JsonNode | undefined): Repair | undefined {
  const edits = strayCommas(json).map((at) => ({ at, text: "" }));
  if (json?.kind !== "tuple" || edits.length === 0) return undefined;
  // Several strings may have been meant to be joined with spaces, or on lines of their own.
  return { title: "Remove the comma", safe: json.items.length === 1 && isOnlyDeclared(module, json), edits };
}

export const strayComma: Rule = {
  code: "stray-comma",
  severity: "error",
  summary: "A comma has turned a string or a dict into a tuple.",
  details: `\`("Lists tides.",)\` is a tuple, and so is \`self.name = "Tides",\`. The brainstem quarantines such an agent,
and a provider gets a list where it wants a string.`,
  example: { source: agentWith({ description: '("Lists the tides of a port.",)' }) },
  check({ file, report }) {
    const checkValue = (json: JsonNode | undefined, tool: ToolDefinition): void => {
      const fix = removeStrayComma(file, json);
      if (fix) report({ message: "A comma makes this a tuple. Remove it.", at: json!.origin, fix, stops: [tool] });
    };
    const checkParts = (
      { holder, name, description, parameters, schemas }: ToolDefinition,
      tool: ToolDefinition,
    ): void => {
      for (const json of [holder, name, description, parameters]) checkValue(json, tool);
      for (const { dict } of schemas) checkValue(member(dict, "description"), tool);
    };
    for (const tool of file.tools) checkParts(tool, tool);
    // The loader checks an agent's attributes even if its own `to_tool` sends something else.
    for (const { declared, tool } of file.agents) if (declared !== tool) checkParts(declared, tool);
  },
};
