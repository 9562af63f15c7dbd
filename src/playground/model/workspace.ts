// The page's files, drafts and preferences. All else on the page follows from these.
import { inPythonOrder } from "../../agent/host-files.ts";
import type { HostName } from "../../agent/hosts.ts";
import type { SkipReason } from "../../project/file-choice.ts";
import type { PythonVersion } from "../../syntax/scan/version.ts";
import type { Json } from "../../tool/json.ts";
import type { Provider } from "../../tool/providers.ts";
import { isEdited, startWork, suggestName, type Source, type WorkFile } from "./file.ts";
import { withLf } from "./line-ends.ts";
import { rootOf } from "./tree.ts";

export interface Options {
  /** With none, a tool is judged for the provider whose form it has, and an agent is shown in OpenAI's. */
  provider?: Provider | undefined;
  registry: boolean;
  host: HostName;
  /** In place of the host's own. */
  pythonVersion?: PythonVersion | undefined;
}

/** A file or folder that a search left out. */
export interface Skipped {
  path: string;
  reason: SkipReason;
}

/** What belongs to no one file. */
export interface Session {
  options: Options;
  /** In place of the system's. */
  theme?: "light" | "dark" | undefined;
  /** The key of the file that was last in the editor, unless the list was shown after it. */
  lastShown?: string | undefined;
  skipped: Skipped[];
}

/** What one pick or drop brought. */
export interface Opening {
  sources: Source[];
  skipped: Skipped[];
  /** Those that a folder's settings give. */
  options?: Partial<Options>;
}

export interface WorkspaceChange {
  /** Added, or with a new draft. */
  rewritten?: WorkFile[];
  saved?: WorkFile[];
  closed?: WorkFile[];
  session?: Partial<Session>;
}

const FRESH_SESSION: Session = { options: { registry: false, host: "brainstem" }, skipped: [] };

export class Workspace {
  private readonly byKey = new Map<string, WorkFile>();
  private readonly listeners: ((change: WorkspaceChange) => void)[] = [];
  private sorted: WorkFile[] | undefined;

  constructor(public session: Session = FRESH_SESSION) {}

  subscribe(listener: (change: WorkspaceChange) => void): void {
    this.listeners.push(listener);
  }

  /** In the order in which the command takes them. */
  get files(): readonly WorkFile[] {
    return (this.sorted ??= [...this.byKey.values()].toSorted((a, b) => inPythonOrder(a.key, b.key)));
  }

  get(key: string): WorkFile | undefined {
    return this.byKey.get(key);
  }

  has(file: WorkFile): boolean {
    return this.get(file.key) === file;
  }

  update(changes: Partial<Session>): void {
    this.session = { ...this.session, ...changes };
    this.announce({ session: changes });
  }

  /** Takes in files that were stored, with their work. Two tabs may have stored the same key. */
  restore(files: WorkFile[]): WorkFile[] {
    const restored = files.map((file) => this.put({ ...file, key: this.freeKey(file.key) }));
    this.announce({ rewritten: restored });
    return restored;
  }

  /**
   * Adds files to those that are open, and gives the file that stands for each. One that is open already keeps its
   * draft. A folder that is opened again replaces its earlier files, except the edited ones.
   */
  open({ sources, skipped, options = {} }: Opening): WorkFile[] {
    const unclaimed = new Set(this.files.filter(({ origin }) => origin !== "example"));
    const known = sources.map((source) => {
      const same = this.withPath(source.path).find((file) => unclaimed.has(file) && isSameFile(file, source));
      if (same) unclaimed.delete(same);
      return same;
    });
    const roots = new Set([...sources, ...skipped].map(({ path }) => rootOf(path)).filter(Boolean));
    const outdated = [...unclaimed].filter((file) => roots.has(rootOf(file.path)));
    this.close(outdated.filter((file) => !isEdited(file)));

    // The folder's settings may have changed, even for a file that has not.
    const files = sources.map((source, index) =>
      Object.assign(known[index] ?? this.add(source), { origin: source.origin, settings: source.settings }),
    );
    this.announce({ rewritten: files });
    if (Object.keys(options).length > 0) this.update({ options: { ...this.session.options, ...options } });
    this.update({ skipped: [...this.session.skipped.filter(({ path }) => !roots.has(rootOf(path))), ...skipped] });
    return files;
  }

  openExample(path: string, original: string): WorkFile {
    const key = exampleKey(path);
    return this.get(key) ?? this.restore([startWork({ path, origin: "example", original }, key)])[0]!;
  }

  /** A file that is not on the disk, named after its text. */
  create(draft = ""): WorkFile {
    const path = suggestName(draft);
    return this.restore([{ ...startWork({ path, origin: "new", original: "" }, path), draft: withLf(draft) }])[0]!;
  }

  /** Gives the file that takes its place, with the same draft and history. */
  rename(file: WorkFile, path: string): WorkFile {
    if (path === file.path) return file;
    this.close([file]);
    return this.restore([{ ...file, path, key: path }])[0]!;
  }

  edit(file: WorkFile, draft: string, history?: Json): void {
    Object.assign(file, { draft, history });
    this.announce({ rewritten: [file] });
  }

  markSaved(file: WorkFile, text: string): void {
    file.saved = text;
    this.announce({ saved: [file] });
  }

  close(files: WorkFile[]): void {
    for (const { key } of files) this.byKey.delete(key);
    this.sorted = undefined;
    this.announce({ closed: files });
  }

  private withPath(path: string): WorkFile[] {
    const files: WorkFile[] = [];
    for (let copy = 1, file; (file = this.get(numbered(path, copy))); copy++) files.push(file);
    return files;
  }

  private freeKey(wanted: string): string {
    return numbered(wanted, this.withPath(wanted).length + 1);
  }

  private add(source: Source): WorkFile {
    return this.put(startWork(source, this.freeKey(source.path)));
  }

  private put(file: WorkFile): WorkFile {
    this.byKey.set(file.key, file);
    this.sorted = undefined;
    return file;
  }

  private announce(change: WorkspaceChange): void {
    for (const listener of this.listeners) listener(change);
  }
}

export const exampleKey = (path: string): string => `${path} (example)`;

const numbered = (path: string, copy: number): string => (copy === 1 ? path : `${path} (${copy})`);

/** Whether a source is an open file again, as that was opened or as it was saved. */
function isSameFile(file: WorkFile, source: Source): boolean {
  if (file.readError?.message === source.readError?.message && file.original === source.original) return true;
  return !source.readError && file.saved !== "" && file.saved === withLf(source.original);
}
