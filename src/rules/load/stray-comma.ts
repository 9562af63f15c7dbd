import type { FileModel } from "../../agent/model.ts";
import { skipTrivia } from "../../syntax/scan/characters.ts";
import type { Repair } from "../../text/diagnostic.ts";
import { offsets } from "../../text/span.ts";
import { isText, member, syntaxAt, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { isWrittenInPlace } from "../helpers.ts";
import type { Rule } from "../rule.ts";

/** The fix, if `json` is a tuple only because commas follow its strings, or its one dict. */
export function removeStrayComma({ module: { text } }: FileModel, json: JsonNode | undefined): Repair | undefined {
  const node = json?.kind === "tuple" ? syntaxAt(json.origin) : undefined;
  if (json?.kind !== "tuple" || node?.kind !== "tuple" || node.items.length === 0) return undefined;
  const isSingle = node.items.length === 1 && json.items.every((item) => isText(item) || item.kind === "dict");
  if (!isSingle && !node.items.every(({ kind }) => kind === "string" || kind === "f-string")) return undefined;
  const next = node.items.map(({ end }) => skipTrivia(text, end, text.length));
  const commas = next.filter((at) => text[at] === ",");
  if (commas.length < Math.max(next.length - 1, 1) || node.items[0]!.kind === "starred") return undefined;
  const edits = commas.map((at) => ({ at: offsets(at, at + 1), text: "" }));
  return { title: "Remove the comma", safe: isSingle && isWrittenInPlace(json), edits };
}

export const strayComma: Rule = {
  code: "stray-comma",
  severity: "error",
  summary: "A comma has turned a string or a dict into a tuple.",
  details: '`("Lists tides.",)` is a tuple, and so is `self.name = "Tides",`. The brainstem quarantines the agent.',
  example: { source: agentWith({ description: '("Lists the tides of a port.",)' }) },
  check({ file, report }) {
    for (const agent of file.agents) {
      const metadata = agent.metadata;
      const descriptions = agent.tool.schemas
        .filter(({ isLoaded }) => isLoaded)
        .map(({ dict }) => member(dict, "description"));
      for (const json of [
        agent.name,
        metadata,
        member(metadata, "description"),
        member(metadata, "parameters"),
        ...descriptions,
      ]) {
        const fix = removeStrayComma(file, json);
        if (fix)
          report({ message: "A comma makes this a tuple. Remove it.", at: json!.origin, fix, stops: [agent.tool] });
      }
    }
  },
};
