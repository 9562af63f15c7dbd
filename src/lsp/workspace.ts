// What is known of the open documents, and of the folders that they lie in.
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import type { CheckOptions } from "../rules/options.ts";
import { duplicatesAmong, type Inspection, type Inspector } from "../service/index.ts";
import type { Problem } from "./convert.ts";
import { Folder } from "./folder.ts";

const pathOf = (uri: string): string | undefined => (uri.startsWith("file:///") ? fileURLToPath(uri) : undefined);
const folderOf = (uri: string): string | undefined => pathOf(uri) && dirname(pathOf(uri)!);
const nameOf = (uri: string): string => basename(pathOf(uri) ?? uri);

/** An agent file has one of these, so that most Python files need not be analyzed at all. */
const MAY_BE_AGENT = /BasicAgent|__manifest__|\bperform\b/;

export class Workspace {
  private options: CheckOptions = {};
  private readonly inspections = new Map<string, Inspection>();
  private readonly folders = new Map<string, Folder>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly inspect: Inspector,
  ) {}

  configure(options: CheckOptions): void {
    this.options = options;
    this.inspections.clear();
    this.folders.clear();
  }

  forget(uri: string): void {
    this.inspections.delete(uri);
    if (this.besides(uri).length === 0) this.folders.delete(folderOf(uri) ?? "");
  }

  /** The other open documents of the same folder. */
  besides(uri: string): string[] {
    const folder = folderOf(uri);
    return this.documents.keys().filter((other) => other !== uri && folder !== undefined && folderOf(other) === folder);
  }

  /** Of the document as it is now. Undefined if it is not open, or is not an agent file. */
  inspectionOf(uri: string): Inspection | undefined {
    const source = this.documents.get(uri)?.getText();
    if (source === undefined || !MAY_BE_AGENT.test(source)) return undefined;
    let inspection = this.inspections.get(uri);
    if (inspection?.source !== source) {
      inspection = this.inspect(source, { ...this.options, filename: nameOf(uri) }, inspection);
      this.inspections.set(uri, inspection);
    }
    return inspection.isAgentFile ? inspection : undefined;
  }

  async problemsOf(uri: string, { report, claims }: Inspection): Promise<Problem[]> {
    const own = report.diagnostics.map((diagnostic) => ({ diagnostic }));
    const path = folderOf(uri);
    // Hosts pass over a file of another name, such as a copy kept as a draft.
    if (path === undefined || claims.length === 0 || !isNamedLikeAgent(nameOf(uri))) return own;
    const open = this.besides(uri).filter((other) => isNamedLikeAgent(nameOf(other)));
    const openNames = new Set([uri, ...open].map(nameOf));
    const neighbours = [
      ...open.map((other) => ({ name: nameOf(other), claims: this.inspectionOf(other)?.claims ?? [] })),
      ...(await this.folderAt(path).read((name) => openNames.has(name))),
    ];
    const clashes = duplicatesAmong({ name: nameOf(uri), claims }, neighbours, this.options).map(
      ({ diagnostic, other }) => ({
        diagnostic,
        other: other && { uri: pathToFileURL(join(path, other.name)).href, range: other.range },
      }),
    );
    return [...own, ...clashes];
  }

  private folderAt(path: string): Folder {
    const folder = this.folders.get(path) ?? new Folder(path, (source) => this.inspect(source, this.options).claims);
    this.folders.set(path, folder);
    return folder;
  }
}
