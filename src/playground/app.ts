// Decides which view is shown, and keeps the browser's history in step with it.
import { counted } from "../text/wording.ts";
import { allTools } from "./model/all-tools.ts";
import type { Checks } from "./model/checks.ts";
import { EXAMPLES } from "./model/examples.ts";
import { isEdited, type WorkFile } from "./model/file.ts";
import type { Offered } from "./model/folder-search.ts";
import { readOffered } from "./model/opening.ts";
import { exampleKey, type Workspace } from "./model/workspace.ts";
import { byId, onClick } from "./view/dom.ts";
import { FileList } from "./view/file-list.ts";
import { FileView } from "./view/file-view.ts";
import { acceptDrops, acceptPastes, acceptPicks } from "./view/inputs.ts";
import type { Navigator } from "./view/navigator.ts";
import { showAllTools } from "./view/tools-dialog.ts";
import { showNotice } from "./view/widgets.ts";

/** While many files are checked, the list is drawn this often. */
const REDRAW_MS = 100;

/** What a step of the browser's history holds: the key of a file, or none for the list. */
type Step = { key: string | undefined } | null;

export class App implements Navigator {
  private readonly fileView: FileView;
  private readonly list: FileList;
  /** Undefined while the list is shown. */
  private file: WorkFile | undefined;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly checks: Checks,
  ) {
    this.fileView = new FileView(workspace, checks, this);
    this.list = new FileList(workspace, checks, this);
  }

  start(): void {
    const { workspace, checks } = this;
    workspace.subscribe(() => this.renderSoon());
    checks.subscribe((file) => (file === this.file ? this.render() : this.renderSoon()));

    const examples = byId("examples");
    examples.append(Object.assign(new Option("Choose…", ""), { disabled: true }));
    examples.append(...EXAMPLES.map(({ title, path }) => new Option(title, exampleKey(path))));
    examples.addEventListener("change", () => this.go(this.find(examples.value)));
    onClick(byId("back"), () => this.go(undefined));
    onClick(byId("new"), () => this.create(""));
    onClick(byId("all-tools"), () => this.showAllTools());
    acceptPastes((text) => this.create(text));
    acceptPicks((offered) => void this.open(offered));
    acceptDrops((offered) => void this.open(offered));

    history.scrollRestoration = "manual";
    addEventListener("popstate", ({ state }) => this.resume((state as Step)?.key));
    this.resume(((history.state as Step) ?? { key: workspace.session.lastShown }).key);
  }

  go(file: WorkFile | undefined, how?: { replaces: boolean }): void {
    const step: Step = { key: file?.key };
    if (how?.replaces || file === this.file) history.replaceState(step, "");
    else history.pushState(step, "");

    const previous = this.file;
    this.file = file;
    this.checks.show(file);
    this.workspace.update({ lastShown: file?.key });
    showNotice();
    byId("tools").close();
    this.list.hide();
    this.fileView.show(file);
    if (!file) this.list.show(previous);
    this.render();
    // The control that led here may be out of sight now.
    if (file && !previous && !byId("back").hidden) byId("back").focus();
  }

  close(files: readonly WorkFile[]): void {
    const edited = files.filter(isEdited).length;
    if (edited > 0 && !confirm(`Close, and lose the unsaved edits in ${counted(edited, "file")}?`)) return;
    this.workspace.close([...files]);
    if (!this.hasOwnFiles) this.workspace.update({ skipped: [] });
    this.resume(undefined);
  }

  /** Shows a file if it is still open, and else the list, unless that would be empty. */
  private resume(key: string | undefined): void {
    const fallback = this.hasOwnFiles ? undefined : exampleKey(EXAMPLES[0]!.path);
    this.go(this.find(key) ?? this.find(fallback), { replaces: true });
  }

  private find(key: string | undefined): WorkFile | undefined {
    const example = EXAMPLES.find(({ path }) => exampleKey(path) === key);
    if (example) return this.workspace.openExample(example.path, example.source);
    return key === undefined ? undefined : this.workspace.get(key);
  }

  private get hasOwnFiles(): boolean {
    return this.workspace.files.some(({ origin }) => origin !== "example");
  }

  private create(text: string): void {
    this.go(this.workspace.create(text));
    this.fileView.focus();
  }

  private async open(offered: Promise<Offered[]>): Promise<void> {
    showNotice("Opening…");
    try {
      const opening = await readOffered(await offered, this.checks.checker, (done, total) => {
        if (done % 50 === 0) showNotice(`Opening ${done} of ${counted(total, "file")}…`);
      });
      if (opening.sources.length === 0) return showNotice("That folder has no Python files that a search would take.");
      const files = this.workspace.open(opening);
      this.list.clearFilters();
      this.go(files.length === 1 && opening.skipped.length === 0 ? files[0] : undefined);
      const twin = files.find(({ key, path }) => key !== path);
      const aboutTwin = twin ? [`Another open file is named \`${twin.path}\`, so both are kept and compared.`] : [];
      showNotice([...aboutTwin, ...opening.notices].join(" "));
    } catch (error) {
      showNotice(`That could not be opened: ${String(error)}`);
    }
  }

  private showAllTools(): Promise<void> {
    const { workspace, checks } = this;
    return showAllTools(allTools(workspace, checks), (key, range) => {
      this.go(workspace.get(key));
      if (range) this.fileView.reveal({ range });
    });
  }

  private renderSoon(): void {
    this.redraw ??= setTimeout(() => this.render(), REDRAW_MS);
  }

  private render(): void {
    const { file, workspace } = this;
    clearTimeout(this.redraw);
    this.redraw = undefined;
    byId("back").hidden = !file || !this.hasOwnFiles;
    byId("examples").value = file?.origin === "example" ? file.key : "";
    for (const [index, { title, path }] of EXAMPLES.entries()) {
      const example = workspace.get(exampleKey(path));
      const text = example && isEdited(example) ? `${title} (edited)` : title;
      const option = byId("examples").options[index + 1]!;
      if (option.text !== text) option.text = text;
    }
    this.fileView.render();
    this.list.render();
  }
}
