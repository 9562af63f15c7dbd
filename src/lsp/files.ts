// The files as the user sees them: an open document's text, saved or not, and otherwise what is on disk.
import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { readImport } from "../node/import-reader.ts";
import { pathBelow } from "../node/paths.ts";
import { isRegularFile, readSource } from "../node/read-source.ts";
import type { ReadFile } from "../project/read-file.ts";
import { pathOf, uriOf } from "./uri.ts";

/** Differs whenever a file's text does. Undefined for a file that is not there. */
export type Version = string | undefined;

/** The version of each file that went into a result, by path. */
export type Versions = ReadonlyMap<string, Version>;

export class Files {
  private readonly open = new Map<string, { uri: string; version: Version }>();
  private edits = 0;
  private readonly imported = new Set<string>();
  /** What the disk last said. Many agents ask about the same files after one edit. */
  private readonly savedVersions = new Map<string, Version>();
  private readonly listings = new Map<string, string[]>();

  constructor(private readonly documents: TextDocuments<TextDocument>) {}

  /** To be called when a document has been opened, edited or closed. */
  update(uri: string): void {
    const path = pathOf(uri);
    if (path === undefined) return;
    if (this.documents.get(uri)) this.open.set(path, { uri, version: `edit ${++this.edits}` });
    else this.open.delete(path);
  }

  forgetDisk(): void {
    this.savedVersions.clear();
    this.listings.clear();
  }

  openDocument(path: string): TextDocument | undefined {
    const open = this.open.get(path);
    return open && this.documents.get(open.uri);
  }

  /** A client may not know a document by another spelling of its URI, so that of an open one is the client's own. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? uriOf(path);
  }

  readonly readImport: ReadFile = (given) => {
    const path = resolve(given);
    this.imported.add(path);
    // The version is noted first, so that a file which changes while it is read counts as changed.
    this.versionOf(path);
    return this.openDocument(path)?.getText() ?? withoutByteOrderMark(readImport(path));
  };

  /** Whether an import has ever looked for this file. */
  wasImported(path: string): boolean {
    return this.imported.has(path);
  }

  /** Undefined if the file cannot be read. */
  readSaved(path: string): string | undefined {
    try {
      const decoded = isRegularFile(path) ? readSource(path) : undefined;
      return decoded?.error ? undefined : withoutByteOrderMark(decoded?.text);
    } catch {
      return undefined;
    }
  }

  openPathsBelow(folder: string): string[] {
    return [...this.open.keys()].filter((path) => pathBelow(folder, path) !== undefined);
  }

  pathsIn(folder: string): string[] {
    if (!this.listings.has(folder)) this.listings.set(folder, list(folder));
    const open = [...this.open.keys()].filter((path) => dirname(path) === folder);
    return [...new Set([...this.listings.get(folder)!, ...open])];
  }

  versionOf(path: string): Version {
    const open = this.open.get(path);
    if (open) return open.version;
    if (!this.savedVersions.has(path)) this.savedVersions.set(path, savedVersionOf(path));
    return this.savedVersions.get(path);
  }

  versionsOf(paths: readonly string[]): Versions {
    return new Map(paths.map((path) => resolve(path)).map((path) => [path, this.versionOf(path)]));
  }

  areCurrent(versions: Versions): boolean {
    return [...versions].every(([path, version]) => this.versionOf(path) === version);
  }
}

/** Editors do not count it in their positions. */
const withoutByteOrderMark = (text: string | undefined): string | undefined => text?.replace(/^\uFEFF/, "");

function list(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

export function savedVersionOf(path: string): Version {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status && `${status.ino} ${status.ctimeMs} ${status.size}`;
  } catch {
    return undefined;
  }
}
