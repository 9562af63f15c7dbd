import type { FileModel } from "../agent/model.ts";
import { quote, rangeOf, type Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
// Faults that lie between files. Files must be added in sorted order, as the first of two wins.
import { isText, member, type JsonNode } from "../tool/json-node.ts";
import { ignoring } from "./ignore.ts";
import { overLimit } from "./provider/too-many-tools.ts";
import type { CheckOptions } from "./rule.ts";

/** A name that only one file may have. */
export interface Claim {
  kind: "tool name" | "manifest name" | "display name";
  name: string;
  range: Range;
  /** The codes that are ignored at this place. */
  ignored: string[];
}

const CODES = ["duplicate-name", "duplicate-manifest", "too-many-tools"];

export function claimsOf(file: FileModel, options: CheckOptions): Claim[] {
  const isIgnored = ignoring(file.module, options);
  const manifest = file.blocks.__manifest__;
  const claim = (kind: Claim["kind"], json: JsonNode | undefined): Claim[] =>
    isText(json)
      ? [
          {
            kind,
            name: json.value,
            range: rangeOf(json.origin),
            ignored: CODES.filter((code) => isIgnored(code, json.origin)),
          },
        ]
      : [];
  // Agents of one file that share a name are another fault, and claim it once.
  const tools = new Map<string, Claim>();
  for (const each of file.agents.flatMap(({ name }) => claim("tool name", name)))
    if (!tools.has(each.name)) tools.set(each.name, each);
  return [
    ...tools.values(),
    ...claim("manifest name", member(manifest, "name")),
    ...claim("display name", member(manifest, "display_name")),
  ];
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

export class NameIndex {
  private readonly owners = new Map<string, Owner>();
  private readonly toolCounts = new Map<string, number>();

  constructor(private readonly options: CheckOptions) {}

  /** What is wrong with this file's claims, given the files before it. */
  add(path: string, claims: readonly Claim[]): Conflict[] {
    const { registry, provider } = this.options;
    const folder = registry ? "" : path.replace(/[^/\\]*$/, "");
    const conflicts: Conflict[] = [];
    for (const claim of claims) {
      const { kind, name, range, ignored } = claim;
      // JSON makes a fresh string. A slice would keep the whole source alive.
      const key = JSON.stringify([folder, kind, name]);
      const owner = this.owners.get(key);
      const report = (code: string, isError: boolean | undefined, message: string): void => {
        if (!ignored.includes(code))
          conflicts.push({
            diagnostic: { code, severity: isError ? "error" : "warning", message, range },
            claim,
            owner,
          });
      };
      if (owner === undefined) {
        this.owners.set(key, { path, range, ignored });
        const excess = kind === "tool name" && !registry ? overLimit(this.countTool(folder)) : undefined;
        if (excess)
          report(
            "too-many-tools",
            provider && excess.providers.includes(provider),
            `This folder has too many agents. ${excess.message}`,
          );
      } else if (withoutForm(owner.path) !== withoutForm(path)) {
        const taken = `The ${kind} ${quote(name)} is already taken by ${owner.path}.`;
        if (kind === "tool name") report("duplicate-name", true, `${taken} A host that has both loads only that one.`);
        else report("duplicate-manifest", registry, `${taken} The registry allows it once.`);
      }
    }
    return conflicts;
  }

  private countTool(folder: string): number {
    const count = (this.toolCounts.get(folder) ?? 0) + 1;
    this.toolCounts.set(folder, count);
    return count;
  }
}

/** A card or a stub is another form of the `.py` file beside it. */
const withoutForm = (path: string): string => path.replace(/\.(?:card|stub)$/, "");
