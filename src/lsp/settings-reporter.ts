// Shows what is wrong with a project's settings files.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { MessageType, ShowMessageNotification, type Connection } from "vscode-languageserver";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { SettingsProblems } from "./configuration.ts";
import { toDiagnostic } from "./convert.ts";
import { uriOf } from "./uri.ts";

export class SettingsReporter {
  private shown = new Map<string, Diagnostic[]>();

  constructor(private readonly connection: Connection) {}

  /** `problems` takes the place of all that was reported before. */
  report(problems: SettingsProblems[]): void {
    const current = new Map(problems.map(({ path, diagnostics }) => [path, diagnostics]));
    for (const path of new Set([...this.shown.keys(), ...current.keys()])) {
      const [before, now] = [this.shown.get(path) ?? [], current.get(path) ?? []];
      if (isDeepStrictEqual(before, now)) continue;
      const uri = uriOf(path);
      void this.connection.sendDiagnostics({ uri, diagnostics: now.map((each) => toDiagnostic(each, () => uri)) });
      if (before.length === 0) this.notify(path, now[0]!);
    }
    this.shown = current;
  }

  /** The file is seldom open, so its squiggles may go unseen. A notification can render Markdown, so it quotes nothing. */
  private notify(path: string, { range }: Diagnostic): void {
    const message = `${basename(path)} has an error on line ${range.start.line + 1}. Until it is mended, agentmeta uses only the valid settings.`;
    void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
  }
}
