// CodeMirror, showing one file at a time and keeping each file's undo history and place.
import { historyField, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorSelection, EditorState, type Extension, type StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Diagnostic, Fix } from "../../text/diagnostic.ts";
import type { Range } from "../../text/span.ts";
import type { Json } from "../../tool/json.ts";
import type { RemoteChecker } from "../model/checks.ts";
import { isReadOnly, type WorkFile } from "../model/file.ts";
import { assistance } from "./assistance.ts";
import { element } from "./dom.ts";
import { prose } from "./widgets.ts";

export interface EditorEvents {
  onEdit(draft: string, history: Json): void;
  /** Called in place of `onEdit` when code is pasted over the whole of an example, which stays as it was. */
  onPasteOverExample(text: string): void;
  /** Called after `onEdit` when code is pasted over the whole of another file. */
  onPasteOverFile(before: string): void;
}

const STORED_FIELDS = { undo: historyField };

export class Editor {
  private readonly view: EditorView;
  private readonly left = new WeakMap<WorkFile, { state: EditorState; scroll: StateEffect<unknown> }>();
  private file: WorkFile | undefined;

  constructor(
    parent: HTMLElement,
    private readonly checker: RemoteChecker,
    private readonly events: EditorEvents,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Must be called while the editor is still in sight. */
  leave(): void {
    if (this.file) this.left.set(this.file, { state: this.view.state, scroll: this.view.scrollSnapshot() });
    this.file = undefined;
  }

  load(file: WorkFile): void {
    this.file = file;
    const { state = this.stateFor(file), scroll } = this.left.get(file) ?? {};
    this.view.setState(state);
    this.view.scrollDOM.scrollTo(0, 0);
    const { head } = state.selection.main;
    if (scroll || head > 0) this.view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(head, { y: "center" }) });
  }

  focus(): void {
    this.view.focus();
  }

  select(range: Range): void {
    const [from, to] = this.offsetsOf(range);
    // Turned round, so that a range that is too large to show whole shows its start.
    const effects = EditorView.scrollIntoView(EditorSelection.range(to, from), { y: "center", xMargin: 60 });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.focus();
  }

  apply({ edits }: Fix): void {
    const changes = edits.map(({ range, text }) => ({ from: range.start.offset, to: range.end.offset, insert: text }));
    const selection = { anchor: changes[0]!.from };
    this.view.dispatch({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of("full") });
    this.focus();
  }

  /** One step of undo. Only what differs is replaced, so that the view keeps its place. */
  replaceText(text: string): void {
    const old = this.file!.draft;
    const most = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === text[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.focus();
  }

  underline(diagnostics: Diagnostic[], fixesFor: (diagnostic: Diagnostic) => Fix[], apply: (fix: Fix) => void): void {
    const marks = diagnostics.map((diagnostic) => {
      const { code, severity, message, range, related = [] } = diagnostic;
      const [from, to] = this.offsetsOf(range);
      const actions = fixesFor(diagnostic).map((fix) => ({
        name: fix.title.replaceAll("`", ""),
        apply: () => apply(fix),
      }));
      const renderMessage = (): Node =>
        element("span", ...prose(message), ...related.map((note) => element("p.quiet", ...prose(note.message))));
      return { from, to, severity, message, renderMessage, source: code, actions };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** A range may be from before the last keystroke. */
  private offsetsOf({ start, end }: Range): [from: number, to: number] {
    const { length } = this.view.state.doc;
    return [Math.min(start.offset, length), Math.min(end.offset, length)];
  }

  private stateFor(file: WorkFile): EditorState {
    const config = { extensions: this.extensionsFor(file) };
    if (!file.history) return EditorState.create({ ...config, doc: file.draft });
    return EditorState.fromJSON({ ...(file.history as object), doc: file.draft }, config, STORED_FIELDS);
  }

  private extensionsFor(file: WorkFile): Extension {
    const { events } = this;
    return [
      basicSetup,
      lintGutter(),
      pythonLanguage,
      assistance(this.checker, file.key),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorState.readOnly.of(isReadOnly(file)),
      placeholder(isReadOnly(file) ? "This file has no text to show." : "Paste or type your Python here."),
      EditorView.contentAttributes.of({ "aria-label": "Python source", tabindex: "0" }),
      // The page opens dropped files. The editor would insert them.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") }),
      // Another file cannot be loaded in the middle of an update, so both kinds of paste are told of just after it.
      EditorState.transactionFilter.of((transaction) => {
        if (file.origin !== "example" || !isPasteOverAll(transaction)) return transaction;
        queueMicrotask(() => events.onPasteOverExample(transaction.newDoc.toString()));
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        const before = file.draft;
        const { doc, ...history } = state.toJSON(STORED_FIELDS) as { doc: string };
        events.onEdit(doc, history);
        if (transactions.some(isPasteOverAll)) queueMicrotask(() => events.onPasteOverFile(before));
      }),
    ];
  }
}

function isPasteOverAll(transaction: Transaction): boolean {
  const { selection, doc } = transaction.startState;
  const isAllSelected = selection.main.to - selection.main.from === doc.length;
  return isAllSelected && transaction.isUserEvent("input") && /\S\n/.test(transaction.newDoc.sliceString(0, 10_000));
}
