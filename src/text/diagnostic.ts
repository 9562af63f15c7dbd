import type { Offsets, Range, Span } from "./span.ts";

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
  /** `file` is set if the note lies in another file. */
  related?: { message: string; range: Range; file?: string }[];
  fix?: Fix;
}

export interface Note<At = Span> {
  message: string;
  at: At;
}

export interface Repair {
  title: string;
  safe: boolean;
  /** They lie in the file of their diagnostic. */
  edits: { at: Offsets; text: string }[];
}

/** A diagnostic that has offsets but no lines and columns yet. */
export interface DiagnosticDraft extends Note {
  code: string;
  severity: Severity;
  related?: Note[] | undefined;
  fix?: Repair | undefined;
}

export const rangeOf = (span: Span): Range => span.file.lines.range(span);

export function toDiagnostic({ code, severity, message, at, related, fix }: DiagnosticDraft): Diagnostic {
  const { lines } = at.file;
  const diagnostic: Diagnostic = { code, severity, message, range: lines.range(at) };
  if (related?.length) {
    diagnostic.related = related.map((note) => ({
      message: note.message,
      range: rangeOf(note.at),
      ...(note.at.file !== at.file && { file: note.at.file.path }),
    }));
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
