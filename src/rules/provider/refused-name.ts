import { quote } from "../../text/diagnostic.ts";
import { isText, type Text } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { replaceText } from "../helpers.ts";
import type { Finding, Rule } from "../rule.ts";
import { reportRefusal, type Vendor } from "./refusal.ts";

interface NameLimits {
  vendor: Vendor;
  longest: number;
  /** Matches a character that may not stand in a name. */
  forbidden: RegExp;
  needsLetterFirst?: boolean;
}

const LIMITS: NameLimits[] = [
  { vendor: "OpenAI", longest: 64, forbidden: /[^\w-]/u },
  { vendor: "Anthropic", longest: 128, forbidden: /[^\w-]/u },
  { vendor: "MCP", longest: 128, forbidden: /[^\w.-]/u },
  { vendor: "Gemini", longest: 128, forbidden: /[^\w.:-]/u, needsLetterFirst: true },
];

type Objection = [by: NameLimits[], finding: Finding];

function tooLong({ value: { length }, origin: at }: Text): Objection | undefined {
  const by = LIMITS.filter(({ longest }) => length > longest);
  const most = by.at(-1)?.longest;
  return most ? [by, { message: `The name has ${length} characters, more than ${most}.`, at }] : undefined;
}

function wrongCharacter(name: Text): Objection | undefined {
  const { value, origin: at } = name;
  if (value === "") return [LIMITS, { message: "The name is empty.", at }];
  const by = LIMITS.filter(({ forbidden }) => forbidden.test(value));
  // The last is the most tolerant, so all the others object to this character too.
  const character = by.at(-1)?.forbidden.exec(value)![0];
  if (!character) return undefined;
  const cleaned = value.trim().replace(/[^\w-]+/g, "_");
  const message = `The name has ${/\s/.test(character) ? "a space" : quote(character)}. Use ASCII letters, digits, \`_\` and \`-\`.`;
  return [by, { message, at, fix: /[a-z]/i.test(cleaned) ? replaceText(name, cleaned, false) : undefined }];
}

function wrongStart({ value, origin: at }: Text): Objection | undefined {
  const by = LIMITS.filter(({ needsLetterFirst }) => needsLetterFirst);
  return /^[\d.:-]/.test(value) ? [by, { message: "The name does not start with a letter or `_`.", at }] : undefined;
}

export const refusedName: Rule = {
  code: "refused-name",
  severity: "warning",
  summary: "A provider does not accept the tool's name.",
  details: `All accept ASCII letters, digits, \`_\` and \`-\`. MCP also accepts \`.\`, and Gemini \`.\` and \`:\`. OpenAI
allows 64 characters, and the others 128. Gemini wants a letter or \`_\` first.`,
  example: { source: agentWith({ name: '"24h-tides"' }) },
  check(context) {
    for (const tool of context.file.tools) {
      const { name, isCheckedByLoader } = tool;
      if (!isText(name)) continue;
      // The loader is as strict about characters as any provider.
      for (const objection of [tooLong(name), !isCheckedByLoader && wrongCharacter(name), wrongStart(name)]) {
        if (!objection) continue;
        const [by, finding] = objection;
        reportRefusal(context, tool, { sure: by.map(({ vendor }) => vendor) }, finding);
      }
    }
  },
};
