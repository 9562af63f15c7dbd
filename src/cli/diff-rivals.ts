// A new agent is no harmless addition if a file beside it has the same tool name, since a host loads only one.
import { dirname } from "node:path";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import type { Report } from "../agent/report.ts";
import { isRival } from "../rules/name-index.ts";
import type { FileChange } from "../tool/diff/tools.ts";

const keyOf = (file: string, name: unknown): string => JSON.stringify([dirname(file), name]);

export class Rivals {
  private readonly files = new Map<string, string[]>();

  /** Every file of the new version must be added, changed or not. */
  add(file: string, { agents }: Report): void {
    for (const { name } of isNamedLikeAgent(file) ? agents : []) {
      if (!name?.complete) continue;
      const key = keyOf(file, name.value);
      if (!this.files.has(key)) this.files.set(key, []);
      this.files.get(key)!.push(file);
    }
  }

  qualify(change: FileChange): FileChange {
    if (change.kind !== "tool-added" || !isNamedLikeAgent(change.file)) return change;
    const rival = this.files.get(keyOf(change.file, change.tool))?.find((file) => isRival(file, change.file));
    if (!rival) return change;
    return {
      ...change,
      impact: "unknown",
      message: `The tool has the same name as one in \`${rival}\`, and may replace it.`,
    };
  }
}
