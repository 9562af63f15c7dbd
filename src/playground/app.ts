// The page's two views: one file in the editor, or the binder of all that were opened.
import { AGENT_FILES } from "../agent/file-names.ts";
import type { CheckOptions } from "../rules/rule.ts";
import type { Inspection, Inspector } from "../service/index.ts";
import { counted, listed } from "../text/wording.ts";
import type { Provider } from "../tool/providers.ts";
import { Binder } from "./binder.ts";
import { cards } from "./cards.ts";
import { byId, element, type Child } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { OpenedFile } from "./files.ts";
import { problemRows } from "./problems.ts";
import { verdictChip } from "./verdict.ts";

export const showStatus = (...children: Child[]): void => byId("status").replaceChildren(element("span", ...children));

export class App {
  private readonly editor: Editor;
  private readonly binder: Binder;
  /** Undefined while the binder is shown. */
  private file: OpenedFile | undefined;
  private latest: Inspection | undefined;

  constructor(private readonly inspect: Inspector) {
    this.editor = new Editor(
      byId("editor"),
      () => this.inspection(),
      () => this.onEdit(),
    );
    this.binder = new Binder(byId("binder"), inspect, (file) => {
      this.show(file);
      byId("back").focus();
    });
  }

  open(files: OpenedFile[]): void {
    if (files.length === 0)
      return showStatus(element("span.chip.warning", `That has no ${listed(AGENT_FILES, "or")} files`));
    if (files.length > 1) this.binder.files = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    this.show(files.length > 1 ? undefined : files[0]);
  }

  show(file: OpenedFile | undefined): void {
    this.file = file;
    this.binder.stop();
    byId("bench").hidden = !file;
    byId("binder").hidden = Boolean(file);
    byId("back").hidden = !file || this.binder.files.length === 0;
    byId("title").textContent = file?.path ?? counted(this.binder.files.length, "file");
    if (file) this.editor.load(file.source);
    this.render();
  }

  render(): void {
    const { file, editor } = this;
    if (!file) return void this.binder.show(this.options(), showStatus);
    const inspection = this.inspection();
    const diagnostics = file.fault
      ? [file.fault]
      : [...inspection.report.diagnostics, ...this.binder.conflictsOf(file, inspection)];
    editor.underline(inspection, diagnostics);
    showStatus(verdictChip(diagnostics));
    byId("problems").replaceChildren(...problemRows(inspection, diagnostics, editor));
    byId("cards").replaceChildren(...(file.fault ? [] : cards({ inspection, editor })));
  }

  private onEdit(): void {
    Object.assign(this.file!, { source: this.editor.text, fault: undefined });
    // The editor takes no new diagnostics in the middle of an update.
    queueMicrotask(() => this.render());
  }

  private options(): CheckOptions {
    return { provider: byId("provider").value as Provider, registry: byId("registry").checked };
  }

  private inspection(): Inspection {
    const { source, path } = this.file!;
    const options = { ...this.options(), filename: path };
    const isCurrent = this.latest?.source === source && JSON.stringify(this.latest.options) === JSON.stringify(options);
    return isCurrent ? this.latest! : (this.latest = this.inspect(source, options, this.latest));
  }
}
