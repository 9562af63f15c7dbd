import { diffWordsWithSpace } from "diff";
import type { Words } from "./change.ts";

/** The search takes time by the square of this. Texts that differ more are shown as one replaced by the other. */
const MOST_EDITS = 500;

/** The kept and removed runs spell `before`, and the kept and added ones `after`. */
export function diffWords(before: string, after: string): Words[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const runs: Words[] = [];
  let [removedText, addedText] = ["", ""];
  const endReplacement = (): void => {
    runs.push({ kind: "removed", text: removedText }, { kind: "added", text: addedText });
    [removedText, addedText] = ["", ""];
  };
  for (const [index, { value, removed, added }] of parts.entries()) {
    // A space between two replaced words joins them, which reads better than alternating runs.
    const isJoint = value === " " && index > 0 && index < parts.length - 1;
    if (removed || added || isJoint) {
      if (!added) removedText += value;
      if (!removed) addedText += value;
    } else {
      endReplacement();
      runs.push({ kind: "kept", text: value });
    }
  }
  endReplacement();
  return runs.filter(({ text }) => text !== "");
}
