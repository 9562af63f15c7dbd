// Connects the protocol's messages to the service.
import {
  CodeActionKind,
  MarkupKind,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import type {
  ClientCapabilities,
  Connection,
  ServerCapabilities,
  TextDocumentIdentifier,
  TextDocumentPositionParams,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../package.json";
import { actionsFor, complete, definitionsAt, hover, toMarkdown, toolsOf, type Inspection } from "../service/index.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { toCodeAction, toCompletionItems, toLocation, toRange } from "./convert.ts";
import { Publisher } from "./publisher.ts";
import { SettingsReporter } from "./settings-reporter.ts";
import { readSettings, SECTION } from "./settings.ts";
import { Watcher } from "./watcher.ts";
import { Workspace } from "./workspace.ts";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  hoverProvider: true,
  definitionProvider: true,
  completionProvider: { triggerCharacters: ['"', "'"] },
};

export function serve(connection: Connection, grammar: Grammar): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(documents, grammar);
  const watcher = new Watcher(connection);
  const settingsReporter = new SettingsReporter(connection);
  const publisher = new Publisher(connection, documents, workspace, () => {
    watcher.watchBaselines(workspace.baselinePaths);
    settingsReporter.report(workspace.settingsProblems);
  });
  let client: ClientCapabilities = {};

  const configure = (sent: unknown): void => {
    const { settings, warnings } = readSettings(sent);
    for (const message of warnings)
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    workspace.configure(settings);
    publisher.refresh(documents.keys());
  };
  const askForSettings = async (): Promise<void> => {
    const settings: unknown = client.workspace?.configuration
      ? await connection.workspace.getConfiguration(SECTION)
      : undefined;
    // A client with nothing in the section may have given its settings at the start.
    if (Object.keys(Object(settings)).length > 0) configure(settings);
  };

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    client = capabilities;
    configure(initializationOptions);
    return { capabilities: CAPABILITIES, serverInfo: { name: "agentmeta", version } };
  });
  connection.onInitialized(() => {
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) watcher.start();
    return askForSettings();
  });
  connection.onDidChangeConfiguration(({ settings }) =>
    Object(settings)[SECTION] ? configure(settings) : askForSettings(),
  );

  const updateFromDisk = (): void => {
    workspace.updateFromDisk();
    publisher.refresh(documents.keys());
  };
  connection.onDidChangeWatchedFiles(updateFromDisk);
  documents.onDidSave(updateFromDisk);

  const update = ({ document: { uri } }: { document: TextDocument }): void => {
    publisher.refresh(workspace.update(uri));
    publisher.refreshFirst(uri);
  };
  documents.onDidChangeContent(update);
  documents.onDidClose(update);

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
    const contents = client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown)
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

  documents.listen(connection);
  connection.listen();
}
