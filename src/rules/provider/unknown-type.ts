import { quote } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import { member } from "../../tool/json-node.ts";
import { SCHEMA_TYPES, textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import { forEachSchema, nearest, replaceText } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal, VALIDATORS } from "./refusal.ts";

/** Other names that can mean only one type. */
const SYNONYMS = new Map(
  Object.entries({
    str: "string",
    int: "integer",
    float: "number",
    double: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
    none: "null",
  }),
);

export const unknownType: Rule = {
  code: "unknown-type",
  severity: "warning",
  summary: "`type` is not one of JSON Schema's.",
  details: `The types are ${listed(SCHEMA_TYPES.map(quote))}. Python's names for them do not work.`,
  example: { source: agentWith({ properties: '"days": {"type": "int"}' }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict, isRoot }, tool) => {
      for (const type of isRoot ? [] : textsIn(member(dict, "type"))) {
        if (SCHEMA_TYPES.includes(type.value)) continue;
        const lower = type.value.toLowerCase();
        const certain = SCHEMA_TYPES.includes(lower) ? lower : SYNONYMS.get(lower);
        const meant = certain ?? nearest(lower, SCHEMA_TYPES);
        const message = `${quote(type.value)} is not a JSON Schema type. Use ${listed((meant ? [meant] : SCHEMA_TYPES).map(quote), "or")}.`;
        const safe = certain !== undefined && isOnlyDeclared(context.file.module, type);
        const fix = meant ? replaceText(type, meant, safe) : undefined;
        reportRefusal(context, tool, VALIDATORS, { message, at: type.origin, fix });
      }
    }),
};
