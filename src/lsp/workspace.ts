// What is known of the open documents, and of the folders that they lie in.
import { basename, dirname, join, resolve } from "node:path";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { mayHoldDeclarations } from "../agent/relevance.ts";
import { isPythonFile } from "../project/file-choice.ts";
import type { CheckOptions } from "../rules/options.ts";
import type { Settings } from "../rules/settings.ts";
import { duplicatesAmong, type Inspection, type Inspector } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { Configuration, type SettingsProblems } from "./configuration.ts";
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
  private configuration = new Configuration({});
  private readonly files: Files;
  private readonly checked = new Map<string, Checked>();
  private readonly folders = new Map<string, Folder>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly inspect: Inspector,
  ) {
    this.files = new Files(documents);
  }

  configure(editorSettings: Settings): void {
    this.configuration = new Configuration(editorSettings);
    this.checked.clear();
    this.folders.clear();
  }

  /** To be called when a document has been opened, edited or closed. Gives the documents that this may affect. */
  update(uri: string): string[] {
    this.files.update(uri);
    if (!this.documents.get(uri)) this.forget(uri);
    // Not every client tells of changes on disk.
    const hasNewSettings = this.lookAtDisk();
    const path = pathOf(uri);
    const isUsed = path !== undefined && (this.competes(path) || this.files.wasImported(path));
    return hasNewSettings || isUsed ? this.documents.keys() : [uri];
  }

  /** True if the settings have changed. */
  lookAtDisk(): boolean {
    this.files.forgetDisk();
    if (this.configuration.isCurrent) return false;
    this.configure(this.configuration.editorSettings);
    return true;
  }

  get baselinePaths(): string[] {
    return this.configuration.baselinePaths;
  }

  /** Only of the settings that govern an open file with tools. */
  get settingsProblems(): SettingsProblems[] {
    const paths = [...this.checked].flatMap(([uri, { isShown }]) => (isShown && pathOf(uri)) || []);
    return paths.flatMap((path) => this.configuration.problemsFor(path) ?? []);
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

  /** What `check` would report for the document, if it were saved. */
  diagnosticsOf(uri: string, inspection: Inspection): Diagnostic[] {
    const path = pathOf(uri);
    if (path === undefined) return inspection.report.diagnostics;
    if (this.configuration.isSkipped(path)) return [];
    const diagnostics = [...inspection.report.diagnostics, ...this.duplicatesIn(path, inspection)];
    return this.configuration.withoutAccepted(path, inspection.source, diagnostics);
  }

  urisFrom(uri: string): UriOf {
    return (file) => (file === undefined ? uri : this.files.uriOf(resolve(file)));
  }

  private forget(uri: string): void {
    this.checked.delete(uri);
    for (const path of this.folders.keys()) if (this.files.openPathsIn(path).length === 0) this.folders.delete(path);
  }

  private check(uri: string, source: string, earlier: Checked | undefined): Checked {
    const path = pathOf(uri);
    const options =
      path === undefined ? { ...this.configuration.editorSettings, filename: basename(uri) } : this.optionsFor(path);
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
    return { ...this.configuration.optionsFor(path), readFile: this.files.readImport };
  }

  /** Whether the file's names must be its own. Hosts pass over a file of another name, but the registry lists it. */
  private competes(path: string): boolean {
    const isListed =
      isNamedLikeAgent(path) || (isPythonFile(path) && this.configuration.optionsFor(path).registry === true);
    return isListed && !this.configuration.isSkipped(path);
  }

  private duplicatesIn(path: string, { claims, options }: Inspection): Diagnostic[] {
    if (claims.length === 0 || !this.competes(path)) return [];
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
    if (!this.competes(path)) return undefined;
    const document = this.files.openDocument(path);
    if (document) return this.inspectionOf(document.uri);
    const source = this.files.readSaved(path);
    return source === undefined ? undefined : this.inspect(source, this.optionsFor(path));
  }
}
