import type { Diagnostic, Severity } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";
import { element } from "./dom.ts";

export type Verdict = "error" | "warning" | "ok";

const countOf = (diagnostics: readonly Diagnostic[], wanted: Severity): number =>
  diagnostics.filter(({ severity }) => severity === wanted).length;

export const verdictOf = (diagnostics: readonly Diagnostic[]): Verdict =>
  (["error", "warning"] as const).find((severity) => countOf(diagnostics, severity) > 0) ?? "ok";

export function verdictChip(diagnostics: readonly Diagnostic[]): HTMLElement {
  const found = (["error", "warning"] as const).filter((severity) => countOf(diagnostics, severity) > 0);
  const text = found.map((severity) => counted(countOf(diagnostics, severity), severity)).join(", ");
  return element(`span.chip.${verdictOf(diagnostics)}`, text || "No problems");
}
