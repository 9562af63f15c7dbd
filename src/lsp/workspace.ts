// What is known of the open documents: their inspections, and the diagnostics to show.
import { basename, dirname, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { analyze, type Analysis } from "../analysis.ts";
import type { Settings } from "../rules/settings.ts";
import type { Inspection } from "../service/index.ts";
import { disturb, inspect } from "../service/inspect.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { Configuration, type SettingsProblems } from "./configuration.ts";
import type { UriOf } from "./convert.ts";
import { Files, type Versions } from "./files.ts";
import { Neighbours } from "./neighbours.ts";
import { concernsTools, isWorthChecking } from "./relevance.ts";
import { pathOf } from "./uri.ts";

interface Checked {
  inspection: Inspection;
  imports: Versions;
  /** False for ordinary Python. */
  isShown: boolean;
  /** Set if another file changes what this one imports. */
  disturbed?: { variables: string[]; inspection: Inspection };
}

export class Workspace {
  private configuration: Configuration;
  private readonly files: Files;
  private readonly checked = new Map<string, Checked>();
  private neighbours: Neighbours;

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly grammar: Grammar,
  ) {
    this.files = new Files(documents);
    this.configuration = new Configuration({}, this.files.readImport);
    this.neighbours = this.newNeighbours();
  }

  configure(editorSettings: Settings): void {
    this.configuration = new Configuration(editorSettings, this.files.readImport);
    this.checked.clear();
    this.neighbours = this.newNeighbours();
  }

  /** To be called when a document has been opened, edited or closed. Gives the documents that this may affect. */
  update(uri: string): string[] {
    this.files.update(uri);
    if (!this.documents.get(uri)) {
      this.checked.delete(uri);
      this.neighbours.forgetClosed();
    }
    // Not every client tells of changes on disk.
    this.files.forgetDisk();
    const hasNewSettings = this.reloadSettings();
    const path = pathOf(uri);
    const isUsed = path !== undefined && (this.neighbours.competes(path) || this.files.wasImported(path));
    return hasNewSettings || isUsed ? this.documents.keys() : [uri];
  }

  /** To be called when files have been saved, made or removed. */
  updateFromDisk(): void {
    this.files.forgetDisk();
    this.neighbours.forgetSearches();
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
    return this.neighbours.isBehind;
  }

  /** Reads one file that was put off, and gives the documents that must then be refreshed. */
  catchUp(): string[] {
    return this.neighbours.catchUp() ? this.documents.keys() : [];
  }

  /** Of the document and the files around it as they are now. Undefined if it is not open, or is ordinary Python. */
  inspectionOf(uri: string): Inspection | undefined {
    const [checked, path] = [this.checkedAlone(uri), pathOf(uri)];
    if (!checked || path === undefined) return checked?.inspection;
    const variables = this.neighbours.disturbancesOf(path, checked.inspection);
    if (variables.length === 0) return checked.inspection;
    if (!isDeepStrictEqual(variables, checked.disturbed?.variables))
      checked.disturbed = { variables, inspection: disturb(checked.inspection, variables) };
    return checked.disturbed!.inspection;
  }

  /** What `check` would report for the document, if it were saved. */
  diagnosticsOf(uri: string, inspection: Inspection): Diagnostic[] {
    const path = pathOf(uri);
    if (path === undefined) return inspection.report.diagnostics;
    if (this.configuration.isSkipped(path)) return [];
    const diagnostics = [...inspection.report.diagnostics, ...this.neighbours.duplicatesIn(path, inspection)];
    const fresh = this.configuration.withoutAccepted(path, inspection.source, diagnostics);
    return fresh.map((diagnostic) => withShortPaths(diagnostic, dirname(path), inspection.dependencies));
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

  /** As if no other file changed what it imports. */
  private checkedAlone(uri: string): Checked | undefined {
    const source = this.documents.get(uri)?.getText();
    if (source === undefined || !isWorthChecking(uri, source)) {
      this.checked.delete(uri);
      return undefined;
    }
    let checked = this.checked.get(uri);
    if (checked?.inspection.source !== source || !this.files.areCurrent(checked.imports)) {
      checked = this.check(uri, source, checked);
      this.checked.set(uri, checked);
    }
    return checked.isShown ? checked : undefined;
  }

  private check(uri: string, source: string, earlier: Checked | undefined): Checked {
    const path = pathOf(uri);
    const options =
      path === undefined
        ? { ...this.configuration.editorSettings, filename: basename(uri) }
        : this.configuration.optionsFor(path);
    const inspection = inspect(this.grammar, source, options);
    return {
      inspection,
      imports: this.files.versionsOf(inspection.dependencies),
      isShown: concernsTools(uri, inspection, earlier?.isShown ?? false),
    };
  }

  private newNeighbours(): Neighbours {
    return new Neighbours(this.configuration, this.files, (path) => {
      try {
        return this.analyzeNeighbour(path);
      } catch {
        // It must not cost the open file its diagnostics. The error is logged when that file is opened.
        return undefined;
      }
    });
  }

  /** A file that is not open is only evaluated, since nobody will see its diagnostics. */
  private analyzeNeighbour(path: string): Analysis | undefined {
    const document = this.files.openDocument(path);
    if (document) return this.checkedAlone(document.uri)?.inspection.analysis;
    const source = this.files.readSaved(path);
    if (source === undefined || !isWorthChecking(path, source)) return undefined;
    return analyze(this.grammar, source, { ...this.configuration.optionsFor(path), isCheck: false, skipsRules: true });
  }
}

/** A message names an imported file by its whole path, which would push the rest out of sight. */
function withShortPaths(diagnostic: Diagnostic, folder: string, imported: readonly string[]): Diagnostic {
  let { message } = diagnostic;
  for (const path of imported) message = message.replaceAll(path, () => relative(folder, path));
  return { ...diagnostic, message };
}
