import { createAnalyzer } from "../analyzer.ts";
import { renderRule } from "../report/rule-page.ts";
import { ruleFor, RULES } from "../rules/catalogue.ts";
import { explainUnknownCode } from "../rules/settings.ts";
import { flush, print } from "./terminal.ts";

export async function explainRule(code: string | undefined): Promise<void> {
  await print(code === undefined ? listOfRules() : await pageOf(code));
  await flush();
}

function listOfRules(): string {
  const width = Math.max(...RULES.map(({ code }) => code.length));
  return RULES.map(({ code, summary }) => `${code.padEnd(width)}  ${summary}\n`).join("");
}

async function pageOf(code: string): Promise<string> {
  const rule = ruleFor(code);
  if (!rule) throw new Error(explainUnknownCode(code));
  return renderRule(await createAnalyzer(), rule, "#");
}
