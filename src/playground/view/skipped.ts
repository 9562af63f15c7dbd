// What the search of a folder left out, and why.
import type { SkipReason } from "../../project/file-choice.ts";
import { counted, listed } from "../../text/wording.ts";
import type { Skipped } from "../model/workspace.ts";
import { button, element, type Child } from "./dom.ts";
import { listItems } from "./widgets.ts";

const TITLES: Record<SkipReason | "no-tool", string> = {
  "no-tool": "Python with no agent, manifest or tool",
  test: "Tests",
  "ignored-by-git": "Ignored by git",
  excluded: "Excluded by the settings",
  installed: "Installed packages",
  hidden: "Names that start with a dot",
  "not-python": "Not Python",
};
const MOST_PATHS = 200;

export type LeftOut = Skipped | { path: string; reason: "no-tool" };

export function skippedSummary(skipped: LeftOut[]): string {
  const folders = skipped.filter(({ path }) => path.endsWith("/")).length;
  const files = skipped.length - folders;
  const counts = [files > 0 && counted(files, "file"), folders > 0 && counted(folders, "folder")];
  return `Skipped ${listed(counts.filter((count) => count !== false))}`;
}

/** `openerOf` gives what opens a path in the editor, if the page has read it. */
export function skippedGroups(skipped: LeftOut[], openerOf: (path: string) => (() => void) | undefined): Child[] {
  return Object.entries(TITLES).map(([reason, title]) => {
    const group = skipped.filter((each) => each.reason === reason);
    const items = listItems(group, MOST_PATHS, ({ path }) => {
      const open = openerOf(path);
      return [open ? button("link", open, path) : path];
    });
    return group.length > 0 && element("section", element("h2", `${title} (${group.length})`), element("ul", ...items));
  });
}
