// Answers the client's questions about a document with the service's features.
import { CodeActionKind, MarkupKind } from "vscode-languageserver";
import type {
  ClientCapabilities,
  Connection,
  TextDocumentIdentifier,
  TextDocumentPositionParams,
  TextDocuments,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { actionsFor, complete, definitionsAt, hover, toMarkdown, toolsOf, type Inspection } from "../service/index.ts";
import { toCodeAction, toCompletionItems, toLocation, toRange } from "./convert.ts";
import type { Workspace } from "./workspace.ts";

export function answerRequests(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  workspace: Workspace,
  capabilities: () => ClientCapabilities,
): void {
  const ask = <T>(
    feature: (inspection: Inspection, offset: number) => T,
    { textDocument: { uri }, position }: TextDocumentPositionParams,
  ): T | undefined => {
    const inspection = workspace.inspectionOf(uri);
    return inspection && feature(inspection, documents.get(uri)!.offsetAt(position));
  };

  connection.onHover((request) => {
    const found = ask(hover, request);
    if (!found) return null;
    const contents = capabilities().textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown)
      ? { kind: MarkupKind.Markdown, value: toMarkdown(found) }
      : { kind: MarkupKind.PlainText, value: found.parts.map(({ text }) => text).join("\n\n") };
    return { contents, range: toRange(found.range) };
  });

  connection.onCompletion((request) => {
    const found = ask(complete, request);
    return found ? toCompletionItems(found) : null;
  });

  connection.onDefinition((request) => {
    const uriOf = workspace.urisFrom(request.textDocument.uri);
    return ask(definitionsAt, request)?.map((location) => toLocation(location, uriOf)) ?? null;
  });

  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }) => {
    const inspection = workspace.inspectionOf(uri);
    if (!inspection || (only && !only.includes(CodeActionKind.QuickFix))) return [];
    const uriOf = workspace.urisFrom(uri);
    // Any diagnostic on the cursor's lines is offered, so that the cursor need not be on a narrow squiggle.
    return workspace
      .diagnosticsOf(uri, inspection)
      .filter(({ range: at }) => at.start.line <= range.end.line && range.start.line <= at.end.line)
      .flatMap((diagnostic) => actionsFor(inspection, diagnostic).map((fix) => toCodeAction(diagnostic, fix, uriOf)));
  });

  connection.onRequest("agentmeta/tools", ({ uri }: TextDocumentIdentifier) => {
    const inspection = workspace.inspectionOf(uri);
    const outcomes = inspection ? toolsOf(inspection) : [];
    return outcomes.map(({ agent, tool, refusals }) => ({ className: agent?.className, tool, refusals }));
  });
}
