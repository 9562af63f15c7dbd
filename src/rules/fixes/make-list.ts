import type { Repair } from "../../text/diagnostic.ts";
import { displayAt } from "../../tool/edit-display.ts";
import { syntaxAt, type JsonNode } from "../../tool/json-node.ts";

/** Turns a tuple or a set, written with its brackets, into a list. */
export function makeList({ origin }: JsonNode, safe: boolean): Repair | undefined {
  const kind = syntaxAt(origin)?.kind;
  const display = kind === "tuple" || kind === "set" ? displayAt(origin) : undefined;
  if (!display) return undefined;
  const edits = [
    { at: display.opener, text: "[" },
    { at: display.closer, text: "]" },
  ];
  return { title: "Make it a list", safe, edits };
}
