// Finds the module that an import names, as Python would.
import type { ImportFailure, Location, Resolution } from "../evaluate/state/environment.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import { quote } from "../text/diagnostic.ts";
import { listed } from "../text/wording.ts";
import { folderAbove, folderOf, type ProjectFile, type ProjectFiles } from "./files.ts";
import { standardModule } from "./standard-modules.ts";

/** How a host arranges its modules. Folders are relative to that of the agents, and end in `/`. */
export interface ImportLayout {
  /** Its `sys.path`, before the standard library and what pip has installed. */
  path: readonly string[];
  /** The packages that it makes up. One that `isOpen` has modules that we cannot see. */
  packages: Readonly<Record<string, { folders: readonly string[]; isOpen?: boolean }>>;
  /** The modules that it makes up, with their members. */
  supplied: Readonly<Record<string, readonly string[]>>;
  /** Other top-level modules that come with it. */
  installed: readonly string[];
}

export type ImportOrigin = "standard" | "host" | "project" | "package";

const own = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** One step of a search: a module that was found, and where its own modules lie. */
interface Found {
  location: Location;
  folders: readonly string[];
  failure?: ImportFailure | undefined;
}

const RELATIVE_IMPORT = "The host loads an agent's file by itself, outside any package, so a relative import fails.";

export class ModuleFinder {
  private readonly folder: string;
  private readonly resolutions = new Map<string, Resolution>();

  constructor(
    filename: string,
    private readonly layout: ImportLayout,
    /** False for a file that Python imports in the usual way. Only the host's made-up modules then still apply. */
    private readonly isHosted: boolean,
    private readonly version: PythonVersion,
    /** Absent if the other files cannot be read. */
    private readonly files: ProjectFiles | undefined,
  ) {
    this.folder = folderOf(filename);
  }

  /** `name` may start with dots. `members` are those of `from name import ...`. */
  find(name: string, importer: Location | undefined, members: readonly string[]): Resolution {
    const key = `${name.startsWith(".") ? importer?.key : ""} ${name} ${members.join()}`;
    let resolution = this.resolutions.get(key);
    if (!resolution) {
      resolution = name.startsWith(".") ? this.findRelative(name, importer, members) : this.findAbsolute(name, members);
      this.resolutions.set(key, resolution);
    }
    return resolution;
  }

  originOf(name: string): ImportOrigin {
    if (name.startsWith(".")) return "project";
    const [top] = name.split(".", 1) as [string];
    const last = this.find(name, undefined, []).chain.at(-1);
    if (last?.kind === "supplied") return "host";
    if (last?.kind === "outside" && last.isStandard) return "standard";
    if (last?.kind === "project" && last.syntax) return "project";
    const hostPackage = own(this.layout.packages, top);
    if (hostPackage) return top === "agents" && name !== top ? "project" : "host";
    return last?.kind === "outside" ? "package" : "project";
  }

  private findAbsolute(name: string, members: readonly string[]): Resolution {
    const parts = name.split(".");
    const top = parts[0]!;
    if (standardModule(top, this.version)) return { chain: this.outside(parts) };
    if (this.isHosted || own(this.layout.supplied, name))
      return this.search(parts, this.inFolder(this.layout.path), members, true);
    const resolution = this.search(parts, this.rootsFor(top), members, false);
    // The packages on the way would import half the project, and give nothing that is asked for.
    return members.length > 0 ? { ...resolution, chain: resolution.chain.slice(-1) } : resolution;
  }

  private findRelative(name: string, importer: Location | undefined, members: readonly string[]): Resolution {
    const rest = name.replace(/^\.+/, "");
    const level = name.length - rest.length;
    const parts = rest ? rest.split(".") : [];
    const source = importer?.kind === "project" ? importer : undefined;
    if (this.isHosted) {
      const inPackage = source?.key.split(".") ?? [];
      const kept = inPackage.length - level + (source?.isPackage ? 1 : 0);
      if (kept > 0) return this.findAbsolute([...inPackage.slice(0, kept), ...parts].join("."), members);
      const meant = level === 1 && !source ? ["agents", ...parts].join(".") : undefined;
      const message = source
        ? `${source.syntax!.file.path} is imported outside any package, so its relative import fails.`
        : `${RELATIVE_IMPORT}${meant ? ` Import from ${quote(meant)}.` : ""}`;
      const chain = meant ? this.findAbsolute(meant, members).chain.slice(-1) : [];
      return { chain, failure: { type: "ImportError", message } };
    }
    let folder = source ? (source.syntax ? folderOf(source.syntax.file.path) : source.key) : this.folder;
    for (let up = 1; up < level; up++) folder = folderAbove(folder);
    if (parts.length > 0) return this.search(parts, [folder], members, false, true);
    const file = this.files?.open(`${folder}__init__.py`);
    return {
      chain: [{ kind: "project", key: folder, name: "", syntax: file?.syntax, isPackage: true }],
      failure: file?.failure,
    };
  }

