// All tools as one JSON array, with the agents that are missing from it.
import { toJson } from "../../report/printable.ts";
import type { Location } from "../../service/index.ts";
import { counted } from "../../text/wording.ts";
import type { AllTools } from "../model/all-tools.ts";
import { button, byId, download, element, fill, type Child } from "./dom.ts";
import { copyButton, jsonBlock, listItems, prose } from "./widgets.ts";

const MOST_LEFT_OUT = 500;
/** A browser takes seconds to lay out the megabytes of a whole registry. */
const MOST_CHARACTERS_SHOWN = 200_000;

type Reveal = (key: string, range?: Location["range"]) => void;

export async function showAllTools(pending: Promise<AllTools>, reveal: Reveal): Promise<void> {
  const dialog = byId("tools");
  const close = button("control", () => dialog.close(), "Close");
  const heading = (title: string, ...controls: Child[]): HTMLElement =>
    element(
      "div.heading",
      Object.assign(element("h2", title), { id: "tools-title" }),
      element("div.controls", ...controls, close),
    );
  fill(dialog, heading("Waiting for the checks…"));
  dialog.showModal();

  const all = await pending;
  const json = `${toJson(all.tools, 2)}\n`;
  const isCut = json.length > MOST_CHARACTERS_SHOWN;
  const save = button("control.download", () => download("tools.json", json), "Download");
  fill(
    dialog,
    heading(`${counted(all.tools.length, "tool")} for ${all.provider}`, copyButton(json), save),
    element("p.quiet", ...prose("This is what `agentmeta tools` prints for these files, with your edits.")),
    all.excess && element("p.banner.warning", ...prose(`${all.excess} Send only some of these.`)),
    leftOut(all, reveal),
    Object.assign(jsonBlock(json.slice(0, MOST_CHARACTERS_SHOWN)), { tabIndex: 0 }),
    isCut && element("p.quiet", "Only the start is shown. Copy and Download give all of it."),
  );
  save.focus();
}

function leftOut({ omissions, notLoaded }: AllTools, reveal: Reveal): Child {
  const entries = [
    ...omissions.map(({ file, heading, diagnostics: [first] }) => ({
      file,
      range: first!.range,
      reason: `${heading}: ${first!.message}`,
    })),
    ...notLoaded.map((file) => ({ file, range: undefined, reason: "The host does not load this file." })),
  ];
  const items = listItems(entries, MOST_LEFT_OUT, ({ file, range, reason }) => [
    button("link", () => reveal(file, range), file),
    " ",
    ...prose(reason),
  ]);
  const title = element("h3", `Left out (${entries.length})`);
  return entries.length > 0 && element("section", title, element("ul.left-out", ...items));
}
