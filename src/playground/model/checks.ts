// Keeps a result for each of the workspace's files, and asks for a new one only when it may have changed.
import { NameIndex } from "../../rules/name-index.ts";
import { inSourceOrder, type Diagnostic } from "../../text/diagnostic.ts";
import type { Checker } from "../worker/checker.ts";
import { Disturbances } from "./disturbances.ts";
import { isExpected, type WorkFile } from "./file.ts";
import { failedResult, fileError, type Result } from "./result.ts";
import type { Workspace, WorkspaceChange } from "./workspace.ts";

/** A `Checker` at the other end of a message channel, which keeps the calls in order. */
export type RemoteChecker = {
  [Name in keyof Checker]: (...given: Parameters<Checker[Name]>) => Promise<ReturnType<Checker[Name]>>;
};

/** A host loads an agent file even if a search skips it. */
const needsResult = (file: WorkFile): boolean => file.origin !== "skipped" || isExpected(file);

export class Checks {
  private readonly results = new Map<WorkFile, Result>();
  private readonly outdated = new Set<WorkFile>();
  private readonly disturbances = new Disturbances();
  private conflicts: Map<WorkFile, Diagnostic[]> | undefined;
  private readonly listeners: ((file: WorkFile) => void)[] = [];
  /** It goes first, and gets details. */
  private shown: WorkFile | undefined;
  private underWay: WorkFile | undefined;
  private running: Promise<void> | undefined;

  constructor(
    private readonly workspace: Workspace,
    readonly checker: RemoteChecker,
  ) {
    workspace.subscribe((change) => this.note(change));
    this.note({ rewritten: [...workspace.files] });
  }

  /** The listener is given each file that has a new result. */
  subscribe(listener: (file: WorkFile) => void): void {
    this.listeners.push(listener);
  }

  show(file: WorkFile | undefined): void {
    this.shown = file;
    // A check that is under way was asked for without details.
    if (file && (!this.results.get(file)?.details || file === this.underWay)) this.request([file]);
  }

  /** The latest result, which may be out of date. */
  resultOf(file: WorkFile): Result | undefined {
    return this.results.get(file);
  }

  isCurrent(file: WorkFile): boolean {
    return this.results.has(file) && !this.outdated.has(file) && this.underWay !== file;
  }

  /** How many files wait for a result. */
  get backlog(): number {
    return this.outdated.size + (this.underWay && !this.outdated.has(this.underWay) ? 1 : 0);
  }

  async settled(): Promise<void> {
    while (this.running) await this.running;
  }

  /** Its own diagnostics, and those about names that an earlier file has taken. */
  diagnosticsOf(file: WorkFile): Diagnostic[] {
    const own = this.results.get(file)?.report.diagnostics ?? [];
    const conflicts = (this.conflicts ??= this.findConflicts()).get(file) ?? [];
    const all = conflicts.length > 0 ? [...own, ...conflicts].toSorted(inSourceOrder) : own;
    // They are left out only here, because to ignore a finding does not make a tool any safer to send.
    const ignored = file.settings?.ignore;
    return ignored ? all.filter(({ code }) => !ignored.includes(code)) : all;
  }

  private findConflicts(): Map<WorkFile, Diagnostic[]> {
    const { options } = this.workspace.session;
    const nameIndex = new NameIndex(options);
    const conflictsOf = (file: WorkFile): Diagnostic[] =>
      nameIndex.add(file.key, this.results.get(file)?.claims ?? []).map(({ diagnostic, owner }) => {
        if (!owner) return diagnostic;
        return { ...diagnostic, related: [{ message: "It is taken here.", range: owner.range, file: owner.path }] };
      });
    // No host loads a file that is not expected to hold a tool, but the registry lists it.
    const compared = this.workspace.files.filter(
      (file) => file.origin !== "example" && file.origin !== "skipped" && (isExpected(file) || options.registry),
    );
    return new Map(compared.map((file) => [file, conflictsOf(file)]));
  }

  private note({ rewritten = [], closed = [], session }: WorkspaceChange): void {
    if (rewritten.length + closed.length === 0 && !session?.options) return;
    const { workspace, results } = this;
    const texts = rewritten.map(({ saved: _saved, history: _history, ...text }) => text);
    const closedKeys = closed.map(({ key }) => key);
    void this.checker.update(workspace.session.options, texts, closedKeys);
    for (const file of closed) {
      results.delete(file);
      this.outdated.delete(file);
    }
    this.conflicts = undefined;

    const changed = new Set([...rewritten, ...closed].map(({ key }) => key));
    const disturbed = new Set(this.disturbances.forget());
    // What the file under way imports is not known yet.
    const isAffected = (file: WorkFile): boolean =>
      changed.has(file.key) ||
      disturbed.has(file) ||
      file === this.underWay ||
      (results.get(file)?.dependencies.some((path) => changed.has(path)) ?? false);
    const affected = session?.options ? workspace.files : workspace.files.filter(isAffected);
    this.request(affected.filter((file) => needsResult(file) || results.has(file) || file === this.shown));
  }

  private request(files: WorkFile[]): void {
    for (const file of files) this.outdated.add(file);
    // Waiting a turn lets the page say which file it shows.
    this.running ??= Promise.resolve().then(() => this.run());
  }

  private async run(): Promise<void> {
    for (let file = this.next(); file; file = this.next()) {
      this.outdated.delete(file);
      this.underWay = file;
      const result = await this.checker
        .check(file.key, { wantsDetails: file === this.shown, disturbed: this.disturbances.of(file) })
        .catch((error: unknown) => failedResult(fileError("internal-error", `The check failed: ${String(error)}`)));
      this.underWay = undefined;
      if (this.outdated.has(file) || !this.workspace.has(file)) continue;
      this.results.set(file, result);
      this.conflicts = undefined;
      for (const listener of this.listeners) listener(file);
    }
    this.running = undefined;
  }

  private next(): WorkFile | undefined {
    if (this.outdated.size === 0) {
      const disturbed = this.disturbances.learnFrom(this.results, this.workspace.session.options.host);
      for (const file of disturbed) this.outdated.add(file);
    }
    const [oldest] = this.outdated;
    return this.shown && this.outdated.has(this.shown) ? this.shown : oldest;
  }
}
