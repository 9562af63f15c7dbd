// A host imports a module once for a whole folder, so one agent file can change what another gets from it.
import { hostFolderOf, isLoadedByHost } from "../../agent/host-files.ts";
import type { HostName } from "../../agent/hosts.ts";
import { disturbancesAmong } from "../../agent/sharing.ts";
import { nameOf } from "../../project/file-choice.ts";
import type { WorkFile } from "./file.ts";
import type { Result } from "./result.ts";

export class Disturbances {
  private readonly known = new Map<WorkFile, string[]>();

  /** The imported variables that other files are known to change under this one. */
  of(file: WorkFile): string[] {
    return this.known.get(file) ?? [];
  }

  /** Gives the files that were disturbed, and must be checked again as if they were not. */
  forget(): WorkFile[] {
    const files = [...this.known.keys()];
    this.known.clear();
    return files;
  }

  /** Gives the files that these results disturb in a new way, and that must be checked again. */
  learnFrom(results: ReadonlyMap<WorkFile, Result>, host: HostName): WorkFile[] {
    const loaded = [...results.keys()].filter(
      ({ origin, path }) => origin !== "example" && isLoadedByHost(nameOf(path)),
    );
    const again: WorkFile[] = [];
    for (const files of Map.groupBy(loaded, ({ path }) => hostFolderOf(path, host)).values()) {
      const found = disturbancesAmong(files.map((file) => results.get(file)!.sharing));
      for (const [index, file] of files.entries()) {
        const all = [...new Set([...this.of(file), ...found[index]!])];
        if (all.length === this.of(file).length) continue;
        this.known.set(file, all);
        again.push(file);
      }
    }
    return again;
  }
}
