// CodeMirror, with the service's diagnostics, hover and completion.
import { pickedCompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { actionsFor, complete, hover, type Inspection } from "../service/index.ts";
import type { Diagnostic, Fix } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import { element, jsonBlock, prose } from "./dom.ts";

export class Editor {
  private readonly view: EditorView;

  /** `inspect` gives the inspection of the present text. */
  constructor(
    parent: HTMLElement,
    private readonly inspect: () => Inspection,
    private readonly onEdit: () => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, so that undo does not bring another file back. */
  load(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions() }));
  }

  select({ start, end }: Range): void {
    const effects = EditorView.scrollIntoView(start.offset, { y: "center" });
    this.view.dispatch({ selection: { anchor: start.offset, head: end.offset }, effects });
    this.view.focus();
  }

  /** Does nothing if the text has changed since `inspection`, as the fix's offsets would be wrong. */
  apply(inspection: Inspection, { edits }: Fix): void {
    if (inspection.source !== this.text) return;
    const changes = edits.map(({ range, text }) => ({ from: range.start.offset, to: range.end.offset, insert: text }));
    this.view.dispatch({ changes, selection: { anchor: changes[0]!.from }, scrollIntoView: true });
    this.view.focus();
  }

  underline(inspection: Inspection, diagnostics: Diagnostic[]): void {
    const marks = diagnostics.map((diagnostic) => {
      const { code, severity, message, range } = diagnostic;
      const actions = actionsFor(inspection, diagnostic).map((fix) => ({
        name: fix.title,
        apply: () => this.apply(inspection, fix),
      }));
      const renderMessage = (): Node => element("span", ...prose(message));
      return {
        from: range.start.offset,
        to: range.end.offset,
        severity,
        message,
        renderMessage,
        source: code,
        actions,
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  private extensions(): Extension {
    return [
      basicSetup,
      lintGutter(),
      pythonLanguage,
      pythonLanguage.data.of({ autocomplete: (context: CompletionContext) => this.completionsAt(context) }),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      hoverTooltip((_view, offset, side) => this.tooltipAt(side < 0 ? offset - 1 : offset)),
      EditorView.contentAttributes.of({ "aria-label": "Python source" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onEdit()),
      // The page opens dropped files. The editor would insert them.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") }),
    ];
  }

  private tooltipAt(offset: number): Tooltip | null {
    const found = hover(this.inspect(), offset);
    const written = found && this.view.state.sliceDoc(found.range.start.offset, found.range.end.offset);
    if (!found || found.parts[0]?.text === written) return null;
    const parts = found.parts.map(({ kind, text }) =>
      kind === "json" ? jsonBlock(text) : element("p", ...prose(text)),
    );
    return { pos: offset, create: () => ({ dom: element("div.hover", ...parts) }) };
  }

  private completionsAt(context: CompletionContext): CompletionResult | null {
    const found = context.explicit || context.matchBefore(/["'\w]/) ? complete(this.inspect(), context.pos) : undefined;
    if (!found) return null;
    const [from, to] = [found.range.start.offset, found.range.end.offset];
    const options = found.items.map(({ label, detail, text }, index) => {
      // CodeMirror filters by the text up to the cursor, and the closing quote lies past it.
      const apply = (view: EditorView): void =>
        view.dispatch({
          changes: { from, to, insert: text },
          selection: { anchor: from + text.length },
          annotations: pickedCompletion.of({ label }),
        });
      return { label, detail, apply, boost: -index };
    });
    return { from, options };
  }
}
