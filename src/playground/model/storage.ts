// Keeps the workspace between visits. docs/playground.md describes the stored records.
import type { Diagnostic } from "../../text/diagnostic.ts";
import type { Json } from "../../tool/json.ts";
import { isEdited, type FileSettings, type Origin, type WorkFile } from "./file.ts";
import { withLf } from "./line-ends.ts";
import { Workspace, type Session, type WorkspaceChange } from "./workspace.ts";

const FORMAT_VERSION = 1;
const SESSION_ID = "session";

/** `saved` and `draft` are left out where they equal the text before them. */
interface FileRecord {
  version: typeof FORMAT_VERSION;
  key: string;
  path: string;
  origin: Origin;
  settings?: FileSettings | undefined;
  original: string;
  readError?: Diagnostic | undefined;
  saved?: string | undefined;
  draft?: string | undefined;
  history?: Json | undefined;
}

type SessionRecord = Session & { version: typeof FORMAT_VERSION };

/** Records by their ids. Either method rejects if the browser refuses. */
export interface Database {
  read(): Promise<[id: string, record: unknown][]>;
  /** Does all of it or none. A record that is undefined is deleted. */
  write(records: Map<string, object | undefined>): Promise<void>;
}

function toRecord({ key, path, origin, settings, original, readError, saved, draft, history }: WorkFile): FileRecord {
  return {
    version: FORMAT_VERSION,
    key,
    path,
    origin,
    settings,
    original,
    readError,
    saved: saved === withLf(original) ? undefined : saved,
    draft: draft === saved ? undefined : draft,
    history,
  };
}

function withoutVersion<T extends { version: number }>(record: T): Omit<T, "version"> {
  const { version: _version, ...rest } = record;
  return rest;
}

function fromRecord(stored: FileRecord): WorkFile {
  const record = withoutVersion(stored);
  const saved = record.saved ?? withLf(record.original);
  return { ...record, saved, draft: record.draft ?? saved };
}

/** An example that was only looked at would hide the next release's. */
const isWorthStoring = (file: WorkFile): boolean => file.origin !== "example" || file.draft !== file.original;

export class Storage {
  /** `newer` means that a later release stored the data, which is then left as it is. */
  state: "working" | "refused" | "newer" = "working";
  onStateChange: (() => void) | undefined;
  private readonly ids = new Map<WorkFile, string>();
  /** Each file that is not stored as it is now, with its latest change. */
  private readonly unwritten = new Map<WorkFile, WorkspaceChange>();
  private isSessionUnwritten = false;
  private writing: Promise<void> | undefined;

  private constructor(
    private readonly database: Database,
    readonly workspace: Workspace,
  ) {}

  /** Gives the stored workspace, or an empty one, and stores each change to it from then on. */
  static async open(database: Database): Promise<Storage> {
    const entries = await database.read().catch(() => undefined);
    const isNewer = entries?.some(([, record]) => (record as FileRecord).version !== FORMAT_VERSION);
    const records = new Map(isNewer ? [] : entries);
    const session = records.get(SESSION_ID) as SessionRecord | undefined;
    const storage = new Storage(database, new Workspace(session && withoutVersion(session)));
    records.delete(SESSION_ID);
    const files = storage.workspace.restore([...records.values()].map((record) => fromRecord(record as FileRecord)));
    [...records.keys()].forEach((id, index) => storage.ids.set(files[index]!, id));
    if (!entries) storage.state = "refused";
    if (isNewer) storage.state = "newer";
    storage.workspace.subscribe((change) => storage.note(change));
    return storage;
  }

  /** Whether leaving the page now would lose an edit. */
  get isWorkAtRisk(): boolean {
    return [...this.unwritten.keys()].some((file) => this.workspace.has(file) && isEdited(file));
  }

  /** Resolves once the changes so far are stored, or refused. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private note(change: WorkspaceChange): void {
    const { rewritten = [], saved = [], closed = [], session } = change;
    for (const file of [...rewritten, ...saved, ...closed]) this.unwritten.set(file, change);
    this.isSessionUnwritten ||= session !== undefined;
    if (this.state === "newer") return;
    // Waiting a turn lets the steps of one action be written together.
    this.writing ??= Promise.resolve().then(() => this.writeAll());
  }

  private async writeAll(): Promise<void> {
    try {
      while (this.unwritten.size > 0 || this.isSessionUnwritten) await this.writeOnce();
      this.state = "working";
    } catch {
      this.state = "refused";
    }
    this.writing = undefined;
    this.onStateChange?.();
  }

  /** Each version of a file gets an id of its own, so that two tabs that edit one file overwrite neither's work. */
  private async writeOnce(): Promise<void> {
    const { workspace, ids, unwritten } = this;
    const { session } = workspace;
    const records = new Map<string, object | undefined>();
    const writes = [...unwritten].map(([file, change]) => ({ file, change, id: newId() }));
    for (const { file, id } of writes) {
      if (ids.has(file)) records.set(ids.get(file)!, undefined);
      if (workspace.has(file) && isWorthStoring(file)) records.set(id, toRecord(file));
    }
    if (this.isSessionUnwritten) records.set(SESSION_ID, { ...session, version: FORMAT_VERSION });
    await this.database.write(records);

    this.isSessionUnwritten = session !== workspace.session;
    for (const { file, change, id } of writes) {
      if (records.has(id)) ids.set(file, id);
      else ids.delete(file);
      if (unwritten.get(file) === change) unwritten.delete(file);
    }
  }
}

const newId = (): string => `file:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
