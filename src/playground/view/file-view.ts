// One file: its editor, its problems and its cards.
import { nameOf } from "../../project/file-choice.ts";
import type { Location } from "../../service/index.ts";
import type { Diagnostic, Fix } from "../../text/diagnostic.ts";
import type { JsonPath } from "../../tool/json.ts";
import type { Checks } from "../model/checks.ts";
import { isBlank, isEdited, isReadOnly, suggestName, type WorkFile } from "../model/file.ts";
import type { Details, Result } from "../model/result.ts";
import { verdictOf } from "../model/verdict.ts";
import type { Workspace } from "../model/workspace.ts";
import { messageCard, toolCards } from "./cards.ts";
import { changesPanel } from "./changes.ts";
import { byId, download, element, fill, onClick, type Child } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { Navigator } from "./navigator.ts";
import { problemRows } from "./problems.ts";
import type { Stage } from "./stage.ts";
import { SteadyScroll } from "./steady-scroll.ts";
import { chip, showNotice, showStatus } from "./widgets.ts";

const MOST_UNDERLINED = 1000;

export class FileView implements Stage {
  private readonly editor: Editor;
  private readonly cardScroll = new SteadyScroll(byId("cards"));
  private file: WorkFile | undefined;
  /** What the problems and the cards show now. Another file's result can change the messages too. */
  private drawn: { result: Result; messages: string } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly checks: Checks,
    private readonly navigator: Navigator,
  ) {
    this.editor = new Editor(byId("editor"), checks.checker, {
      onEdit: (draft, history) => {
        workspace.edit(this.file!, draft, history);
        this.render();
      },
      onPasteOverExample: (text) => this.pasteOverExample(text),
      onPasteOverFile: (before) => this.renameAfterPaste(before),
    });
    onClick(byId("save"), () => this.save());
    onClick(byId("fix-all"), () => this.applyAll());
    onClick(byId("revert"), () => this.editor.replaceText(this.file!.saved));
    onClick(byId("close"), () => navigator.close([this.file!]));
    byId("name").addEventListener("change", () => this.rename(nameOf(byId("name").value.trim()) || this.file!.path));
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s" || !this.file) return;
      event.preventDefault();
      if (!event.repeat) void this.save();
    });
  }

  show(file: WorkFile | undefined): void {
    this.editor.leave();
    this.file = file;
    this.drawn = undefined;
    byId("bench").hidden = !file;
    if (!file) return;
    this.editor.load(file);
    this.cardScroll.reset();
    fill(byId("problems"), element("li.quiet", "Checking…"));
    fill(byId("cards"));
    fill(byId("changes"));
    showStatus("Checking…");
    byId("title").textContent = file.key;
    byId("title").hidden = file.origin === "new";
    byId("fix-all").hidden = true;
    byId("naming").hidden = file.origin !== "new";
    byId("name").value = file.path;
    byId("close").hidden = file.origin === "example";
    this.render();
  }

  focus(): void {
    this.editor.focus();
  }

  render(): void {
    const { file, checks } = this;
    if (!file) return;
    byId("edited").hidden = !isEdited(file);
    byId("revert").disabled = !isEdited(file);
    byId("save").disabled = isReadOnly(file);
    byId("hint").textContent = hintFor(file, checks.resultOf(file));
    byId("status").ariaBusy = byId("cards").ariaBusy = String(!checks.isCurrent(file));

    const result = checks.resultOf(file);
    if (!result?.details || !checks.isCurrent(file)) return;
    const diagnostics = checks.diagnosticsOf(file);
    const messages = diagnostics.map(({ message }) => message).join();
    if (this.drawn?.result === result && this.drawn.messages === messages) return;
    this.drawn = { result, messages };
    this.draw(file, result, result.details, diagnostics);
  }

  private draw(file: WorkFile, result: Result, details: Details, diagnostics: Diagnostic[]): void {
    const actions = new Map(details.actions.map((fixes, index) => [result.report.diagnostics[index], fixes]));
    const fixesFor = (diagnostic: Diagnostic): Fix[] => actions.get(diagnostic) ?? [];
    this.editor.underline(diagnostics.slice(0, MOST_UNDERLINED), fixesFor, (fix) => this.apply(fix));
    showStatus(!isBlank(file) && chip(verdictOf(diagnostics, result.refused)));
    fill(byId("problems"), ...problemRows(diagnostics, this, (fix) => this.apply(fix)));
    const safeFixes = diagnostics.filter(({ fix }) => fix?.safe).length;
    Object.assign(byId("fix-all"), { hidden: safeFixes < 2, textContent: `Apply the ${safeFixes} safe fixes` });
    fill(byId("changes"), details.changes && changesPanel(details.changes));
    this.cardScroll.across(() => fill(byId("cards"), ...this.cardsFor(file, result, details)));
  }

  private cardsFor(file: WorkFile, result: Result, details: Details): Child[] {
    if (isBlank(file)) {
      const text = "Paste or type an agent, or a list of tool definitions. What a model would be told appears here.";
      return [messageCard("An empty file", text)];
    }
    if (result.failure) return [messageCard("This file cannot be read", result.failure)];
    return toolCards(this, result, details);
  }

  reveal({ range, file: key }: Location): void {
    const other = key === undefined ? undefined : this.workspace.get(key);
    if (other && other !== this.file) this.navigator.go(other);
    if (other || key === undefined) this.editor.select(range);
  }

  async revealValue(path: JsonPath): Promise<void> {
    const { file } = this;
    const location = await this.checks.checker.locate(file!.key, path);
    if (location && file === this.file) this.reveal(location);
  }

  /** Does nothing if the text has changed since the fix was found, as its offsets would be wrong. */
  private apply(fix: Fix): void {
    if (this.checks.isCurrent(this.file!)) this.editor.apply(fix);
  }

  private async applyAll(): Promise<void> {
    const file = this.file!;
    const { draft } = file;
    const fixed = await this.checks.checker.fixAll(file.key);
    if (file === this.file && draft === file.draft) this.editor.replaceText(fixed);
  }

  private async save(): Promise<void> {
    const file = this.file!;
    const { draft } = file;
    const encoded = await this.checks.checker.encode(file.key);
    if (encoded.error) return showNotice(`The file was not saved. ${encoded.error.message}`);
    download(nameOf(file.path), encoded.bytes);
    showNotice();
    this.workspace.markSaved(file, draft);
  }

  private pasteOverExample(text: string): void {
    const example = this.file!;
    this.navigator.go(this.workspace.create(text));
    // It was emptied only to make room for the paste.
    if (example.draft === "") this.workspace.close([example]);
    this.focus();
  }

  /** A name that the user gave stays. */
  private renameAfterPaste(before: string): void {
    const { origin, path, draft } = this.file!;
    if (origin !== "new" || (path !== suggestName(before) && path !== suggestName(""))) return;
    this.rename(suggestName(draft));
    this.focus();
  }

  private rename(path: string): void {
    this.navigator.go(this.workspace.rename(this.file!, path), { replaces: true });
  }
}

function hintFor({ origin }: WorkFile, result: Result | undefined): string {
  if (origin === "example") return "This is an example. Edit it, paste your own code over it, or drop files here.";
  if (origin === "skipped") return "The search of the folder skips this file.";
  return result?.isPassedOver ? "This file holds no tool, but others may import it." : "";
}
