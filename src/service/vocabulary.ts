// The keys that completion offers, the most used first, each with a line about it.
import { KEYWORDS } from "../tool/keywords.ts";

export const MANIFEST_KEYS: Record<string, string> = {
  schema: "The version of the manifest's format",
  name: "@publisher/slug",
  version: "Three numbers, such as 1.0.0",
  display_name: "The name on the agent's card",
  description: "What the agent does",
  author: "Who wrote it",
  tags: "A list of words to find it by",
  category: "One of the registry's categories",
  quality_tier: "How far it has been reviewed",
  requires_env: "The environment variables that it needs",
  dependencies: "The agents that it needs",
};

export const METADATA_KEYS: Record<string, string> = {
  name: "The name by which the model calls this tool",
  description: "Tells the model when to call this tool",
  parameters: "A JSON Schema of the arguments",
};

const COMMON_KEYWORDS: Record<string, string> = {
  type: "The JSON type, or a list of them",
  description: "Tells the model what to send",
  properties: "The schema of each member, by name",
  required: "The members that must be sent",
  items: "The schema of an array's items",
  enum: "All the values allowed",
  default: "What is assumed if it is left out",
  const: "The only value allowed",
  minimum: "The least number allowed",
  maximum: "The greatest number allowed",
  exclusiveMinimum: "Numbers must be above this",
  exclusiveMaximum: "Numbers must be below this",
  multipleOf: "Numbers must be divisible by this",
  minLength: "The fewest characters allowed",
  maxLength: "The most characters allowed",
  pattern: "A regular expression to match",
  format: "Such as date-time, email or uri",
  minItems: "The fewest items allowed",
  maxItems: "The most items allowed",
  uniqueItems: "Whether items must differ",
  additionalProperties: "Whether other members are allowed, or their schema",
  anyOf: "Schemas of which at least one must hold",
  oneOf: "Schemas of which exactly one must hold",
  allOf: "Schemas that must all hold",
  not: "A schema that must not hold",
  title: "A short name",
  examples: "A list of sample values",
};

const rareKeywords = [...KEYWORDS].filter(([keyword]) => !Object.hasOwn(COMMON_KEYWORDS, keyword));

/** A rare keyword is described by what it must hold. */
export const SCHEMA_KEYWORDS: Record<string, string> = {
  ...COMMON_KEYWORDS,
  ...Object.fromEntries(rareKeywords.map(([keyword, { wanted }]) => [keyword, `Takes ${wanted.replaceAll("`", "")}`])),
};
