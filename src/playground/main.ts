// Connects the page's controls to the app.
import { createInspector } from "../service/index.ts";
import { PROVIDERS } from "../tool/providers.ts";
import { App, showStatus } from "./app.ts";
import { byId } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import { readDropped, readPicked, type OpenedFile } from "./files.ts";
import { setUpTheme } from "./theme.ts";

function acceptDrops(open: (files: OpenedFile[]) => void): void {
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
    void readDropped(event.dataTransfer!).then(open);
  });
}

function start(app: App): void {
  const examples = byId("examples");
  const heading = Object.assign(new Option("Examples…", ""), { disabled: true });
  examples.append(heading, ...EXAMPLES.map(({ title }) => new Option(title)));
  const showExample = (): void => app.show({ ...EXAMPLES[examples.selectedIndex - 1]! });
  const open = (files: OpenedFile[]): void => {
    examples.value = "";
    app.open(files);
  };
  examples.addEventListener("change", showExample);

  byId("provider").append(...PROVIDERS.map((provider) => new Option(provider)));
  for (const id of ["provider", "registry"]) byId(id).addEventListener("change", () => app.render());
  byId("back").addEventListener("click", () => {
    app.show(undefined);
    byId("binder").querySelector("button")?.focus();
  });
  for (const id of ["files", "folder"] as const) {
    const input = byId(id);
    byId(`open-${id}`).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      void readPicked([...input.files!]).then(open);
      // Else picking the same files again would not count as a change.
      input.value = "";
    });
  }
  acceptDrops(open);
  examples.selectedIndex = 1;
  showExample();
}

setUpTheme(byId("theme"));
createInspector().then(
  (inspect) => start(new App(inspect)),
  (error: Error) => showStatus(error.message),
);
