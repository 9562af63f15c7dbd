// The JSON Schemas within a tool's `parameters`.
import { isItems, isText, type JsonNode, type Mapping, type Text } from "./json-node.ts";
import { NESTING } from "./keywords.ts";

export interface Schema {
  dict: Mapping;
  isRoot: boolean;
  /** Whether a host's loader looks at it. It does not follow `$defs` and the like. */
  isLoaded: boolean;
}

export const SCHEMA_TYPES = ["string", "integer", "number", "boolean", "array", "object", "null"];

export const COMBINATORS = ["allOf", "anyOf", "oneOf"];

/** The keywords whose schemas the loader looks at. */
const FOLLOWED_BY_LOADER = new Set(["properties", "items", "not", "additionalProperties", ...COMBINATORS]);

/** The values that stand where `keyword` takes schemas. */
export function nestedIn(keyword: string, value: JsonNode): JsonNode[] {
  const nesting = NESTING.get(keyword);
  if (!nesting) return [];
  if (nesting.isMap) return value.kind === "dict" ? Array.from(value.members.values(), (named) => named.value) : [];
  return isItems(value) ? value.items : [value];
}

export function schemasOf(root: JsonNode | undefined, isCheckedByLoader: boolean): Schema[] {
  const schemas: Schema[] = root?.kind === "dict" ? [{ dict: root, isRoot: true, isLoaded: isCheckedByLoader }] : [];
  for (const schema of schemas) {
    schema.dict.members.forEach(({ value }, keyword) => {
      if (value.kind === "scalar") return;
      const isLoaded = schema.isLoaded && FOLLOWED_BY_LOADER.has(keyword);
      for (const dict of nestedIn(keyword, value))
        if (dict.kind === "dict") schemas.push({ dict, isRoot: false, isLoaded });
    });
  }
  return schemas;
}

/** The known strings in a list, or the string itself. */
export function textsIn(json: JsonNode | undefined): Text[] {
  if (isText(json)) return [json];
  return isItems(json) ? json.items.filter(isText) : [];
}
