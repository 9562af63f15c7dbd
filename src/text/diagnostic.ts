import type { LineIndex } from "./line-index.ts";
import type { Range, Span } from "./span.ts";

export type Severity = "error" | "warning" | "info";

export interface Edit {
  range: Range;
  text: string;
}

export interface Fix {
  title: string;
  /** True if there is no doubt about what the author meant. */
  safe: boolean;
  edits: Edit[];
}

export interface Diagnostic {
  code: string;
  severity: Severity;
  message: string;
  range: Range;
  related?: { message: string; range: Range }[];
  fix?: Fix;
}

export interface Note {
  message: string;
  at: Span;
}

export interface Repair {
  title: string;
  safe: boolean;
  edits: { at: Span; text: string }[];
}

/** A diagnostic that has offsets but no lines and columns yet. */
export interface Finding extends Note {
  code: string;
  severity: Severity;
  related?: Note[];
  fix?: Repair;
}

export function toDiagnostic({ code, severity, message, at, related, fix }: Finding, lines: LineIndex): Diagnostic {
  const diagnostic: Diagnostic = { code, severity, message, range: lines.range(at) };
  if (related?.length) {
    diagnostic.related = related.map((note) => ({ message: note.message, range: lines.range(note.at) }));
  }
  if (fix) {
    const edits = fix.edits.map((edit) => ({ range: lines.range(edit.at), text: edit.text }));
    diagnostic.fix = { title: fix.title, safe: fix.safe, edits };
  }
  return diagnostic;
}

export const inSourceOrder = (a: Diagnostic, b: Diagnostic): number => a.range.start.offset - b.range.start.offset;

export const isError = ({ severity }: { severity: Severity }): boolean => severity === "error";

const LONGEST_QUOTE = 60;

/** Text from a user's file, short and on one line, for use inside a message. */
export function quote(text: string): string {
  const head = Array.from(text.slice(0, 4 * LONGEST_QUOTE).replace(/\s+/g, " "));
  return `\`${head.slice(0, LONGEST_QUOTE).join("")}${head.length > LONGEST_QUOTE ? "…" : ""}\``;
}
