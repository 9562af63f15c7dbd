// The ways in which files come into the page.
import type { Offered } from "../model/folder-search.ts";
import { byId, onClick } from "./dom.ts";
import { filesDropped } from "./dropped.ts";

type Open = (offered: Promise<Offered[]>) => void;

export function acceptDrops(open: Open): void {
  const { classList } = document.body;
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (classList.toggle("dropping", hasFiles(event))) event.preventDefault();
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (!hasFiles(event)) return;
    event.preventDefault();
    open(filesDropped(event.dataTransfer!));
  });
}

export function acceptPicks(open: Open): void {
  const offer = (file: File): Offered => ({ path: file.webkitRelativePath || file.name, blob: async () => file });
  for (const id of ["files", "folder"] as const) {
    const input = byId(id);
    onClick(byId(`open-${id}`), () => input.click());
    input.addEventListener("change", () => {
      open(Promise.resolve([...input.files!].map(offer)));
      // Else picking the same files again would not count as a change.
      input.value = "";
    });
  }
}

/** Text that is pasted while nothing that takes text has the focus. */
export function acceptPastes(create: (text: string) => void): void {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.defaultPrevented || document.activeElement?.closest("input, .cm-editor, dialog")) return;
    event.preventDefault();
    create(text);
  });
}
