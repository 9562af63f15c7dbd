// Findings that lie between files. Files must be added in sorted order, and the later of two gets the finding.
import { withoutForm } from "../agent/file-names.ts";
import { hostFolderOf } from "../agent/host-files.ts";
import type { FileModel } from "../agent/model.ts";
import { quote, rangeOf, type Diagnostic, type Severity } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import { isText, member, type JsonNode } from "../tool/json-node.ts";
import { ignoring } from "./ignore.ts";
import type { CheckOptions } from "./options.ts";
import { placeInFile } from "./placement.ts";
import { overLimit } from "./provider/too-many-tools.ts";
import { entryKindOf } from "./registry/entry.ts";
import { isReplaced } from "./registry/replaced.ts";

/** A name that only one file may have. */
export interface Claim {
  kind: "tool name" | "manifest name" | "display name";
  name: string;
  range: Range;
  /** The codes that are ignored at this place. */
  ignored: string[];
  /** These two are set for the registry only. It lists swarms apart from agents. */
  isSwarm?: boolean;
  publisher?: string | undefined;
}

const CODES = ["duplicate-name", "duplicate-manifest", "too-many-tools"];

export function claimsOf(file: FileModel, options: CheckOptions): Claim[] {
  if (isReplaced(file, options)) return [];
  const isIgnored = ignoring(file.module, options);
  const manifest = file.blocks.__manifest__;
  const manifestName = member(manifest, "name");
  const entry = options.registry
    ? {
        isSwarm: entryKindOf(file, options) === "swarm",
        publisher: isText(manifestName) ? manifestName.value.split("/")[0] : undefined,
      }
    : undefined;
  const claim = (kind: Claim["kind"], json: JsonNode | undefined): Claim[] => {
    if (!isText(json)) return [];
    const at = placeInFile(file, json.origin);
    const ignored = CODES.filter((code) => isIgnored(code, at));
    return [{ kind, name: json.value, range: rangeOf(at), ignored, ...entry }];
  };
  // Agents of one file that share a name get another finding, and claim it once.
  const tools = new Map<string, Claim>();
  for (const each of file.agents.flatMap(({ name }) => claim("tool name", name)))
    if (!tools.has(each.name)) tools.set(each.name, each);
  const displayName = entry && !entry.isSwarm ? member(manifest, "display_name") : undefined;
  return [...tools.values(), ...claim("manifest name", manifestName), ...claim("display name", displayName)];
}

/** The file that made a claim first. */
export interface Owner extends Pick<Claim, "range" | "ignored"> {
  path: string;
}

export interface Conflict {
  diagnostic: Diagnostic;
  claim: Claim;
  owner: Owner | undefined;
}

type Objection = Pick<Diagnostic, "code" | "severity" | "message"> & { owner?: Owner };

export class NameIndex {
  private readonly owners = new Map<string, Owner>();
  private readonly toolCounts = new Map<string, number>();

  constructor(private readonly options: CheckOptions = {}) {}

  /** What is wrong with this file's claims, given the files before it. */
  add(path: string, claims: readonly Claim[], options = this.options): Conflict[] {
    return claims.flatMap((claim) => {
      const objection =
        claim.kind === "tool name" ? this.addToolName(path, claim, options) : this.addListedName(path, claim, options);
      if (!objection || claim.ignored.includes(objection.code)) return [];
      const { owner, ...finding } = objection;
      return [{ diagnostic: { ...finding, range: claim.range }, claim, owner }];
    });
  }

  private addToolName(path: string, claim: Claim, options: CheckOptions): Objection | undefined {
    const folder = hostFolderOf(path, options.host);
    const neighbour = this.take([folder, claim.publisher], path, claim);
    const elsewhere = options.registry ? this.take([claim.isSwarm], path, claim) : undefined;
    const duplicate = (owner: Owner, severity: Severity, consequence: string): Objection => {
      return { code: "duplicate-name", severity, message: `${takenBy(owner, claim)} ${consequence}`, owner };
    };
    if (neighbour && isRival(neighbour.path, path))
      return duplicate(neighbour, "error", "A host that has both loads only one.");
    if (elsewhere && isRival(elsewhere.path, path))
      return duplicate(elsewhere, "warning", "The two cannot be installed together.");
    // Nobody loads a whole registry.
    return neighbour || options.registry ? undefined : this.countTool(folder, options);
  }

  private addListedName(path: string, claim: Claim, options: CheckOptions): Objection | undefined {
    const owner = this.take([options.registry ? claim.isSwarm : hostFolderOf(path, options.host)], path, claim);
    if (!owner || !isRival(owner.path, path)) return undefined;
    const message = `${takenBy(owner, claim)} The registry allows it once.`;
    return { code: "duplicate-manifest", severity: options.registry ? "error" : "warning", message, owner };
  }

  /** Gives the name to this file, unless it has an owner within `scope` already. Then it returns that one. */
  private take(scope: unknown[], path: string, { kind, name, range, ignored }: Claim): Owner | undefined {
    // JSON makes a fresh string. A slice would keep the whole source alive.
    const key = JSON.stringify([scope, kind, name]);
    const owner = this.owners.get(key);
    if (!owner) this.owners.set(key, { path, range, ignored });
    return owner;
  }

  private countTool(folder: string, { provider }: CheckOptions): Objection | undefined {
    const count = (this.toolCounts.get(folder) ?? 0) + 1;
    this.toolCounts.set(folder, count);
    const excess = overLimit(count);
    if (!excess) return undefined;
    const severity = provider && excess.providers.includes(provider) ? "error" : "warning";
    return { code: "too-many-tools", severity, message: `This folder has too many agents. ${excess.message}` };
  }
}

const takenBy = ({ path }: Owner, { kind, name }: Claim): string =>
  `The ${kind} ${quote(name)} is already taken by ${path}.`;

/** An agent's file does not compete with its own card or stub. */
export const isRival = (path: string, other: string): boolean => withoutForm(path) !== withoutForm(other);
