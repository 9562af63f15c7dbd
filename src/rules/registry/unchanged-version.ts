import { quote } from "../../text/diagnostic.ts";
import { isText, member } from "../../tool/json-node.ts";
import { replaceText } from "../helpers.ts";
import type { CheckOptions } from "../options.ts";
import type { Rule } from "../rule.ts";
import { entryKindOf, withRegistry } from "./entry.ts";
import { VERSION } from "./invalid-manifest.ts";

export interface VersionOptions extends CheckOptions {
  /** The version under which the registry has other content for this agent. Only `check --since` knows it. */
  publishedVersion?: string | undefined;
}

const numbersOf = (version: string): bigint[] => version.split(".").map(BigInt);

function isLater(version: string, than: string): boolean {
  const earlier = numbersOf(than);
  const differences = numbersOf(version).map((number, index) => number - earlier[index]!);
  return (differences.find((difference) => difference !== 0n) ?? 0n) > 0n;
}

export const unchangedVersion: Rule = {
  code: "unchanged-version",
  severity: "error",
  summary: "An agent's file has changed, and its version has not gone up.",
  details: `Reported by \`check --since\` with \`--registry\` only. The registry keeps a hash of each version that it has
published, and refuses that version with other content, even if only a comment differs. Line endings do not count,
and swarms and stubs are not held to this.
The fix raises the last number. \`--fix\` does not apply it, since the change may call for a new minor or major version.`,
  check: withRegistry(({ file, options, report }) => {
    const { publishedVersion = "" } = options as VersionOptions;
    const version = member(file.blocks.__manifest__, "version");
    if (!isText(version) || !VERSION.test(version.value) || !VERSION.test(publishedVersion)) return;
    if (isLater(version.value, publishedVersion) || entryKindOf(file, options) !== "agent") return;
    const next = publishedVersion.replace(/\d+$/, (patch) => String(BigInt(patch) + 1n));
    report({
      message: `The file has changed since version ${quote(publishedVersion)}, so the registry needs a later one.`,
      at: version.origin,
      fix: replaceText(version, next, false),
    });
  }),
};
