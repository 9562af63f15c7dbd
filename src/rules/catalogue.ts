import { LOAD_RULES } from "./load/index.ts";
import { MISTAKE_RULES } from "./mistake/index.ts";
import { PERFORM_RULES } from "./perform/index.ts";
import { PROVIDER_RULES } from "./provider/index.ts";
import { READING_RULES } from "./reading/index.ts";
import { REGISTRY_RULES } from "./registry/index.ts";
import type { Rule } from "./rule.ts";
import { SYNTAX_RULES } from "./syntax/index.ts";

/** Each group is a folder. docs/rules.md says what each stands for. */
const GROUPS = {
  syntax: SYNTAX_RULES,
  reading: READING_RULES,
  load: LOAD_RULES,
  provider: PROVIDER_RULES,
  mistake: MISTAKE_RULES,
  perform: PERFORM_RULES,
  registry: REGISTRY_RULES,
};

export type Group = keyof typeof GROUPS;

export interface GroupedRule extends Rule {
  group: Group;
}

export const RULES: readonly GroupedRule[] = Object.entries(GROUPS).flatMap(([group, rules]) =>
  rules.map((rule) => ({ ...rule, group: group as Group })),
);

export const ruleFor = (code: string): GroupedRule | undefined => RULES.find((rule) => rule.code === code);
