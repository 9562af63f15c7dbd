import type { Span } from "../../text/span.ts";
import { isText, member, type Mapping } from "../../tool/json-node.ts";

/** The regular expressions of one schema. */
export function patternsOf(dict: Mapping): { pattern: string; at: Span }[] {
  const [own, byName] = [member(dict, "pattern"), member(dict, "patternProperties")];
  const patterns = isText(own) ? [{ pattern: own.value, at: own.origin }] : [];
  if (byName?.kind === "dict") byName.members.forEach(({ keyAt }, pattern) => patterns.push({ pattern, at: keyAt }));
  return patterns;
}
