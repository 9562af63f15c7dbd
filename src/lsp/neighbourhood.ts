// What the files that are loaded together mean to each other. One is read again only when it or its imports have changed.
import { isDeepStrictEqual } from "node:util";
import type { Sharing } from "../agent/sharing.ts";
import { pathBelow } from "../node/paths.ts";
import type { Neighbour } from "../service/index.ts";
import type { Files, Version, Versions } from "./files.ts";

export interface KnownNeighbour extends Neighbour {
  sharing: Sharing;
}

export interface Survey extends Omit<KnownNeighbour, "name"> {
  dependencies: string[];
}

interface Known {
  neighbour: KnownNeighbour;
  version: Version;
  imports: Versions;
}

/** More new or changed files than this are read in the background, so that the user's own file need not wait. */
const MOST_READ_AT_ONCE = 30;

export class Neighbourhood {
  private readonly known = new Map<string, Known>();
  private backlog = new Set<string>();
  private hasNews = false;

  constructor(
    /** The neighbours are named by their path from here. */
    private readonly root: string,
    private readonly files: Files,
    private readonly survey: (path: string) => Survey,
  ) {}

  get isBehind(): boolean {
    return this.backlog.size > 0;
  }

  /** `paths` are all the files that there are now. One in the backlog stays as it was until `catchUp` reaches it. */
  neighboursAmong(paths: string[]): KnownNeighbour[] {
    const present = new Set(paths);
    for (const path of this.known.keys()) if (!present.has(path)) this.known.delete(path);
    const changed = paths.filter((path) => this.hasChanged(path));
    if (changed.length <= MOST_READ_AT_ONCE) for (const path of changed) this.read(path);
    // A base class may have hundreds of files that import it, so these always wait.
    this.backlog = new Set(paths.filter((path) => this.hasChanged(path) || this.hasChangedImports(path)));
    return [...this.known.values()].map(({ neighbour }) => neighbour);
  }

  /** Reads one file of the backlog. True if that was the last, and any has turned out otherwise than before. */
  catchUp(): boolean {
    const [path] = this.backlog;
    if (path === undefined) return false;
    this.backlog.delete(path);
    const before = this.known.get(path)?.neighbour;
    if (!isDeepStrictEqual(this.read(path), before)) this.hasNews = true;
    if (this.isBehind || !this.hasNews) return false;
    this.hasNews = false;
    return true;
  }

  private hasChanged(path: string): boolean {
    return !this.known.has(path) || this.known.get(path)!.version !== this.files.versionOf(path);
  }

  private hasChangedImports(path: string): boolean {
    return !this.files.areCurrent(this.known.get(path)!.imports);
  }

  private read(path: string): KnownNeighbour {
    const version = this.files.versionOf(path);
    const { dependencies, ...surveyed } = this.survey(path);
    const neighbour = { name: pathBelow(this.root, path)!, ...surveyed };
    // The copy lets go of the source, of which the names are slices.
    this.known.set(path, structuredClone({ neighbour, version, imports: this.files.versionsOf(dependencies) }));
    return neighbour;
  }
}
