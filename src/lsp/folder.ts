// The names that the agent files of one folder claim. A file is read again only when it or its imports have changed.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isPythonFile } from "../project/file-choice.ts";
import type { Inspection, Neighbour } from "../service/index.ts";
import type { Files, Version, Versions } from "./files.ts";

interface Known extends Neighbour {
  version: Version;
  imports: Versions;
}

export class Folder {
  private known = new Map<string, Known>();
  /** Files whose imports have changed. A base class may have hundreds, and its author should not wait for them. */
  private readonly outdated = new Set<string>();
  private hasNewClaims = false;

  constructor(
    private readonly path: string,
    private readonly files: Files,
    /** Undefined for a file that claims nothing. */
    private readonly inspect: (path: string) => Inspection | undefined,
  ) {}

  get isBehind(): boolean {
    return this.outdated.size > 0;
  }

  /** The agent files beside this one. Until `catchUp` has done its work, one whose imports have changed keeps its claims. */
  neighboursOf(own: string): Neighbour[] {
    const paths = this.files.pathsIn(this.path).filter(isPythonFile);
    const earlier = this.known;
    this.known = new Map(paths.map((path) => [path, this.lookAt(path, earlier.get(path))]));
    return paths.filter((path) => path !== own).map((path) => this.known.get(path)!);
  }

  /** Reads one outdated file. True if that was the last, and the claims of any have changed. */
  catchUp(): boolean {
    const [path] = this.outdated;
    if (path === undefined) return false;
    const now = this.read(path);
    this.hasNewClaims ||= !isDeepStrictEqual(now.claims, this.known.get(path)?.claims);
    this.known.set(path, now);
    if (this.isBehind || !this.hasNewClaims) return false;
    this.hasNewClaims = false;
    return true;
  }

  private lookAt(path: string, known: Known | undefined): Known {
    if (!known || known.version !== this.files.versionOf(path)) return this.read(path);
    if (!this.files.areCurrent(known.imports)) this.outdated.add(path);
    return known;
  }

  private read(path: string): Known {
    this.outdated.delete(path);
    const version = this.files.versionOf(path);
    const { claims = [], dependencies = [] } = this.inspect(path) ?? {};
    // The copy lets go of the source, of which the names are slices.
    const kept = structuredClone({ claims, dependencies });
    return { name: basename(path), claims: kept.claims, version, imports: this.files.versionsOf(kept.dependencies) };
  }
}
