import type { Diagnostic, Severity } from "../../text/diagnostic.ts";
import { counted } from "../../text/wording.ts";

/** The worst that was found in a file. */
export type Level = Severity | "ok";

export interface Verdict {
  level: Level;
  /** Such as "1 error, 2 warnings". */
  text: string;
}

const NOUNS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };

/** A tool can be refused with no error listed, where a comment ignores the reason. */
export function verdictOf(diagnostics: readonly Diagnostic[], refused: number): Verdict {
  const counts = (Object.keys(NOUNS) as Severity[])
    .map((severity) => ({ severity, count: diagnostics.filter((each) => each.severity === severity).length }))
    .filter(({ count }) => count > 0);
  const level = counts[0]?.severity ?? "ok";
  const parts = counts.map(({ severity, count }) => counted(count, NOUNS[severity]));
  if (refused === 0 || level === "error") return { level, text: parts.join(", ") || "No problems" };
  return { level: "warning", text: [...parts, `${counted(refused, "tool")} left out`].join(", ") };
}
