// What is known of the open documents: their inspections, and the diagnostics to show.
import { basename, resolve } from "node:path";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { mayHoldDeclarations } from "../agent/relevance.ts";
import type { CheckOptions } from "../rules/options.ts";
import type { Settings } from "../rules/settings.ts";
import type { Inspection, Inspector } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { Configuration, type SettingsProblems } from "./configuration.ts";
import type { UriOf } from "./convert.ts";
import { Duplicates } from "./duplicates.ts";
import { Files, type Versions } from "./files.ts";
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
  private duplicates: Duplicates;

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly inspect: Inspector,
  ) {
    this.files = new Files(documents);
    this.duplicates = this.newDuplicates();
  }

  configure(editorSettings: Settings): void {
    this.configuration = new Configuration(editorSettings);
    this.checked.clear();
    this.duplicates = this.newDuplicates();
  }

  /** To be called when a document has been opened, edited or closed. Gives the documents that this may affect. */
  update(uri: string): string[] {
    this.files.update(uri);
    if (!this.documents.get(uri)) {
      this.checked.delete(uri);
      this.duplicates.forgetClosed();
    }
    // Not every client tells of changes on disk.
    this.files.forgetDisk();
    const hasNewSettings = this.reloadSettings();
    const path = pathOf(uri);
    const isUsed = path !== undefined && (this.duplicates.competes(path) || this.files.wasImported(path));
    return hasNewSettings || isUsed ? this.documents.keys() : [uri];
  }

  /** To be called when files have been saved, made or removed. */
  updateFromDisk(): void {
    this.files.forgetDisk();
    this.duplicates.forgetSearches();
    this.reloadSettings();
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
    return this.duplicates.isBehind;
  }

  /** Reads one file that was put off, and gives the documents that must then be refreshed. */
  catchUp(): string[] {
    return this.duplicates.catchUp() ? this.documents.keys() : [];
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
    const diagnostics = [...inspection.report.diagnostics, ...this.duplicates.in(path, inspection)];
    return this.configuration.withoutAccepted(path, inspection.source, diagnostics);
  }

  urisFrom(uri: string): UriOf {
    return (file) => (file === undefined ? uri : this.files.uriOf(resolve(file)));
  }

  /** True if they had changed. */
  private reloadSettings(): boolean {
    if (this.configuration.isCurrent) return false;
    this.configure(this.configuration.editorSettings);
    return true;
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

  private newDuplicates(): Duplicates {
    return new Duplicates(this.configuration, this.files, (path) => this.inspectFile(path));
  }

  private inspectFile(path: string): Inspection | undefined {
    const document = this.files.openDocument(path);
    if (document) return this.inspectionOf(document.uri);
    const source = this.files.readSaved(path);
    return source !== undefined && mayHoldDeclarations(source)
      ? this.inspect(source, this.optionsFor(path))
      : undefined;
  }
}
