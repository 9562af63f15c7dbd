import type { Provider } from "../../tool/providers.ts";
import type { Rule } from "../rule.ts";
import { PROVIDERS_OF, type Vendor } from "./refusal.ts";

const MOST_TOOLS: [Vendor, number][] = [
  ["OpenAI", 128],
  ["Gemini", 512],
];

/** If the tool with this number is the first too many for some vendor: what to say, and whom it concerns. */
export function overLimit(count: number): { message: string; providers: Provider[] } | undefined {
  const [vendor, most] = MOST_TOOLS.find(([, limit]) => count === limit + 1) ?? [];
  return (
    vendor && { message: `${vendor} refuses a request with more than ${most} tools.`, providers: PROVIDERS_OF[vendor] }
  );
}

export const tooManyTools: Rule = {
  code: "too-many-tools",
  severity: "warning",
  summary: "One folder holds more agents than a request may have tools.",
  details: `The brainstem sends all of a folder's agents with every request. OpenAI takes 128 tools, and Gemini 512.
The first agent past the limit is reported. \`--registry\` turns this off, since nobody loads a whole registry.`,
};
