import type { ToolDefinition } from "../../tool/definition.ts";
import { setKeys } from "../../tool/edit.ts";
import { isText, member, type Mapping } from "../../tool/json-node.ts";
import { KEYWORDS } from "../../tool/keywords.ts";
import { COMBINATORS } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import { headOf, replaceText } from "../helpers.ts";
import type { Context, Rule } from "../rule.ts";
import { reportRefusal, VALIDATORS, type Refusers, type Vendor } from "./refusal.ts";

export const isRefusedAtRoot = (keyword: string): boolean =>
  COMBINATORS.includes(keyword) || keyword === "enum" || keyword === "not";

/** OpenAI takes an empty dict to mean that there are no arguments. */
const REFUSERS_OF_EMPTY: Refusers = { sure: ["Anthropic", "MCP"] };

function reportOtherType(context: Context, tool: ToolDefinition, root: Mapping): void {
  const type = member(root, "type");
  const message = 'The top level of the schema must have `"type": "object"`, with the arguments under `"properties"`.';
  const isOtherwiseRight = [...root.members.keys()].every((key) => KEYWORDS.has(key));
  const edits = !type && isOtherwiseRight ? setKeys(root, { type: "object" }) : undefined;
  const fix =
    isText(type) && root.members.has("properties")
      ? replaceText(type, "object", false)
      : edits && { title: "Add the type", safe: false, edits };
  const refusers = root.members.size === 0 ? REFUSERS_OF_EMPTY : VALIDATORS;
  reportRefusal(context, tool, refusers, { message, at: type?.origin ?? headOf(root), fix });
}

function checkObject(context: Context, tool: ToolDefinition, root: Mapping): void {
  for (const [keyword, { keyAt }] of root.members) {
    if (!isRefusedAtRoot(keyword)) continue;
    const sure: Vendor[] = COMBINATORS.includes(keyword) ? ["OpenAI", "Anthropic"] : ["OpenAI"];
    const message = `\`${keyword}\` stands at the top level of the schema.`;
    reportRefusal(context, tool, { sure }, { message, at: keyAt });
  }
  if (root.members.has("properties")) return;
  // Beside other keys, the arguments may merely stand in the wrong place.
  const edits = root.members.size === 1 ? setKeys(root, { properties: {} }) : undefined;
  // MCP's own SDK writes a tool without arguments in this way, so its author has nothing to mend.
  const severity = tool.provider === "mcp" && edits ? "info" : undefined;
  const fix = edits && { title: "Add empty properties", safe: isOnlyDeclared(context.file.module, root), edits };
  const message = 'The schema has no `"properties"`.';
  reportRefusal(context, tool, { sure: ["OpenAI"] }, { message, at: headOf(root), fix, severity });
}

export const refusedRoot: Rule = {
  code: "refused-root",
  severity: "warning",
  summary: "The top level of `parameters` is not a plain object with properties.",
  details: `Its \`type\` must be \`"object"\`. OpenAI wants \`properties\` there, even if it is empty, and allows no
\`anyOf\`, \`oneOf\`, \`allOf\`, \`enum\` or \`not\`. Anthropic refuses the first three. Say such conditions in the
description, or nest them in a property. This is known from public error reports.`,
  example: { source: agentWith({ parameters: '{"type": "object"}' }) },
  check(context) {
    for (const tool of context.file.tools) {
      const root = tool.parameters;
      const type = member(root, "type");
      if (root?.kind !== "dict" || type?.kind === "unknown") continue;
      if (isText(type) && type.value === "object") checkObject(context, tool, root);
      else if (!tool.isCheckedByLoader) reportOtherType(context, tool, root);
    }
  },
};
