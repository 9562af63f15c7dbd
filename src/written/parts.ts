// The parts of a definition, as they stand at one moment or at all of them.
import type { Machine } from "../evaluate/state/machine.ts";
import { isUnknown, unknown, type Slot, type Unknown } from "../evaluate/state/values.ts";
import type { Call, DictDisplay, Expression } from "../syntax/tree/ast.ts";
import { isItems, member, unknownNode, type JsonNode, type UnknownNode } from "../tool/json-node.ts";
import { snapshot } from "../tool/snapshot.ts";

export const SCHEMA_KEYS = ["inputSchema", "input_schema", "parameters"];

/** A part is undefined if it is certain to be absent. */
export interface Parts {
  name: JsonNode | undefined;
  description: JsonNode | undefined;
  schema: JsonNode | undefined;
  strict: JsonNode | undefined;
  type: JsonNode | undefined;
}

/** The expression that is written for a key or a keyword. */
export function writtenAs(node: DictDisplay | Call, name: string): Expression | undefined {
  if (node.kind === "call") return node.arguments.find(({ label }) => label === name)?.value;
  return node.pairs.findLast(({ key }) => key?.kind === "string" && key.value === name)?.value;
}

export const schemaKeyOf = (node: DictDisplay | Call): string =>
  SCHEMA_KEYS.find((key) => writtenAs(node, key)) ?? "parameters";

/** Amazon Bedrock's form has the schema one level down, as `{"json": schema}`. */
const unwrapped = (schema: JsonNode | undefined): JsonNode | undefined =>
  (schema?.kind === "dict" && schema.members.size === 1 ? member(schema, "json") : undefined) ?? schema;

/** `find` gives what a key holds, or an unknown that stands for every key that is not certain. */
export function readParts(
  machine: Machine,
  node: DictDisplay | Call,
  find: (key: string) => Slot | Unknown | undefined,
): Parts {
  const read = (key: string): JsonNode | undefined => {
    const found = find(key);
    return isUnknown(found) ? unknownNode(found, writtenAs(node, key) ?? node) : found && snapshot(machine, found);
  };
  return {
    name: read("name"),
    description: read("description"),
    schema: unwrapped(read(schemaKeyOf(node))),
    strict: read("strict"),
    type: read("type"),
  };
}

/** What two moments agree on. */
function joinNodes(a: JsonNode | undefined, b: JsonNode | undefined): JsonNode | undefined {
  if (a === b || a?.kind === "unknown") return a;
  if (b?.kind === "unknown") return b;
  if (a?.kind === "scalar" && b?.kind === "scalar" && a.value === b.value) return a;
  if (isItems(a) && isItems(b) && a.items.length === b.items.length)
    return { ...a, items: a.items.map((item, index) => joinNodes(item, b.items[index])!) };
  if (
    a?.kind === "dict" &&
    b?.kind === "dict" &&
    JSON.stringify([...a.members.keys()]) === JSON.stringify([...b.members.keys()])
  ) {
    const members = [...a.members].map(
      ([key, each]) => [key, { ...each, value: joinNodes(each.value, member(b, key))! }] as const,
    );
    return { ...a, members: new Map(members) };
  }
  const { at } = (a ?? b)!;
  // A key that other code may add shows as an unknown member, which knows that code.
  const [added] =
    b?.kind === "dict" ? [...b.members].filter(([key, { value }]) => !member(a, key) && value.kind === "unknown") : [];
  return unknownNode(added ? (added[1].value as UnknownNode).cause : unknown("varies", at), at);
}

export const joinParts = (a: Parts, b: Parts): Parts => ({
  name: joinNodes(a.name, b.name),
  description: joinNodes(a.description, b.description),
  schema: joinNodes(a.schema, b.schema),
  strict: joinNodes(a.strict, b.strict),
  type: joinNodes(a.type, b.type),
});
