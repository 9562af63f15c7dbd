// The names that the saved agent files of a folder claim. A file is read again only when it has changed.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import type { Claim } from "../rules/name-index.ts";
import type { Neighbour } from "../service/index.ts";
import { decodeSource } from "../text/encoding.ts";
import { MOST_BYTES } from "../text/size-limit.ts";

interface Saved extends Neighbour {
  stamp: string;
}

export class Folder {
  private saved = new Map<string, Saved>();

  constructor(
    private readonly path: string,
    private readonly claimsIn: (source: string) => Claim[],
  ) {}

  /** What cannot be read claims nothing. */
  async read(isOpen: (name: string) => boolean): Promise<Neighbour[]> {
    const found = new Map<string, Saved>();
    for (const name of this.list()) {
      const file = isOpen(name) ? undefined : await this.readFile(name).catch(() => undefined);
      if (file) found.set(name, file);
    }
    this.saved = found;
    return [...found.values()];
  }

  private list(): string[] {
    try {
      return readdirSync(this.path).filter(isNamedLikeAgent);
    } catch {
      return [];
    }
  }

  private async readFile(name: string): Promise<Saved | undefined> {
    const path = join(this.path, name);
    const status = statSync(path);
    if (!status.isFile() || status.size > MOST_BYTES) return undefined;
    const stamp = `${status.ctimeMs} ${status.size}`;
    const known = this.saved.get(name);
    if (known?.stamp === stamp) return known;
    const { text, error } = await decodeSource(readFileSync(path));
    // Editors do not count a byte order mark. The copy lets go of the source, of which the names are slices.
    return { name, stamp, claims: error ? [] : structuredClone(this.claimsIn(text.replace(/^\uFEFF/, ""))) };
  }
}
