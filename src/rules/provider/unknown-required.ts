import { quote } from "../../text/diagnostic.ts";
import { isItems, member } from "../../tool/json-node.ts";
import { COMBINATORS, textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, nearest, replaceText } from "../helpers.ts";
import { joinedPieces } from "../mistake/missing-comma.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal, type Vendor } from "./refusal.ts";
import { isInStrictMode } from "./refused-in-strict-mode.ts";

export const unknownRequired: Rule = {
  code: "unknown-required",
  severity: "warning",
  summary: "`required` names a property that does not exist.",
  details: "The model must send an argument of which it knows nothing, and the one that was meant is optional.",
  example: {
    source: agentWith({ parameters: '{"type": "object", "properties": {"port": {}}, "required": ["prot"]}' }),
  },
  check: (context) =>
    forEachSchema(context.file, ({ dict }, tool) => {
      const properties = member(dict, "properties");
      const required = member(dict, "required");
      if (properties?.kind !== "dict" || !isItems(required)) return;
      const names = textsIn(required);
      const unknownNames = names.filter((name) => !properties.members.has(name.value) && !joinedPieces(name));
      if (
        unknownNames.length === 0 ||
        [...COMBINATORS, "$ref", "patternProperties"].some((key) => dict.members.has(key))
      )
        return;
      const taken = new Set(names.map(({ value }) => value));
      const candidates = [...properties.members.keys()].filter((key) => !taken.has(key));
      for (const name of unknownNames) {
        const meant = nearest(name.value, candidates);
        const message = `${quote(name.value)} is required, but is not a property.${meant ? ` Was ${quote(meant)} meant?` : ""}`;
        const fix = meant ? replaceText(name, meant, false) : undefined;
        const sure: Vendor[] = isInStrictMode(tool) ? ["OpenAI"] : [];
        reportRefusal(context, tool, { sure, doubted: "Gemini" }, { message, at: name.origin, fix });
      }
    }),
};
