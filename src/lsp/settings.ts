import type { CheckOptions } from "../rules/options.ts";
import { PROVIDERS } from "../tool/providers.ts";

export const SECTION = "agentmeta";

/** Takes what an editor sent, with or without the section's name around it. A bad setting is reported and left out. */
export function readSettings(sent: unknown, complain: (message: string) => void): CheckOptions {
  const outer = Object(sent) as Record<string, unknown>;
  const { provider, registry, ignore } = Object(outer[SECTION] ?? outer) as Record<string, unknown>;
  const known = PROVIDERS.find((each) => each === provider);
  if (provider && !known) complain(`${SECTION}.provider must be one of ${PROVIDERS.join(", ")}.`);
  if (registry && registry !== true) complain(`${SECTION}.registry must be true or false.`);
  if (ignore && !Array.isArray(ignore)) complain(`${SECTION}.ignore must be a list of codes.`);
  return { provider: known, registry: registry === true, ignore: Array.isArray(ignore) ? ignore.map(String) : [] };
}
