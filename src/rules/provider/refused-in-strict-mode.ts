// The source is `toStrictJsonSchema` in src/lib/transform.ts of openai/openai-node.
import { quote } from "../../text/diagnostic.ts";
import { counted, listed } from "../../text/wording.ts";
import type { ToolDefinition } from "../../tool/definition.ts";
import { appendItems, setKeys } from "../../tool/edit.ts";
import { isItems, isText, member, type Mapping } from "../../tool/json-node.ts";
import { textsIn } from "../../tool/schema.ts";
import { writtenToolWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import { joinedPieces } from "../mistake/missing-comma.ts";
import type { Finding, Rule } from "../rule.ts";
import { PROVIDERS_OF, reportRefusal } from "./refusal.ts";
import { isRefusedAtRoot } from "./refused-root.ts";

const UNSUPPORTED = new Set(
  `$anchor $dynamicAnchor $dynamicRef $recursiveAnchor $recursiveRef additionalItems allOf contains contentEncoding
  contentMediaType contentSchema dependencies dependentRequired dependentSchemas else if maxContains maxProperties
  minContains minProperties not oneOf patternProperties prefixItems propertyNames then unevaluatedItems
  unevaluatedProperties uniqueItems`.split(/\s+/),
);

const MOST_NAMES_SHOWN = 5;

/** Anthropic has a `strict` too, with other rules. */
export const isInStrictMode = ({ isStrict = false, provider = "openai" }: ToolDefinition): boolean =>
  isStrict && PROVIDERS_OF.OpenAI.includes(provider);

const isObjectSchema = (dict: Mapping): boolean =>
  dict.members.has("properties") || textsIn(member(dict, "type")).some(({ value }) => value === "object");

function openObject(dict: Mapping): Finding | undefined {
  const others = member(dict, "additionalProperties");
  if (others?.kind === "unknown" || (others?.kind === "scalar" && others.value === false)) return undefined;
  const edits = setKeys(dict, { additionalProperties: false });
  return {
    message: 'In strict mode every object needs `"additionalProperties": False`.',
    at: others?.origin ?? headOf(dict),
    fix: edits && { title: "Forbid other properties", safe: false, edits },
  };
}

function optionalProperties(dict: Mapping): Finding | undefined {
  const [properties, required] = [member(dict, "properties"), member(dict, "required")];
  const isPlainList = isItems(required) && required.items.every((item) => isText(item) && !joinedPieces(item));
  if (properties?.kind !== "dict" || (required && !isPlainList)) return undefined;
  const named = new Set(textsIn(required).map(({ value }) => value));
  const missing = [...properties.members.keys()].filter((name) => !named.has(name));
  if (missing.length === 0) return undefined;
  const which = missing.length > MOST_NAMES_SHOWN ? counted(missing.length, "name") : listed(missing.map(quote));
  const edits = isItems(required) ? appendItems(required, missing) : setKeys(dict, { required: missing });
  return {
    message: `In strict mode every property is required, so add ${which} to \`required\`. An optional one takes \`"null"\` as a second type.`,
    at: required?.origin ?? properties.members.get(missing[0]!)!.keyAt,
    fix: edits && { title: "Require every property", safe: false, edits },
  };
}

export const refusedInStrictMode: Rule = {
  code: "refused-in-strict-mode",
  severity: "warning",
  summary: "A tool says `strict: True`, and its schema is not one that OpenAI's strict mode takes.",
  details: `In strict mode OpenAI makes the model's arguments fit the schema, and takes only part of JSON Schema. Every
object must have \`"additionalProperties": False\` and must list all its properties in \`required\`. These keywords are
not supported: ${listed([...UNSUPPORTED].map(quote))}. This is taken from OpenAI's SDK.`,
  example: { filename: "tools.py", source: writtenToolWith({ more: '"strict": True' }) },
  check(context) {
    for (const tool of context.file.tools.filter(isInStrictMode)) {
      const report = (finding: Finding | undefined): void =>
        finding && reportRefusal(context, tool, { sure: ["OpenAI"] }, finding);
      for (const { dict, isRoot } of tool.schemas) {
        if (isObjectSchema(dict)) [openObject(dict), optionalProperties(dict)].forEach(report);
        for (const [keyword, { keyAt }] of dict.members) {
          if (!UNSUPPORTED.has(keyword) || (isRoot && isRefusedAtRoot(keyword))) continue;
          const advice = keyword === "oneOf" ? "Use `anyOf`" : "Say it in the description";
          report({ message: `Strict mode does not support \`${keyword}\`. ${advice}.`, at: keyAt });
        }
      }
    }
  },
};
