// A file as the list shows it.
import { nameOf } from "../../project/file-choice.ts";
import { counted } from "../../text/wording.ts";
import { isEdited } from "../model/file.ts";
import type { Row } from "../model/listing.ts";
import { button, element, fill, type Child } from "./dom.ts";
import { chip, prose, unknownLabel } from "./widgets.ts";

/** More than the tile has room for. */
const MOST_CHARACTERS = 400;

const textOrUnknown = (text: string | null): Child =>
  text?.slice(0, MOST_CHARACTERS) ?? element("span.unknown", ...unknownLabel());

/** Its elements last as long as the file, so that it keeps the focus when its result changes. */
export class Tile {
  readonly button: HTMLElement;
  readonly item: HTMLElement;
  private drawn = "";

  constructor(open: () => void) {
    this.button = button("tile", open);
    this.item = element("li", this.button);
  }

  draw({ file, verdict, names, description, diagnostics }: Row): void {
    const reason = diagnostics.find(({ severity }) => severity === verdict?.level && severity !== "info")?.message;
    const contents = JSON.stringify([verdict, names[0], names.length, description, reason, isEdited(file)]);
    if (contents === this.drawn) return;
    this.drawn = contents;

    const [first = verdict ? "No tool" : "Checking…", ...others] = names;
    const more = others.length > 0 && element("span.quiet", ` and ${counted(others.length, "other")}`);
    const name = nameOf(file.key);
    this.button.className = `tile ${verdict?.level ?? "pending"}`;
    fill(
      this.button,
      element("strong", textOrUnknown(first), more),
      element("span.path", element("span", name), element("span", file.key.slice(0, file.key.length - name.length))),
      element("span.summary", textOrUnknown(description)),
      reason && element("span.summary.reason", ...prose(reason)),
      element("span.marks", verdict && chip(verdict), isEdited(file) && element("span.edited", "edited")),
    );
  }
}
