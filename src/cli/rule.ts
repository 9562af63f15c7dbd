import { createAnalyzer } from "../analyzer.ts";
import { renderRule } from "../report/rule-page.ts";
import { ruleFor, RULES } from "../rules/catalogue.ts";
import { nearest } from "../rules/helpers.ts";
import { print } from "./terminal.ts";

export function unknownCode(code: string): Error {
  const meant = nearest(
    code,
    RULES.map((rule) => rule.code),
  );
  return new Error(`there is no rule ${code}. ${meant ? `Was ${meant} meant?` : "`agentmeta rule` lists them."}`);
}

export async function explainRule(code: string | undefined): Promise<void> {
  if (code === undefined) return print(RULES.map((rule) => `${rule.code.padEnd(24)}${rule.summary}\n`).join(""), true);
  const rule = ruleFor(code);
  if (!rule) throw unknownCode(code);
  return print(renderRule(await createAnalyzer(), rule, "#"), true);
}
