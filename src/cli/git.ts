// A git revision, as far as it differs from the files on disk.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathBelow } from "../node/paths.ts";
import { decodeBytes, describeFailure, isRegularFile, readSource } from "../node/read-source.ts";
import type { ReadFile } from "../project/read-file.ts";
import type { Decoded } from "../text/encoding.ts";

/** Undefined if git says no without giving a reason. */
function git(folder: string, words: string[], input = ""): Buffer | undefined {
  // A hook in a linked work tree has GIT_DIR alone, which would make git take `folder` for the root.
  const env = process.env.GIT_WORK_TREE ? process.env : { ...process.env, GIT_DIR: undefined };
  const { error, status, stdout, stderr } = spawnSync("git", words, { cwd: folder, env, input, maxBuffer: Infinity });
  if (error) throw new Error(`--since needs git, which cannot be run: ${describeFailure(error)}`);
  if (status === 0) return stdout;
  const [reason] = stderr.toString().split("\n");
  if (reason) throw new Error(`--since cannot read the history of ${folder}: ${reason.replace(/^fatal: /, "")}`);
  return undefined;
}

const lineOf = (output: Buffer | undefined): string | undefined => output?.toString().replace(/\n$/, "");

const recordsIn = (output: Buffer | undefined): string[] => output?.toString().split("\0").slice(0, -1) ?? [];

const LINK_MODE = "120000";

function nearestFolder(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : nearestFolder(dirname(path));
}

/** As git gives the root. The path may be gone. */
function withoutLinks(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(withoutLinks(dirname(resolve(path))), basename(path));
}

/** Its methods take paths as the user gives them. A *name* is a path from the repository's root, as git gives it. */
export class Revision {
  private readonly root: string;
  private readonly commit: string;
  private readonly names = new Set<string>();
  private readonly links = new Set<string>();
  private readonly changedNames: Set<string>;
  private readonly blobs = new Map<string, Uint8Array | undefined>();
  private readonly folderNames = new Map<string, string | undefined>();
  /** Many files ask after the same imports. */
  private readonly verdicts = new Map<string, boolean>();

  /** `path` says which repository is meant. */
  constructor(reference: string, path: string) {
    const root = (this.root = lineOf(git(nearestFolder(path), ["rev-parse", "--show-toplevel"]))!);
    const named = lineOf(git(root, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${reference}^{commit}`]));
    if (!named) throw new Error(`git knows no revision ${reference}. In a shallow clone, fetch it first.`);
    // What another branch has gained since the two parted is no change of this one.
    this.commit = lineOf(git(root, ["merge-base", named, "HEAD"])) ?? named;
    for (const record of recordsIn(git(root, ["ls-tree", "-r", "-z", this.commit]))) {
      const name = record.slice(record.indexOf("\t") + 1);
      this.names.add(name);
      if (record.startsWith(LINK_MODE)) this.links.add(name);
    }
    this.changedNames = new Set(recordsIn(git(root, ["diff", "-z", "--name-only", "--no-renames", this.commit, "--"])));
  }

  /** Whether the file is new, gone or different. A link has changed also if its target has. */
  hasChanged(path: string): boolean {
    if (!this.verdicts.has(path)) this.verdicts.set(path, this.differs(path));
    return this.verdicts.get(path)!;
  }

  /** The files that the revision has in `folder` and the disk has not, as paths below that folder. */
  removedBelow(folder: string): string[] {
    const start = withoutLinks(folder);
    return [...this.changedNames].flatMap((name) => {
      const path = join(this.root, name);
      return this.names.has(name) && !existsSync(path) ? (pathBelow(start, path) ?? []) : [];
    });
  }

  /** Fetches many files with one call of git, ahead of `read`. */
  load(paths: string[]): void {
    const wanted = paths.map((path) => this.nameOf(path));
    const names = wanted.filter((name) => this.names.has(name) && !this.blobs.has(name) && !name.includes("\n"));
    if (names.length === 0) return;
    const input = names.map((name) => `${this.commit}:${name}\n`).join("");
    const output = git(this.root, ["cat-file", "--batch", "--follow-symlinks"], input)!;
    let at = 0;
    for (const name of names) {
      // A header such as `ID blob SIZE` or `dangling SIZE`, and then the content. `NAME missing` has none.
      const start = output.indexOf("\n", at) + 1;
      const [, isBlob, size] = /( blob)? (\d+)\n$/.exec(output.toString("utf8", at, start)) ?? [];
      this.blobs.set(name, isBlob ? output.subarray(start, start + Number(size)) : undefined);
      at = size ? start + Number(size) + 1 : start;
    }
  }

  /** Undefined if the revision has no such file. */
  read(path: string): Decoded | undefined {
    if (!this.hasChanged(path)) return isRegularFile(path) ? readSource(path) : undefined;
    this.load([path]);
    const bytes = this.blobs.get(this.nameOf(path));
    return bytes && decodeBytes(bytes);
  }

  /** For imports, which must see the revision too. */
  readonly readFile: ReadFile = (path) => {
    const decoded = this.read(path);
    if (decoded?.error) throw new Error(`${path} cannot be read: ${decoded.error.message}`);
    return decoded?.text;
  };

  private differs(path: string): boolean {
    const name = this.nameOf(path);
    if (!this.names.has(name)) return isRegularFile(path);
    if (this.changedNames.has(name)) return true;
    if (!this.links.has(name)) return false;
    const target = isRegularFile(path) ? this.nameOf(withoutLinks(path)) : "";
    return !this.names.has(target) || this.changedNames.has(target);
  }

  /** Empty for a path outside the repository. */
  private nameOf(path: string): string {
    const folder = dirname(path);
    if (!this.folderNames.has(folder)) this.folderNames.set(folder, pathBelow(this.root, withoutLinks(folder)));
    const start = this.folderNames.get(folder);
    return start === undefined ? "" : (start && `${start}/`) + basename(path);
  }
}
