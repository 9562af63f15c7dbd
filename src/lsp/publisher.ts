// Sends diagnostics. Edits that arrive while it works are answered together, for the latest text.
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Connection, TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { toDiagnostic } from "./convert.ts";
import type { Workspace } from "./workspace.ts";

export class Publisher {
  private due = new Set<string>();
  /** What each agent file was last sent. Nothing at all is sent about other files. */
  private readonly sent = new Map<string, string>();
  private isWorking = false;

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly workspace: Workspace,
    /** Called whenever no document is waiting any more. */
    private readonly onRefreshed: () => void,
  ) {}

  refresh(uris: string[]): void {
    for (const uri of uris) this.due.add(uri);
    if (!this.isWorking) void this.work();
  }

  /** For the document that the user is typing in. */
  refreshFirst(uri: string): void {
    this.due = new Set([uri, ...this.due]);
    this.refresh([]);
  }

  /** One file at a time, so that messages are read in between. */
  private async work(): Promise<void> {
    this.isWorking = true;
    await setImmediate();
    while (this.due.size > 0 || this.workspace.isBehind) {
      const [uri] = this.due;
      try {
        if (uri === undefined) this.refresh(this.workspace.catchUp());
        else await this.publish(uri);
        if (uri !== undefined && this.due.size === 0) this.onRefreshed();
      } catch (error) {
        this.connection.console.error(`Could not check ${uri ?? "a saved file"}: ${String(error)}`);
      }
      // A message takes several turns of the event loop to arrive, and no file should be checked in each of them.
      await setTimeout();
    }
    this.isWorking = false;
  }

  private async publish(uri: string): Promise<void> {
    this.due.delete(uri);
    const inspection = this.workspace.inspectionOf(uri);
    if (!inspection) {
      if (this.sent.delete(uri)) await this.connection.sendDiagnostics({ uri, diagnostics: [] });
      return;
    }
    const uriOf = this.workspace.urisFrom(uri);
    const diagnostics = this.workspace.diagnosticsOf(uri, inspection).map((each) => toDiagnostic(each, uriOf));
    const message = { uri, version: this.documents.get(uri)!.version, diagnostics };
    const text = JSON.stringify(message);
    if (text === this.sent.get(uri)) return;
    this.sent.set(uri, text);
    await this.connection.sendDiagnostics(message);
  }
}
