// Workflow commands, which GitHub Actions shows as annotations.
import type { Diagnostic } from "../text/diagnostic.ts";
import { printable } from "./printable.ts";

const COMMANDS = { error: "error", warning: "warning", info: "notice" };

const data = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

export function renderAnnotation(file: string, { code, severity, message, range: { start, end } }: Diagnostic): string {
  // GitHub drops an annotation that has columns and several lines.
  const columns = start.line === end.line ? `,col=${start.character + 1},endColumn=${end.character + 1}` : "";
  const place = `file=${property(file)},line=${start.line + 1},endLine=${end.line + 1}${columns}`;
  return `::${COMMANDS[severity]} title=agentmeta (${code}),${place}::${data(message)}\n`;
}
