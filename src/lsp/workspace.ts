// What is known of the open documents, and of the folders that they lie in.
import { basename, dirname, join, resolve } from "node:path";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { mayHoldDeclarations } from "../agent/relevance.ts";
import type { CheckOptions } from "../rules/options.ts";
import { duplicatesAmong, type Inspection, type Inspector } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { UriOf } from "./convert.ts";
import { Files, type Versions } from "./files.ts";
import { Folder } from "./folder.ts";
import { pathOf } from "./uri.ts";

interface Checked {
  inspection: Inspection;
  imports: Versions;
  /** False for ordinary Python. */
  isShown: boolean;
}

export class Workspace {
  private options: CheckOptions = {};
  private readonly files: Files;
  private readonly checked = new Map<string, Checked>();
  private readonly folders = new Map<string, Folder>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly inspect: Inspector,
  ) {
    this.files = new Files(documents);
  }

  configure(options: CheckOptions): void {
    this.options = options;
    this.checked.clear();
    this.folders.clear();
  }

  /** To be called when a document has been opened, edited or closed. */
  update(uri: string): void {
    this.files.update(uri);
    // Not every client tells of changes on disk.
    this.forgetDisk();
    if (this.documents.get(uri)) return;
    this.checked.delete(uri);
    for (const path of this.folders.keys()) if (this.files.openPathsIn(path).length === 0) this.folders.delete(path);
  }

  forgetDisk(): void {
    this.files.forgetDisk();
  }

  /** The other open documents whose diagnostics may depend on this one. */
  affectedBy(uri: string): string[] {
    const path = pathOf(uri);
    const isUsed = path !== undefined && (isNamedLikeAgent(path) || this.files.wasImported(path));
    return isUsed ? this.documents.keys().filter((other) => other !== uri) : [];
  }

  /** Whether `catchUp` has work to do. */
  get isBehind(): boolean {
    return [...this.folders.values()].some((folder) => folder.isBehind);
  }

  /** Reads one file whose imports have changed, and gives the documents that must then be refreshed. */
  catchUp(): string[] {
    const folder = [...this.folders.values()].find((each) => each.isBehind);
    return folder?.catchUp() ? this.documents.keys() : [];
  }

  /** Of the document and its imports as they are now. Undefined if it is not open, or is ordinary Python. */
  inspectionOf(uri: string): Inspection | undefined {
    const source = this.documents.get(uri)?.getText();
    if (source === undefined || !mayHoldDeclarations(source)) {
      this.checked.delete(uri);
      return undefined;
    }
    let checked = this.checked.get(uri);
    if (checked?.inspection.source !== source || !this.files.areCurrent(checked.imports)) {
      checked = this.check(uri, source, checked);
      this.checked.set(uri, checked);
    }
    return checked.isShown ? checked.inspection : undefined;
  }

  diagnosticsOf(uri: string, inspection: Inspection): Diagnostic[] {
    const path = pathOf(uri);
    return [...inspection.report.diagnostics, ...(path === undefined ? [] : this.duplicatesIn(path, inspection))];
  }

  urisFrom(uri: string): UriOf {
    return (file) => (file === undefined ? uri : this.files.uriOf(resolve(file)));
  }

  private check(uri: string, source: string, earlier: Checked | undefined): Checked {
    const path = pathOf(uri);
    const options = path === undefined ? { ...this.options, filename: basename(uri) } : this.optionsFor(path);
    const inspection = this.inspect(source, options, earlier?.inspection);
    // A half-typed line may hide the file's only tool, just when completion is wanted.
    const isHalfTyped = inspection.report.diagnostics.some(({ code }) => code === "syntax-error");
    return {
      inspection,
      imports: this.files.versionsOf(inspection.dependencies),
      isShown: inspection.isAgentFile || (isHalfTyped && earlier?.isShown === true),
    };
  }

  private optionsFor(path: string): CheckOptions {
    return { ...this.options, filename: path, readFile: this.files.readImport };
  }

  private duplicatesIn(path: string, { claims, options }: Inspection): Diagnostic[] {
    // Hosts pass over a file of another name, such as a copy kept as a draft.
    if (claims.length === 0 || !isNamedLikeAgent(path)) return [];
    const folder = dirname(path);
    const neighbours = this.folderAt(folder).neighboursOf(path);
    return duplicatesAmong({ name: basename(path), claims }, neighbours, options).map(({ diagnostic, other }) => {
      if (!other) return diagnostic;
      const note = { message: "It is also used here.", range: other.range, file: join(folder, other.name) };
      return { ...diagnostic, related: [note] };
    });
  }

  private folderAt(path: string): Folder {
    const folder = this.folders.get(path) ?? new Folder(path, this.files, (file) => this.inspectFile(file));
    this.folders.set(path, folder);
    return folder;
  }

  private inspectFile(path: string): Inspection | undefined {
    const document = this.files.openDocument(path);
    if (document) return this.inspectionOf(document.uri);
    const source = this.files.readSaved(path);
    return source === undefined ? undefined : this.inspect(source, this.optionsFor(path));
  }
}
