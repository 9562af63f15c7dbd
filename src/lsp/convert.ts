// The service's answers in the protocol's terms.
import * as lsp from "vscode-languageserver";
import type { Completions } from "../service/index.ts";
import type { Diagnostic, Fix } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

/** A diagnostic, and the place in another file that it concerns. */
export interface Problem {
  diagnostic: Diagnostic;
  other?: { uri: string; range: Range } | undefined;
}

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
};

export const toRange = ({ start, end }: Range): lsp.Range =>
  lsp.Range.create(start.line, start.character, end.line, end.character);

export function toDiagnostic(
  uri: string,
  { diagnostic: { code, severity, message, range, related = [] }, other }: Problem,
): lsp.Diagnostic {
  const notes = [
    ...related.map((note) => ({ uri, ...note })),
    ...(other ? [{ ...other, message: "It is also used here." }] : []),
  ];
  return {
    source: "agentmeta",
    code,
    severity: SEVERITIES[severity],
    message,
    range: toRange(range),
    relatedInformation: notes.map((note) => ({
      message: note.message,
      location: { uri: note.uri, range: toRange(note.range) },
    })),
  };
}

export const toCodeAction = (uri: string, problem: Problem, fix: Fix): lsp.CodeAction => ({
  title: fix.title,
  kind: lsp.CodeActionKind.QuickFix,
  diagnostics: [toDiagnostic(uri, problem)],
  isPreferred: fix.safe,
  edit: { changes: { [uri]: fix.edits.map(({ range, text }) => lsp.TextEdit.replace(toRange(range), text)) } },
});

export const toCompletionItems = ({ range, items }: Completions): lsp.CompletionItem[] =>
  items.map(({ label, kind, detail, text }, index) => ({
    label,
    detail,
    kind: kind === "key" ? lsp.CompletionItemKind.Property : lsp.CompletionItemKind.EnumMember,
    sortText: String(index).padStart(4, "0"),
    filterText: label,
    textEdit: lsp.TextEdit.replace(toRange(range), text),
  }));