  /** Where an ordinary program's `sys.path` is likely to have the top-level module `top`. */
  private rootsFor(top: string): string[] {
    const roots: string[] = [];
    let outermost = this.folder;
    for (let depth = 0; depth < MOST_PACKAGE_DEPTH && this.files?.open(`${outermost}__init__.py`); depth++)
      outermost = folderAbove(outermost);
    for (const { index } of this.folder.matchAll(new RegExp(String.raw`(?<=^|[/\\])${top}[/\\]`, "g")))
      roots.unshift(this.folder.slice(0, index));
    return [outermost, ...roots];
  }

  private inFolder(relative: readonly string[]): string[] {
    return relative.map((path) =>
      path.startsWith("../") ? folderAbove(this.folder) + path.slice(3) : this.folder + path,
    );
  }

  private search(
    parts: string[],
    roots: readonly string[],
    members: readonly string[],
    isHosted: boolean,
    isRelative = false,
  ): Resolution {
    const chain: Location[] = [];
    let folders = roots;
    let isOpen = true;
    for (const [index, name] of parts.entries()) {
      const dotted = parts.slice(0, index + 1).join(".");
      const made = isHosted ? this.madeByHost(dotted, name) : undefined;
      const found =
        made ?? this.inFolders(folders, name, isHosted ? dotted : undefined, parts.slice(index + 1), members);
      if (found?.failure) return { chain: [], failure: found.failure };
      if (!found) {
        if (isOpen || !this.files || !isHosted)
          return { chain: this.outside(isRelative ? [`.${parts.join(".")}`] : parts) };
        const where =
          folders.length > 0
            ? ` It looks for ${listed(
                folders.map((folder) => `${folder}${name}.py`),
                "or",
              )}.`
            : "";
        return {
          chain: [],
          failure: { type: "ModuleNotFoundError", message: `The host has no module ${quote(dotted)}.${where}` },
        };
      }
      chain.push(found.location);
      folders = found.folders;
      isOpen = made !== undefined && own(this.layout.packages, dotted)?.isOpen === true;
    }
    return { chain };
  }

  private madeByHost(key: string, name: string): Found | undefined {
    const members = own(this.layout.supplied, key);
    if (members) return { location: { kind: "supplied", key, name, members }, folders: [] };
    const folders = own(this.layout.packages, key)?.folders;
    return (
      folders && {
        location: { kind: "project", key, name, syntax: undefined, isPackage: true },
        folders: this.inFolder(folders),
      }
    );
  }

  /** On a host, one file is another module under each name. Otherwise its path is its key. */
  private inFolders(
    folders: readonly string[],
    name: string,
    key: string | undefined,
    below: string[],
    members: readonly string[],
  ): Found | undefined {
    const found = (path: string, isPackage: boolean, file?: ProjectFile): Found => ({
      location: { kind: "project", key: key ?? path, name, syntax: file?.syntax, isPackage },
      folders: isPackage ? [path] : [],
      failure: file?.failure,
    });
    for (const folder of folders) {
      const asPackage = this.files?.open(`${folder}${name}/__init__.py`);
      if (asPackage) return found(`${folder}${name}/`, true, asPackage);
      const asModule = this.files?.open(`${folder}${name}.py`);
      if (asModule) return found(`${folder}${name}.py`, false, asModule);
    }
    // A folder without an `__init__.py` is a package too. It shows only by the files that are asked of it.
    const hasWanted = (folder: string): boolean =>
      below.length > 0
        ? this.inFolders([folder], below[0]!, undefined, below.slice(1), members) !== undefined
        : members.some((member) => member !== "*" && this.inFolders([folder], member, undefined, [], []));
    const folder = folders.map((each) => `${each}${name}/`).find(hasWanted);
    return folder === undefined ? undefined : found(folder, true);
  }

  private outside(parts: string[]): Location[] {
    const top = parts[0]!;
    const standard = standardModule(top, this.version);
    const isInstalled = standard === "everywhere" || (this.isHosted && this.layout.installed.includes(top));
    return parts.map((_, index) => ({
      kind: "outside",
      key: parts.slice(0, index + 1).join("."),
      isStandard: standard !== undefined,
      isInstalled,
    }));
  }
}

const MOST_PACKAGE_DEPTH = 10;
