// Tells a tool definition from other data with the same keys, and the provider from the form in which it is written.
import type { Value } from "../evaluate/state/values.ts";
import type { SyntaxNode } from "../syntax/tree/walk.ts";
import { isText, member, type JsonNode } from "../tool/json-node.ts";
import type { Provider } from "../tool/providers.ts";
import type { Site } from "./locate.ts";
import { schemaKeyOf, writtenAs, type Parts } from "./parts.ts";

const TOOL_CLASS = /Tool|Function/;

const calleeName = ({ node }: Site): string =>
  node.kind === "call" && (node.callee.kind === "name" || node.callee.kind === "attribute") ? node.callee.name : "";

/** The dict or call that has the definition under this key. */
function holderOf({ node, ancestors }: Site, key: string): SyntaxNode | undefined {
  const parent = ancestors.at(-1);
  return (parent?.kind === "dict" || parent?.kind === "call") && writtenAs(parent, key) === node ? parent : undefined;
}

/** The `{"type": "function", "function": ...}` around a definition, as OpenAI's Chat Completions has it. */
const wrapperOf = (site: Site): SyntaxNode | undefined => holderOf(site, "function");

export function providerOf(site: Site, { type }: Parts): Provider | undefined {
  const key = schemaKeyOf(site.node);
  // Amazon Bedrock serves the models of many providers.
  if (holderOf(site, "toolSpec")) return undefined;
  if (key === "inputSchema") return "mcp";
  // MCP's own class takes either spelling.
  if (key === "input_schema") return calleeName(site) === "Tool" ? "mcp" : "anthropic";
  if (wrapperOf(site)) return "openai";
  if (isText(type) && type.value === "function") return "openai-responses";
  return calleeName(site) === "FunctionDeclaration" ? "gemini" : undefined;
}

function looksLikeSchema(schema: JsonNode | undefined): boolean {
  const [type, properties] = [member(schema, "type"), member(schema, "properties")];
  if (isText(type)) return type.value.toLowerCase() === "object";
  return (
    properties?.kind === "unknown" ||
    (properties?.kind === "dict" && [...properties.members.values()].every(({ value }) => value.kind !== "scalar"))
  );
}

/** Whether it could turn out to be a tool, once the unknown parts are known. */
export function mayBeTool(site: Site, parts: Parts): boolean {
  const { schema } = parts;
  if (schema?.kind !== "dict" && schema?.kind !== "unknown") return false;
  const isNamedSo = providerOf(site, parts) !== undefined || TOOL_CLASS.test(calleeName(site));
  if (schema.kind === "dict") return isNamedSo || looksLikeSchema(schema) || member(schema, "type")?.kind === "unknown";
  // With nothing else to go by, one that looks its name up, as in `row.get("name")`, copies other data.
  const isCopied = /^(?:call|subscript)$/.test(writtenAs(site.node, "name")?.kind ?? "");
  return isNamedSo || !isCopied;
}

export function isTool(site: Site, parts: Parts, madeAtRunTime: ReadonlySet<Value>): boolean {
  const { name, schema } = parts;
  // A `properties` map that has the keys `name` and `parameters` holds schemas under both.
  if (!name || !schema || name.kind === "dict" || name.kind === "list") return false;
  const isMeant = providerOf(site, parts) !== undefined;
  if (schema.kind === "dict") return looksLikeSchema(schema) || (isMeant && (isText(name) || schema.members.size > 0));
  // With neither a name nor a schema of its own, the code only converts someone else's tools.
  if (schema.kind === "unknown")
    return madeAtRunTime.has(schema.cause) || (isText(name) && (isMeant || TOOL_CLASS.test(calleeName(site))));
  return isText(name) && wrapperOf(site) !== undefined;
}

/** The list or tuple that the definition is an item of. */
export function listOf(site: Site): SyntaxNode | undefined {
  const container = site.ancestors.at(wrapperOf(site) ? -2 : -1);
  return container?.kind === "list" || container?.kind === "tuple" ? container : undefined;
}

/** Whether the call decorates a function, from which a library takes whatever the call leaves out. */
export function isDecorator({ node, ancestors }: Site): boolean {
  const parent = ancestors.at(-1);
  if (parent?.kind === "call") return parent.callee === node;
  return parent?.kind === "function" && parent.decorators.includes(node);
}

/** Code that generates agents writes their metadata under this key. */
export const isMetadata = (site: Site): boolean => holderOf(site, "metadata") !== undefined;
