import { canBeIgnored, commentSpan, IGNORE_COMMENT } from "../rules/ignore.ts";
import type { Diagnostic, Fix } from "../text/diagnostic.ts";
import { offsets } from "../text/span.ts";
import type { Inspection } from "./inspect.ts";

/** What can be done about a diagnostic: its own fix if it has one, and then ignoring it. */
export const actionsFor = (inspection: Inspection, diagnostic: Diagnostic): Fix[] =>
  [diagnostic.fix, ignoreOnLine(inspection, diagnostic)].filter((fix) => fix !== undefined);

function ignoreOnLine({ source, analysis: { model, file } }: Inspection, { code, range }: Diagnostic): Fix | undefined {
  if (!model || !canBeIgnored(code)) return undefined;
  const { start, end } = commentSpan(model.module, range.start.offset);
  const comment = source.slice(start, end);
  // The system would take the comment as an argument of the interpreter.
  if (start <= 1 && comment.startsWith("#!")) return undefined;
  const present = IGNORE_COMMENT.exec(comment);
  const at = present ? start + present.index + present[0].length - "]".length : end;
  const text = present ? (present[1]!.trim() ? `, ${code}` : code) : `  # agentmeta: ignore[${code}]`;
  return {
    title: `Ignore ${code} on this line`,
    safe: false,
    edits: [{ range: file.lines.range(offsets(at, at)), text }],
  };
}
