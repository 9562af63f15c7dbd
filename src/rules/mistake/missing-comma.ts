import { quote } from "../../text/diagnostic.ts";
import { spanIn, spanOf, textAt, type Span } from "../../text/span.ts";
import { member, syntaxAt, type JsonNode, type Text } from "../../tool/json-node.ts";
import { textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import { forEachSchema, isWrittenInPlace } from "../helpers.ts";
import type { Rule } from "../rule.ts";

/** The adjacent strings that make up a list's item, unless the author seems to have meant to join them. */
export function joinedPieces(item: Text): Span[] | undefined {
  const node = syntaxAt(item.origin);
  const pieces =
    node?.kind === "string" && isWrittenInPlace(item)
      ? node.pieces?.map((piece) => spanIn(node.file, piece))
      : undefined;
  const { text } = item.at.file;
  const isWrapped =
    /\(\s*$/.test(text.slice(Math.max(0, item.at.start - 100), item.at.start)) &&
    /^\s*\)/.test(text.slice(item.at.end, item.at.end + 100));
  const continuesProse = pieces?.some((piece) => /^\w*["']+\s|\s["']+$/.test(textAt(piece)));
  return isWrapped || continuesProse ? undefined : pieces;
}

export const missingComma: Rule = {
  code: "missing-comma",
  severity: "warning",
  summary: "A missing comma joins two strings of an `enum`, a `required` or the tags.",
  details: 'Python reads `"high" "low"` as `"highlow"`. If that is meant, put parentheses around the strings.',
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": ["high" "low", "slack"]}' }) },
  check({ file, report }) {
    const checkList = (list: JsonNode | undefined, properties?: JsonNode): void => {
      for (const item of list?.kind === "scalar" ? [] : textsIn(list)) {
        const pieces = joinedPieces(item);
        if (!pieces || member(properties, item.value)) continue;
        const areProperties = pieces.every((piece) => member(properties, textAt(piece).slice(1, -1)));
        const safe = areProperties && isOnlyDeclared(file.module, item);
        const edits = pieces.slice(0, -1).map(({ end }) => ({ at: spanOf(item.origin.file, end, end), text: "," }));
        const message = `These strings are joined into ${quote(item.value)}. Is a comma missing?`;
        report({ message, at: item.origin, fix: { title: "Add the comma", safe, edits } });
      }
    };
    forEachSchema(file, ({ dict }) => {
      checkList(member(dict, "enum"));
      checkList(member(dict, "required"), member(dict, "properties"));
    });
    checkList(member(file.blocks.__manifest__, "tags"));
  },
};
