// The VS Code extension: it starts the bundled server, and adds one command.
import * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import type { Diagnostic } from "../text/diagnostic.ts";

interface Outcome {
  /** Absent for a tool that is written out as data. */
  className?: string;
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
      return void vscode.window.showInformationMessage("This file defines no tool.");
    warnOfRefusals(outcomes);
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

/** A notification would turn Markdown in a message into links, so it names only the place. */
function warnOfRefusals(outcomes: Outcome[]): void {
  const [first, ...others] = outcomes.filter(({ refusals }) => refusals);
  if (!first) return;
  const { code, range } = first.refusals![0]!;
  const more = others.length > 0 ? ` ${others.length + 1} are left out in all.` : "";
  const subject = first.className ?? "A definition";
  void vscode.window.showWarningMessage(
    `${subject} gives no tool: see ${code} on line ${range.start.line + 1}.${more}`,
  );
}

export const deactivate = (): Promise<void> | undefined => client?.stop();
