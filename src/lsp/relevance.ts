// Which documents the server checks, and about which of those it speaks.
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { mayHoldDeclarations } from "../agent/relevance.ts";
import type { Inspection } from "../service/index.ts";

/** An agent that derives from a class of another file may have no telling word at all. */
export const isWorthChecking = (name: string, source: string): boolean =>
  isNamedLikeAgent(name) || mayHoldDeclarations(source);

/** A syntax error, here or in an imported file, may hide the file's only tool just when help is wanted. */
export function concernsTools(name: string, { isAgentFile, source, report }: Inspection, didBefore: boolean): boolean {
  if (isAgentFile) return true;
  const isHalfTyped = report.diagnostics.some(({ code }) => code === "syntax-error");
  if (isHalfTyped) return didBefore && mayHoldDeclarations(source);
  const importsBrokenFile = report.diagnostics.some(
    ({ code, related }) => code === "import-failure" && related?.some(({ file }) => file !== undefined),
  );
  return importsBrokenFile && (didBefore || isNamedLikeAgent(name));
}
