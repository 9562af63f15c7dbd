import type { Rule } from "../rule.ts";
import { changedDefinition } from "./changed-definition.ts";
import { computedValue } from "./computed-value.ts";
import { conditionalAgent } from "./conditional-agent.ts";
import { jsonLiteral } from "./json-literal.ts";
import { loadFailure } from "./load-failure.ts";
import { noAgent } from "./no-agent.ts";
import { runtimeSchema } from "./runtime-schema.ts";
import { unreadDeclaration } from "./unread-declaration.ts";
import { unsupportedExpression } from "./unsupported-expression.ts";

export const READING_RULES: Rule[] = [
  changedDefinition,
  computedValue,
  conditionalAgent,
  jsonLiteral,
  loadFailure,
  noAgent,
  runtimeSchema,
  unreadDeclaration,
  unsupportedExpression,
];
