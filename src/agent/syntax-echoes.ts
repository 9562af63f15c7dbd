// One syntax error makes one finding: what it left unknown or undefined is placed at it.
import type { Reason } from "../evaluate/state/reasons.ts";
import type { Module } from "../syntax/lower/module.ts";
import { parseWholeFile } from "../syntax/validate/whole-file.ts";
import { spanIn } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import { unresolvedIn } from "../tool/reading.ts";

const ECHOES = new Set<Reason>(["syntax-error", "undefined-name"]);
/** These are also the causes of true unknowns, so only a syntax error before them counts. */
const LATER_ECHOES = new Set<Reason>(["handed-over", "missing-attribute"]);

export function placeAtSyntaxError(module: Module, values: JsonNode[]): void {
  const suspects = values
    .flatMap((value) => unresolvedIn(value).map(({ node }) => node))
    .filter(({ cause }) => ECHOES.has(cause.reason) || LATER_ECHOES.has(cause.reason));
  // The error must be the same one however little of the file has been parsed.
  if (module.syntaxError || suspects.length > 0) parseWholeFile(module);
  const error = module.syntaxError?.at;
  for (const node of suspects)
    if (error && (ECHOES.has(node.cause.reason) || error.start < node.cause.at.end))
      node.at = spanIn(module.file, error);
}
