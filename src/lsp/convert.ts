// The service's answers in the protocol's terms.
import * as lsp from "vscode-languageserver";
import type { Completions, Location } from "../service/index.ts";
import type { Diagnostic, Fix } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

/** The URI of a file that an answer names. The file is undefined for the document that was asked about. */
export type UriOf = (file: string | undefined) => string;

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
};

export const toRange = ({ start, end }: Range): lsp.Range =>
  lsp.Range.create(start.line, start.character, end.line, end.character);

export const toLocation = ({ range, file }: Location, uriOf: UriOf): lsp.Location => ({
  uri: uriOf(file),
  range: toRange(range),
});

export const toDiagnostic = (
  { code, severity, message, range, related = [] }: Diagnostic,
  uriOf: UriOf,
): lsp.Diagnostic => ({
  source: "agentmeta",
  code,
  severity: SEVERITIES[severity],
  message,
  range: toRange(range),
  relatedInformation: related.map((note) => ({ message: note.message, location: toLocation(note, uriOf) })),
});

export const toCodeAction = (diagnostic: Diagnostic, fix: Fix, uriOf: UriOf): lsp.CodeAction => ({
  title: fix.title,
  kind: lsp.CodeActionKind.QuickFix,
  diagnostics: [toDiagnostic(diagnostic, uriOf)],
  isPreferred: fix.safe,
  edit: {
    changes: { [uriOf(undefined)]: fix.edits.map(({ range, text }) => lsp.TextEdit.replace(toRange(range), text)) },
  },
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
