import { allValues, type FileModel } from "../../agent/model.ts";
import { displayAt } from "../../tool/edit-display.ts";
import { member, syntaxAt, type JsonNode } from "../../tool/json-node.ts";
import { KEYWORDS, NESTING } from "../../tool/keywords.ts";
import { unresolvedIn } from "../../tool/reading.ts";
import { nestedIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { makeList } from "../fixes/make-list.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import { forEachSchema } from "../helpers.ts";
import type { Finding, Rule } from "../rule.ts";

const LIST_KEYWORDS = ["enum", "required", "examples", "type"];
const LIST_FIELDS = ["tags", "requires_env", "dependencies"];

/** What must stand in the place of each value, where that is known. */
function expectedKinds(file: FileModel): Map<JsonNode | undefined, "list" | "dict"> {
  const kinds = new Map<JsonNode | undefined, "list" | "dict">();
  for (const field of LIST_FIELDS) kinds.set(member(file.blocks.__manifest__, field), "list");
  for (const { parameters } of file.tools) kinds.set(parameters, "dict");
  forEachSchema(file, ({ dict }) => {
    for (const keyword of LIST_KEYWORDS) kinds.set(member(dict, keyword), "list");
    for (const [keyword, { value }] of dict.members) {
      if (!NESTING.has(keyword)) continue;
      for (const nested of nestedIn(keyword, value)) kinds.set(nested, "dict");
      kinds.set(value, KEYWORDS.get(keyword)!.items ? "list" : "dict");
    }
  });
  return kinds;
}

/** `{"type", "string"}` has a comma in place of its colon. */
function setForDict({ origin }: JsonNode): Finding {
  const entries = (syntaxAt(origin)?.kind === "set" && displayAt(origin)?.entries) || [];
  const keys = entries.length % 2 === 0 ? entries.filter((_, index) => index % 2 === 0) : [];
  const edits = keys.map(({ comma }) => ({ at: comma!, text: ":" }));
  return {
    message: "This is a set, but a dict is needed here. Write `:` between a key and its value.",
    at: origin,
    fix: edits.length > 0 ? { title: "Make it a dict", safe: false, edits } : undefined,
  };
}

export const setForList: Rule = {
  code: "set-for-list",
  severity: "error",
  summary: "A set stands where JSON needs a list or a dict.",
  details: `Braces without colons make a set. \`json.dumps\` raises on it, so every request fails. Use square brackets
for a list. In a dict, write \`:\` between each key and its value.`,
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": {"high", "low"}}' }) },
  check({ file, report }) {
    const sets = allValues(file)
      .flatMap(unresolvedIn)
      .filter(({ node }) => node.isSet);
    if (sets.length === 0) return;
    const kinds = expectedKinds(file);
    for (const { node } of sets) {
      const expected = kinds.get(node);
      if (expected === "dict") {
        report(setForDict(node));
      } else {
        const fix = makeList(node, expected === "list" && isOnlyDeclared(file.module, node));
        report({ message: "This is a set, which JSON cannot hold. Write a list.", at: node.origin, fix });
      }
    }
  },
};
