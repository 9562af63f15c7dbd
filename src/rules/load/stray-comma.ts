import { isText, member, syntaxAt, type Datum } from "../../agent/datum.ts";
import type { FileModel } from "../../agent/model.ts";
import { skipTrivia } from "../../syntax/characters.ts";
import type { Repair } from "../../text/diagnostic.ts";
import { spanOf } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { isWrittenInPlace } from "../helpers.ts";
import type { Rule } from "../rule.ts";

/** The fix, if `datum` is a tuple only because commas follow its strings, or its one dict. */
export function removeStrayComma({ module: { text } }: FileModel, datum: Datum | undefined): Repair | undefined {
  const node = datum?.kind === "tuple" ? syntaxAt(datum.origin) : undefined;
  if (datum?.kind !== "tuple" || node?.kind !== "tuple" || node.items.length === 0) return undefined;
  const isSingle = node.items.length === 1 && datum.items.every((item) => isText(item) || item.kind === "dict");
  if (!isSingle && !node.items.every(({ kind }) => kind === "string" || kind === "f-string")) return undefined;
  const next = node.items.map(({ end }) => skipTrivia(text, end, text.length));
  const commas = next.filter((at) => text[at] === ",");
  if (commas.length < Math.max(next.length - 1, 1) || node.items[0]!.kind === "starred") return undefined;
  const edits = commas.map((at) => ({ at: spanOf(at, at + 1), text: "" }));
  return { title: "Remove the comma", safe: isSingle && isWrittenInPlace(datum), edits };
}

export const strayComma: Rule = {
  code: "stray-comma",
  group: "load",
  severity: "error",
  summary: "A comma has turned a string or a dict into a tuple.",
  details: '`("Lists tides.",)` is a tuple, and so is `self.name = "Tides",`. The brainstem quarantines the agent.',
  example: { source: agentWith({ description: '("Lists the tides of a port.",)' }) },
  check({ file, report }) {
    for (const agent of file.agents) {
      const metadata = agent.metadata?.datum;
      const descriptions = agent.schemas
        .filter(({ isLoaded }) => isLoaded)
        .map(({ dict }) => member(dict, "description"));
      for (const datum of [
        agent.name?.datum,
        metadata,
        member(metadata, "description"),
        member(metadata, "parameters"),
        ...descriptions,
      ]) {
        const fix = removeStrayComma(file, datum);
        if (fix) report({ message: "A comma makes this a tuple. Remove it.", at: datum!.origin, fix, stops: [agent] });
      }
    }
  },
};
