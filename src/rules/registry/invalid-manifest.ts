import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { checkFields, matching, TEXT, type Field } from "./fields.ts";

const CATEGORIES = `core pipeline integrations productivity devtools general b2b_sales b2c_sales healthcare
  financial_services manufacturing energy federal_government slg_government human_resources it_management
  professional_services retail_cpg software_digital_products analysis creative meta platform workflow`.split(/\s+/);

export const MANIFEST_FIELDS: Record<string, Field> = {
  schema: { isUniversal: true, oneOf: ["rapp-agent/1.0"] },
  name: { isUniversal: true, must: matching("of the form `@publisher/slug`", /^@[^/]+\/./) },
  version: { isUniversal: true, must: matching("three numbers, such as `1.0.0`", /^\d+\.\d+\.\d+$/) },
  description: { isUniversal: true, must: TEXT },
  display_name: { must: TEXT },
  author: {},
  tags: { must: ["a list", ({ kind }) => kind === "list"] },
  category: { oneOf: CATEGORIES },
  quality_tier: { isOptional: true, oneOf: ["experimental", "community", "verified", "official", "frontier"] },
};

export const invalidManifest: Rule = {
  code: "invalid-manifest",
  severity: "warning",
  summary: "A field of `__manifest__` is missing or wrong.",
  details: `Every host that reads manifests needs \`schema\`, \`name\`, \`version\` and \`description\`, so a fault in those is
always an error. The registry also needs \`display_name\`, \`author\`, \`tags\` and one of its categories, and knows five
values of \`quality_tier\`. Other keys are fine.`,
  example: { source: manifestWith({ version: '"1.0"' }) },
  check: (context) => checkFields(context, "__manifest__", context.file.blocks.__manifest__, MANIFEST_FIELDS),
};
