// Sends diagnostics. Edits that arrive while it works are answered together, for the latest text.
import { setImmediate } from "node:timers/promises";
import type { Connection, TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { toDiagnostic } from "./convert.ts";
import type { Workspace } from "./workspace.ts";

export class Publisher {
  private readonly due = new Set<string>();
  /** What each agent file was last sent. Nothing at all is sent about other files. */
  private readonly sent = new Map<string, string>();
  private isWorking = false;

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly workspace: Workspace,
  ) {}

  refresh(uris: string[]): void {
    for (const uri of uris) this.due.add(uri);
    if (!this.isWorking) void this.work();
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (const uri of this.due) {
      await setImmediate();
      this.due.delete(uri);
      await this.publish(uri).catch((error: unknown) =>
        this.connection.console.error(`Could not check ${uri}: ${String(error)}`),
      );
    }
    this.isWorking = false;
  }

  private async publish(uri: string): Promise<void> {
    const inspection = this.workspace.inspectionOf(uri);
    if (!inspection)
      return this.sent.delete(uri) ? this.connection.sendDiagnostics({ uri, diagnostics: [] }) : undefined;
    const { version } = this.documents.get(uri)!;
    const problems = await this.workspace.problemsOf(uri, inspection);
    const message = { uri, version, diagnostics: problems.map((problem) => toDiagnostic(uri, problem)) };
    const text = JSON.stringify(message);
    if (text === this.sent.get(uri)) return undefined;
    this.sent.set(uri, text);
    return this.connection.sendDiagnostics(message);
  }
}
