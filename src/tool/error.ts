import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

/** Thrown instead of returning a value that would be wrong. */
export class AgentMetaError extends Error {
  override readonly name = "AgentMetaError";
  /** That of the first diagnostic. */
  readonly range: Range;

  /** `diagnostics` has at least one item. */
  constructor(
    summary: string,
    readonly diagnostics: Diagnostic[],
  ) {
    const lines = diagnostics.map(
      ({ range: { start }, message }) => `\n  ${start.line + 1}:${start.character + 1} ${message}`,
    );
    super(summary + lines.join(""));
    this.range = diagnostics[0]!.range;
  }
}
