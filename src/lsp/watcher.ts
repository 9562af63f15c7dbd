// Asks the client to tell of files that change on disk.
import { DidChangeWatchedFilesNotification, type Connection } from "vscode-languageserver";

export class Watcher {
  private readonly watched = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** `names` are glob patterns for the names of files, in any folder. Each is registered once. */
  watch(names: readonly string[]): void {
    const added = names.filter((name) => !this.watched.has(name));
    if (added.length === 0) return;
    for (const name of added) this.watched.add(name);
    const watchers = added.map((name) => ({ globPattern: `**/${name}` }));
    this.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch((error: unknown) => this.connection.console.warn(`Files on disk are not watched: ${String(error)}`));
  }
}
