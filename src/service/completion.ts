import type { FileModel } from "../agent/model.ts";
import { MANIFEST_FIELDS } from "../rules/registry/invalid-manifest.ts";
import { linesAround } from "../syntax/query.ts";
import { contains, spanIn, type Offsets, type Range } from "../text/span.ts";
import { member } from "../tool/json-node.ts";
import { NESTING } from "../tool/keywords.ts";
import { SCHEMA_TYPES } from "../tool/schema.ts";
import { completeArgument } from "./arguments.ts";
import type { Inspection } from "./inspect.ts";
import { restOfLiteral } from "./string-literal.ts";
import { surroundingsOf, type Display, type Surroundings } from "./surroundings.ts";
import { MANIFEST_KEYS, METADATA_KEYS, SCHEMA_KEYWORDS } from "./vocabulary.ts";

export interface Completion {
  label: string;
  kind: "key" | "value";
  detail: string | undefined;
  /** What replaces the range: the label, with the quotes and the colon that are still missing. */
  text: string;
}

export interface Completions {
  range: Range;
  items: Completion[];
}

type Role = "manifest" | "metadata" | "schema" | "schemas" | "named schemas" | "types" | "required" | undefined;

/** What may be typed at the cursor, also in a dict that is not finished. */
export function complete(inspection: Inspection, offset: number): Completions | undefined {
  const { model } = inspection.analysis;
  return model && (completeArgument(model, offset) ?? completeInDisplay(model, offset));
}

function completeInDisplay(model: FileModel, offset: number): Completions | undefined {
  const { file, lines } = model.module;
  const line = linesAround(lines, offset).at(-1);
  const place = line && surroundingsOf(file.text, line, offset);
  if (!place) return undefined;
  const { display, key, replaced, quote } = place;
  const isKey = display.opener === "{" && key === undefined;
  const offered: [string, string?][] = isKey
    ? Object.entries(keysFor(display))
    : valuesFor(model, place).map((label) => [label]);
  const needsColon = isKey && !/^\s*:/.test(file.text.slice(replaced.end, replaced.end + 20));
  const items = offered
    .filter(([label]) => key !== undefined || !display.entries.includes(label))
    .map(([label, detail]): Completion => {
      const literal = restOfLiteral(label, quote);
      return { label, kind: isKey ? "key" : "value", detail, text: needsColon ? `${literal}: ` : literal };
    });
  return items.length > 0 ? { range: file.lines.range(replaced), items } : undefined;
}

function roleOf({ opener, parent, label = "" }: Display): Role {
  const outer = parent && roleOf(parent);
  if (opener === "(") return undefined;
  if (outer === "schemas" || outer === "named schemas") return opener === "{" ? "schema" : undefined;
  if (outer === "metadata") return label === "parameters" ? "schema" : undefined;
  if (outer === "schema") {
    if (opener === "[" && label === "type") return "types";
    if (opener === "[" && label === "required") return "required";
    if (!NESTING.has(label)) return undefined;
    if (opener === "[") return "schemas";
    return NESTING.get(label)!.isMap ? "named schemas" : "schema";
  }
  if (outer || opener !== "{") return undefined;
  if (label === "__manifest__") return "manifest";
  if (label === "metadata" || label === "function") return "metadata";
  // A tool written as data, and a constant that a tool will use, are known only by these names.
  if (/(?:^|_)(?:properties|props)$/i.test(label)) return "named schemas";
  return /(?:^|_)(?:parameters|schema|PARAMETERS|PARAMS|SCHEMA|inputSchema)$/.test(label) ? "schema" : undefined;
}

function keysFor(display: Display): Record<string, string> {
  const role = roleOf(display);
  if (role === "manifest") return MANIFEST_KEYS;
  if (role === "metadata") return METADATA_KEYS;
  return role === "schema" ? SCHEMA_KEYWORDS : {};
}

function valuesFor(model: FileModel, { display, key, replaced }: Surroundings): readonly string[] {
  const role = roleOf(display);
  if (role === "types" || (role === "schema" && key === "type")) return SCHEMA_TYPES;
  if (role === "manifest") return MANIFEST_FIELDS[key!]?.oneOf ?? [];
  if (role !== "required") return [];
  const written = display.parent!.children.find(({ label, opener }) => label === "properties" && opener === "{");
  return evaluatedProperties(model, replaced) ?? written?.entries ?? [];
}

/** While the statement parses, this finds the properties that come from a constant or a helper too. */
function evaluatedProperties({ tools, module }: FileModel, at: Offsets): string[] | undefined {
  for (const { dict } of tools.flatMap(({ schemas }) => schemas)) {
    const [required, properties] = [member(dict, "required"), member(dict, "properties")];
    if (required && contains(required.origin, spanIn(module.file, at)) && properties?.kind === "dict")
      return [...properties.members.keys()];
  }
  return undefined;
}
