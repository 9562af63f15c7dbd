// What the edits have changed for the model.
import { IMPACTS, type Change, type Impact, type Words } from "../../tool/diff/change.ts";
import type { Level } from "../model/verdict.ts";
import { element, type Child } from "./dom.ts";
import { chip, listItems, prose } from "./widgets.ts";

const MOST_CHANGES = 100;
const LEVELS: Record<Impact, Level> = { breaking: "error", unknown: "warning", compatible: "ok" };
const TAGS: Record<Words["kind"], string> = { kept: "span", added: "ins", removed: "del" };

export function changesPanel(changes: Change[]): HTMLElement {
  const hasSeveralTools = new Set(changes.map(({ tool }) => tool)).size > 1;
  const show = ({ impact, tool, message, words }: Change): Child[] => [
    chip({ level: LEVELS[impact], text: impact }),
    element(
      "div",
      element("p", hasSeveralTools && tool !== null && element("strong", `${tool}: `), ...prose(message)),
      words && element("p.words", ...words.map(({ kind, text }) => element(TAGS[kind], text))),
    ),
  ];
  const worstFirst = changes.toSorted((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact));
  const body =
    changes.length > 0
      ? element("ul", ...listItems(worstFirst, MOST_CHANGES, show))
      : element("p.quiet", "Nothing. The model is told the same as when the file was opened.");
  return element(
    "section.changes",
    element("h2", "What your edits change for the model"),
    Object.assign(body, { tabIndex: 0 }),
  );
}
