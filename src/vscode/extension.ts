// The VS Code extension: it starts the bundled server, and adds one command.
import * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import type { Diagnostic } from "../text/diagnostic.ts";

interface Outcome {
  className: string;
  tool?: object;
  refusals?: Diagnostic[];
}

const SCHEME = "agentmeta-tools";

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new LanguageClient(
    "agentmeta",
    { module: context.asAbsolutePath("server/lsp.mjs"), transport: TransportKind.stdio },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "python" })),
      synchronize: { configurationSection: "agentmeta" },
    },
  );
  client = server;
  const views = new Map<string, string>();
  const changes = new vscode.EventEmitter<vscode.Uri>();

  const showTools = async (): Promise<void> => {
    const document = vscode.window.activeTextEditor?.document;
    const outcomes = document
      ? await server.sendRequest<Outcome[]>("agentmeta/tools", {
          uri: server.code2ProtocolConverter.asUri(document.uri),
        })
      : [];
    if (!document || outcomes.length === 0)
      return void vscode.window.showInformationMessage("This file defines no agent.");
    // A notification would turn Markdown in a message into links, so it names only the place.
    for (const { className, refusals } of outcomes) {
      if (refusals)
        void vscode.window.showWarningMessage(
          `${className} gives no tool: see ${refusals[0]!.code} on line ${refusals[0]!.range.start.line + 1}.`,
        );
    }
    const tools = outcomes.flatMap(({ tool }) => tool ?? []);
    if (tools.length === 0) return;
    const view = vscode.Uri.from({ scheme: SCHEME, path: `${document.uri.path}.tools.json` });
    views.set(view.path, `${JSON.stringify(tools, null, 2)}\n`);
    changes.fire(view);
    await vscode.window.showTextDocument(view, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  };

  context.subscriptions.push(
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: ({ path }) => views.get(path),
    }),
    vscode.commands.registerCommand("agentmeta.showTools", showTools),
  );
  await server.start();
}

export const deactivate = (): Promise<void> | undefined => client?.stop();
