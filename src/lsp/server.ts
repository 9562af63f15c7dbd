// Starts the session, and keeps the workspace in step with what the client tells.
import {
  CodeActionKind,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import type { ClientCapabilities, Connection, ServerCapabilities } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../package.json";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { Publisher } from "./publisher.ts";
import { answerRequests } from "./requests.ts";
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

  answerRequests(connection, documents, workspace, () => client);

  documents.listen(connection);
  connection.listen();
}
