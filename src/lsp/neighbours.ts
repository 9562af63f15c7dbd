// What other files mean for this one: the names that they take, and the imports that they change.
// They are those of its folder or, for some settings, of its whole project.
import { basename, dirname, join } from "node:path";
import { hostFolderOf, isLoadedByHost } from "../agent/host-files.ts";
import { hostNamed } from "../agent/hosts.ts";
import { disturbancesAmong, NO_SHARING } from "../agent/sharing.ts";
import type { Analysis } from "../analysis.ts";
import { pathBelow } from "../node/paths.ts";
import { isPythonFile } from "../project/file-choice.ts";
import { claimsOf } from "../rules/name-index.ts";
import { duplicatesAmong, type Inspection } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Configuration } from "./configuration.ts";
import type { Files } from "./files.ts";
import { Neighbourhood, type KnownNeighbour, type Survey } from "./neighbourhood.ts";

export class Neighbours {
  /** By their root. */
  private readonly neighbourhoods = new Map<string, Neighbourhood>();
  /** The files of each project. A search costs too much to be repeated at every keystroke. */
  private readonly searches = new Map<string, string[]>();

  constructor(
    private readonly configuration: Configuration,
    private readonly files: Files,
    private readonly analyze: (path: string) => Analysis | undefined,
  ) {}

  /** Whether the file's names must be its own. Hosts pass over a file of another name, but the registry lists it. */
  competes(path: string): boolean {
    if (!isPythonFile(path)) return false;
    const isListed = this.configuration.expectsAgentIn(path) || this.configuration.optionsFor(path).registry === true;
    return isListed && !this.configuration.isSkipped(path);
  }

  duplicatesIn(path: string, { claims, options }: Inspection): Diagnostic[] {
    if (claims.length === 0 || !this.competes(path)) return [];
    const { root, name, others } = this.around(path);
    return duplicatesAmong({ name, claims }, others, options).map(({ diagnostic, other }) => {
      if (!other) return diagnostic;
      const note = { message: "It is also used here.", range: other.range, file: join(root, other.name) };
      return { ...diagnostic, related: [note] };
    });
  }

  /** The variables of imported modules that the files which a host loads with this one change. */
  disturbancesOf(path: string, { analysis, options: { host } }: Inspection): string[] {
    if (!isLoadedByHost(basename(path)) || !this.competes(path)) return [];
    const { root, others } = this.around(path);
    const isLoadedWithIt = (other: string): boolean =>
      isLoadedByHost(basename(other)) && hostFolderOf(other, host) === hostFolderOf(path, host);
    const changers = others.filter(
      ({ name, sharing }) => sharing.changes.length > 0 && isLoadedWithIt(join(root, name)),
    );
    return disturbancesAmong([analysis.sharing, ...changers.map(({ sharing }) => sharing)])[0]!;
  }

  /** Whether `catchUp` has work to do. */
  get isBehind(): boolean {
    return [...this.neighbourhoods.values()].some((each) => each.isBehind);
  }

  /** Reads one file that was put off. True if the open files must then be looked at again. */
  catchUp(): boolean {
    return [...this.neighbourhoods.values()].find((each) => each.isBehind)?.catchUp() ?? false;
  }

  forgetSearches(): void {
    this.searches.clear();
  }

  /** Lets go of the folders in which no document is open any more. */
  forgetClosed(): void {
    for (const root of this.neighbourhoods.keys()) {
      if (this.files.openPathsBelow(root).length > 0) continue;
      this.neighbourhoods.delete(root);
      this.searches.delete(root);
    }
  }

  /** The names are paths from `root`. */
  private around(path: string): { root: string; name: string; others: KnownNeighbour[] } {
    const project = this.projectAround(path);
    const root = project ?? dirname(path);
    const paths = project ? this.pathsBelow(project) : this.files.pathsIn(root).filter(isPythonFile);
    const name = pathBelow(root, path)!;
    const neighbours = this.neighbourhoodAt(root).neighboursAmong(paths);
    return { root, name, others: neighbours.filter((neighbour) => neighbour.name !== name) };
  }

  /** Undefined if the file competes only within its folder. */
  private projectAround(path: string): string | undefined {
    const { registry, host } = this.configuration.optionsFor(path);
    return registry || hostNamed(host).searchesSubfolders ? this.configuration.projectOf(path) : undefined;
  }

  private pathsBelow(project: string): string[] {
    if (!this.searches.has(project)) this.searches.set(project, this.configuration.search(project));
    return [...new Set([...this.searches.get(project)!, ...this.files.openPathsBelow(project)])];
  }

  private neighbourhoodAt(root: string): Neighbourhood {
    const neighbourhood =
      this.neighbourhoods.get(root) ?? new Neighbourhood(root, this.files, (path) => this.survey(root, path));
    this.neighbourhoods.set(root, neighbourhood);
    return neighbourhood;
  }

  private survey(root: string, path: string): Survey {
    // A project within this one has settings of its own, and its own names.
    const isMember = (this.projectAround(path) ?? dirname(path)) === root && this.competes(path);
    const { model, sharing = NO_SHARING, dependencies = [] } = (isMember ? this.analyze(path) : undefined) ?? {};
    return { claims: model ? claimsOf(model, this.configuration.optionsFor(path)) : [], sharing, dependencies };
  }
}
