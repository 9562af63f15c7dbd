// Writes one value of the manifest back into the file.
import { quote, toDiagnostic, rangeOf, type Diagnostic, type Edit } from "../text/diagnostic.ts";
import { applyEdits } from "../text/edits.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanOf, type Span } from "../text/span.ts";
import { displayAt } from "../tool/edit-display.ts";
import { appendItems, replaceItem, replaceValue, setKeys, type SourceEdit } from "../tool/edit.ts";
import { AgentMetaError } from "../tool/error.ts";
import { isItems, member, type JsonNode } from "../tool/json-node.ts";
import { isJsonObject, type Json, type JsonPath } from "../tool/json.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import type { FileModel } from "./model.ts";
import type { Report } from "./report.ts";

type Analyze = (source: string) => { report: Report; model?: FileModel };

/** Well within the brackets that Python can nest. It also ends the search of a value that contains itself. */
const MOST_DEPTH = 50;

const SUMMARY = "The manifest cannot be edited:";

function refuse(message: string, at: Span, code = "unsupported-expression"): never {
  throw new AgentMetaError(SUMMARY, [toDiagnostic({ code, severity: "error", message, at })]);
}

const isUnreadable = ({ code }: Diagnostic): boolean => code === "syntax-error" || code === "limit-exceeded";

const nameOf = (path: JsonPath): string =>
  quote(`__manifest__${path.map((step) => `[${JSON.stringify(step)}]`).join("")}`);

/** The edits after which the manifest has `value` at `field`, which is a key or a path. Throws if there are none. */
export function editManifest(
  analyze: Analyze,
  source: string,
  field: string | Readonly<JsonPath>,
  value: Json,
): Edit[] {
  const path = validatePath(field);
  validateValue(value, path);
  const { report, model } = analyze(source);
  const obstacles = report.diagnostics.filter(isUnreadable);
  if (obstacles.length > 0) throw new AgentMetaError(SUMMARY, obstacles);
  const manifest = model?.blocks.__manifest__;
  if (!manifest) refuse("The file has no `__manifest__`.", spanOf(new SourceFile(source), 0, 0), "missing-manifest");
  const old = nodeAt(manifest, path);
  if (holds(old, value)) return [];

  const usesOnlyCr = source.includes("\r") && !source.includes("\n");
  const edits = editsWithin(manifest, path, 0, value).map(({ at, text }) => ({
    range: rangeOf(at),
    text: usesOnlyCr ? text.replaceAll("\n", "\r") : text,
  }));
  // Only a second reading can tell whether later code undoes the edit.
  const edited = analyze(applyEdits(source, edits));
  const [obstacle] = edited.report.diagnostics.filter(isUnreadable);
  if (obstacle) refuse(`The edited file could not be read. ${obstacle.message}`, manifest.at, obstacle.code);
  if (!holds(nodeAt(edited.model?.blocks.__manifest__, path), value)) {
    const at = old?.at.file === manifest.at.file ? old.at : manifest.at;
    refuse(`Other code sets ${nameOf(path)}, so an edit of the dict would not last. Change that code.`, at);
  }
  return edits;
}

const childOf = (node: JsonNode | undefined, step: string | number): JsonNode | undefined =>
  typeof step === "string" ? member(node, step) : isItems(node) ? node.items[step] : undefined;

const nodeAt = (root: JsonNode | undefined, path: JsonPath): JsonNode | undefined => path.reduce(childOf, root);

const holds = (node: JsonNode | undefined, value: Json): boolean =>
  node !== undefined && unresolvedIn(node).length === 0 && JSON.stringify(jsonOf(node)) === JSON.stringify(value);

/** `node` stands at the first `depth` steps of the path. */
function editsWithin(node: JsonNode, path: JsonPath, depth: number, value: Json): SourceEdit[] {
  if (path.length === 0) return [replaceValue(node.at, value)];
  const [step, ...rest] = path.slice(depth) as [string | number, ...JsonPath];
  const name = nameOf(path.slice(0, depth));
  if (node.kind === "unknown") refuse(`${name} cannot be known without running the file.`, node.at);
  // An edit of a constant would reach its other users too.
  if (node.kind !== "scalar" && !displayAt(node.at))
    refuse(`${name} is not written out here, so no part of it can be changed. Set all of it.`, node.at);

  const child = childOf(node, step);
  if (child && rest.length > 0) return editsWithin(child, path, depth + 1, value);
  const nested = rest.reduceRight<Json>((inner, key) => (typeof key === "string" ? { [key]: inner } : [inner]), value);
  if (rest.some((key) => typeof key === "number" && key > 0))
    refuse(
      `${nameOf(path.slice(0, depth + 1))} does not exist, and a new list starts at 0.`,
      node.at,
      "invalid-manifest",
    );

  let edits: SourceEdit[] | undefined;
  if (typeof step === "string") {
    if (node.kind !== "dict")
      refuse(`${name} is not a dict, so it has no key ${quote(step)}.`, node.at, "invalid-manifest");
    // A key that comes from `**other` is overridden by a new entry.
    edits = setKeys(node, { [step]: nested }) ?? setKeys({ ...node, members: new Map() }, { [step]: nested });
  } else {
    if (!isItems(node)) refuse(`${name} is not a list, so it has no item ${step}.`, node.at, "invalid-manifest");
    if (step > node.items.length)
      refuse(
        `${name} has no item ${step}. A new one gets the index ${node.items.length}.`,
        node.at,
        "invalid-manifest",
      );
    edits = child ? replaceItem(node, step, nested) : appendItems(node, [nested]);
  }
  return edits ?? refuse(`${nameOf(path)} is not written out here. Set all of ${name}.`, node.at);
}

function validatePath(field: unknown): JsonPath {
  const path: unknown = typeof field === "string" ? [field] : field;
  const isStep = (step: unknown): boolean => typeof step === "string" || (Number.isInteger(step) && Number(step) >= 0);
  if (Array.isArray(path) && path.length <= MOST_DEPTH && path.every(isStep)) return path;
  throw new TypeError('The path must be a key, or an array of keys and indexes, such as ["tags", 0].');
}

function validateValue(value: unknown, path: JsonPath): void {
  if (path.length === 0 && !isJsonObject(value as Json)) throw new TypeError("The whole manifest must be an object.");
  if (path.length > MOST_DEPTH)
    throw new TypeError(`The value contains itself, or is more than ${MOST_DEPTH} levels deep.`);
  if ([value, ...path].some((text) => typeof text === "string" && /\p{Surrogate}/u.test(text)))
    throw new TypeError(`The text for ${nameOf(path)} has half of a surrogate pair, which is no character.`);
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return;
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (Array.isArray(value)) for (const [index, item] of value.entries()) validateValue(item, [...path, index]);
  else if (type === "Object") for (const [key, item] of Object.entries(value!)) validateValue(item, [...path, key]);
  else {
    const found = typeof value === "number" || value === undefined ? `${value}` : `a ${type}`;
    throw new TypeError(`The value for ${nameOf(path)} must be JSON, but is ${found}.`);
  }
}
