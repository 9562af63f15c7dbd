// The JSON Schemas within a tool's `parameters`.
import { isItems, isText, type JsonNode, type Mapping, type Text } from "./json-node.ts";

export interface Schema {
  dict: Mapping;
  isRoot: boolean;
  /** Whether the brainstem's loader looks at it. It does not follow `$defs` and the like. */
  isLoaded: boolean;
}

export const SCHEMA_TYPES = ["string", "integer", "number", "boolean", "array", "object", "null"];

export const COMBINATORS = ["allOf", "anyOf", "oneOf"];

/** The keywords that hold schemas: whether by name, and whether the loader follows them. */
export const NESTING = new Map<string, { isMap?: boolean; isLoaded?: boolean }>([
  ["properties", { isMap: true, isLoaded: true }],
  ...["items", "not", "additionalProperties", ...COMBINATORS].map((keyword) => [keyword, { isLoaded: true }] as const),
  ...["$defs", "definitions", "patternProperties"].map((keyword) => [keyword, { isMap: true }] as const),
  ...["prefixItems", "if", "then", "else", "contains", "propertyNames"].map((keyword) => [keyword, {}] as const),
]);

export function schemasOf(root: JsonNode | undefined): Schema[] {
  const schemas: Schema[] = root?.kind === "dict" ? [{ dict: root, isRoot: true, isLoaded: true }] : [];
  const add = (dict: JsonNode, isLoaded: boolean): void => {
    if (dict.kind === "dict") schemas.push({ dict, isRoot: false, isLoaded });
  };
  for (const schema of schemas) {
    schema.dict.members.forEach(({ value }, keyword) => {
      const nesting = NESTING.get(keyword);
      if (!nesting) return;
      const isLoaded = schema.isLoaded && nesting.isLoaded === true;
      if (nesting.isMap && value.kind === "dict") value.members.forEach((named) => add(named.value, isLoaded));
      else if (isItems(value)) value.items.forEach((item) => add(item, isLoaded));
      else add(value, isLoaded);
    });
  }
  return schemas;
}

/** The known strings in a list, or the string itself. */
export function textsIn(json: JsonNode | undefined): Text[] {
  if (isText(json)) return [json];
  return isItems(json) ? json.items.filter(isText) : [];
}
