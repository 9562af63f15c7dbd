// The name under which the registry lists an agent, such as `@acme/tides`.
import type { Repair } from "../../text/diagnostic.ts";
import type { Text } from "../../tool/json-node.ts";
import { replaceText } from "../helpers.ts";

/** Every host takes this much. */
export const LOOSE_AGENT_ID = /^@[^/]+\/./;

export const AGENT_ID = /^@[^/]+\/[a-z0-9_]+$/;

/** Offers the same name with its slug in snake_case. */
export function snakeCaseFix(id: Text): Repair | undefined {
  const mended = id.value.replace(/\/.*/s, (slug) =>
    slug.replaceAll(/(?<=[a-z0-9])(?=[A-Z])|[-. ]+/g, "_").toLowerCase(),
  );
  return AGENT_ID.test(mended) ? replaceText(id, mended, false) : undefined;
}
