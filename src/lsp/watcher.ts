// Asks the client to tell of files that change on disk.
import { basename } from "node:path";
import { DidChangeWatchedFilesNotification, type Connection } from "vscode-languageserver";
import { SETTINGS_FILES } from "../project/settings-file.ts";

const PYTHON_FILES = ["*.py", "*.py.card", "*.py.stub"];

export class Watcher {
  /** Glob patterns for the names of files, in any folder. */
  private readonly watched = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** Only for a client that offers to watch. Until then, nothing is asked of it. */
  start(): void {
    this.watch([...PYTHON_FILES, ...SETTINGS_FILES]);
  }

  /** A baseline may have any name, which is known only once the settings have been read. */
  watchBaselines(paths: string[]): void {
    // Patterns have no escapes, but `?` matches any character.
    if (this.watched.size > 0) this.watch(paths.map((path) => basename(path).replace(/[*[\]{}]/g, "?")));
  }

  private watch(names: string[]): void {
    const added = names.filter((name) => !this.watched.has(name));
    if (added.length === 0) return;
    for (const name of added) this.watched.add(name);
    const watchers = added.map((name) => ({ globPattern: `**/${name}` }));
    this.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch((error: unknown) => this.connection.console.warn(`Files on disk are not watched: ${String(error)}`));
  }
}
