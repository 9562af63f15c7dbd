import type { Diagnostic } from "../text/diagnostic.ts";

/** What `monaco.editor.setModelMarkers` takes. */
export interface MonacoMarker {
  source: string;
  code: string;
  message: string;
  severity: number;
  startLineNumber: number;
  startColumn: number;
  endLineNumber: number;
  endColumn: number;
}

/** The values of `monaco.MarkerSeverity`. */
const SEVERITIES = { error: 8, warning: 4, info: 2 };

export const toMonacoMarkers = (diagnostics: readonly Diagnostic[]): MonacoMarker[] =>
  diagnostics.map(({ code, message, severity, range: { start, end } }) => ({
    source: "agentmeta",
    code,
    message,
    severity: SEVERITIES[severity],
    startLineNumber: start.line + 1,
    startColumn: start.character + 1,
    endLineNumber: end.line + 1,
    endColumn: end.character + 1,
  }));
