import { isItems, isText, member, type JsonNode } from "../../tool/json-node.ts";
import { manifestWith } from "../examples.ts";
import type { Context, Rule } from "../rule.ts";
import { AGENT_ID, LOOSE_AGENT_ID, snakeCaseFix } from "./agent-id.ts";
import { entryKindOf } from "./entry.ts";
import { checkFields, matching, TEXT, type Field } from "./fields.ts";

const CATEGORIES = `core pipeline integrations productivity devtools general b2b_sales b2c_sales healthcare
  financial_services manufacturing energy federal_government slg_government human_resources it_management
  professional_services retail_cpg software_digital_products analysis creative meta platform workflow`.split(/\s+/);

export const VERSION = /^\d+\.\d+\.\d+$/;

const TIERS = ["unverified", "experimental", "community", "verified", "official", "frontier"];

const isListOfStrings = (json: JsonNode): boolean =>
  json.kind === "list" && json.items.every((item) => isText(item) || item.kind === "unknown");

/** What every host that reads manifests asks for. */
const COMMON_FIELDS: Record<string, Field> = {
  schema: { oneOf: ["rapp-agent/1.0"] },
  name: { must: matching("of the form `@publisher/slug`", LOOSE_AGENT_ID) },
  version: { must: matching("three numbers, such as `1.0.0`", VERSION) },
  description: { must: TEXT },
};

export const MANIFEST_FIELDS: Record<string, Field> = {
  ...COMMON_FIELDS,
  display_name: { must: TEXT },
  author: {},
  tags: { must: ["a list of strings", isListOfStrings] },
  category: { oneOf: CATEGORIES },
  quality_tier: { isOptional: true, oneOf: TIERS },
  dependencies: { isOptional: true, must: ["a list", isItems] },
};

/** The registry sets a stub's tier itself. */
const STUB_FIELDS = { ...MANIFEST_FIELDS, quality_tier: { isOptional: true } };

function checkSlug({ file, report }: Context): void {
  const name = member(file.blocks.__manifest__, "name");
  if (!isText(name) || !LOOSE_AGENT_ID.test(name.value) || AGENT_ID.test(name.value)) return;
  report({
    message: "The registry takes only lowercase letters, digits and `_` after the publisher's name.",
    at: name.origin,
    fix: snakeCaseFix(name),
  });
}

export const invalidManifest: Rule = {
  code: "invalid-manifest",
  severity: "error",
  summary: "A field of `__manifest__` is missing or wrong.",
  details: `Every host that reads manifests needs \`schema\`, \`name\`, \`version\` and \`description\`. With \`--registry\`
it also needs \`display_name\`, \`author\`, \`tags\` and one of the registry's categories, the slug of \`name\` must be in
snake_case, and \`quality_tier\` must be one that the registry knows. Other keys are fine.`,
  example: { source: manifestWith({ version: '"1.0"' }) },
  check(context) {
    const { file, options } = context;
    const registryFields = entryKindOf(file, options) === "stub" ? STUB_FIELDS : MANIFEST_FIELDS;
    checkFields(context, "__manifest__", file.blocks.__manifest__, options.registry ? registryFields : COMMON_FIELDS);
    if (options.registry) checkSlug(context);
  },
};
