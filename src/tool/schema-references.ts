// Follows a `$ref` within the schema that holds it. No provider fetches another document.
import type { ToolDefinition } from "./definition.ts";
import { isItems, isText, member, type JsonNode } from "./json-node.ts";
import { unresolvedIn } from "./reading.ts";

/** Gives a function from a reference to its target: undefined if there is none, and "unknown" if that cannot be told. */
export function resolverFor({
  parameters,
  schemas,
}: ToolDefinition): (reference: string) => JsonNode | "unknown" | undefined {
  const anchors = new Map<string, JsonNode>();
  for (const { dict } of schemas) {
    for (const anchor of [member(dict, "$anchor"), member(dict, "$dynamicAnchor")])
      if (isText(anchor)) anchors.set(anchor.value, dict);
  }
  // An `$id` gives a schema an address, and the references within it another starting point.
  const withAddress = schemas.filter(({ dict }) => dict.members.has("$id"));
  const hasSeveralRoots = withAddress.some(({ isRoot }) => !isRoot);
  const mayHideAnchors = unresolvedIn(parameters).length > 0;

  return (reference) => {
    if (hasSeveralRoots) return "unknown";
    if (reference === "" || reference === "#" || reference === "#/") return parameters;
    if (reference.startsWith("#/")) return followPointer(parameters, reference.slice(1));
    if (!reference.startsWith("#")) return withAddress.length > 0 ? "unknown" : undefined;
    return anchors.get(reference.slice(1)) ?? (mayHideAnchors ? "unknown" : undefined);
  };
}

function followPointer(root: JsonNode | undefined, pointer: string): JsonNode | "unknown" | undefined {
  let node = root;
  for (const step of pointer.split("/").slice(1)) {
    if (node?.kind === "unknown") break;
    const key = percentDecoded(step).replaceAll("~1", "/").replaceAll("~0", "~");
    node = isItems(node) && /^(?:0|[1-9]\d*)$/.test(key) ? node.items[Number(key)] : member(node, key);
  }
  return node?.kind === "unknown" ? "unknown" : node;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
