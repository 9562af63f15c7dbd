// Diagnostics for people, in the manner of ruff and rustc.
import picocolors from "picocolors";
import type { Diagnostic, Severity } from "../text/diagnostic.ts";
import { LineIndex } from "../text/line-index.ts";
import { counted } from "../text/wording.ts";
import { frame } from "./frame.ts";
import { printable } from "./printable.ts";

const COLOR_OF = { error: "red", warning: "yellow", info: "cyan" } as const;

export function renderDiagnostics(file: string, source: string, diagnostics: Diagnostic[], hasColor: boolean): string {
  const colors = picocolors.createColors(hasColor);
  const lines = new LineIndex(source);
  const render = ({ code, severity, message, range, related = [], fix }: Diagnostic): string => {
    const paint = (text: string): string => colors.bold(colors[COLOR_OF[severity]](text));
    const gutterWidth = String(Math.max(range.end.line, ...related.map((note) => note.range.end.line)) + 1).length;
    const { line, character } = range.start;
    const isAboutFile = range.end.offset === 0;
    const rows = [
      `${paint(`${severity}[${code}]`)}: ${colors.bold(printable(message))}`,
      `${" ".repeat(gutterWidth)}${colors.blue("-->")} ${printable(file)}:${line + 1}:${character + 1}`,
      ...(isAboutFile ? [] : frame(lines, range, "", { colors, paint, mark: "^", gutterWidth })),
      ...related.flatMap((note) =>
        frame(lines, note.range, note.message, { colors, paint: colors.blue, mark: "-", gutterWidth }),
      ),
    ];
    if (fix) rows.push(`${colors.cyan("help")}: ${printable(fix.title)}${fix.safe ? " [*]" : ""}`);
    return `${rows.join("\n")}\n\n`;
  };
  return diagnostics.map(render).join("");
}

export interface Tally extends Record<Severity, number> {
  files: number;
  fixable: number;
  fixed: number;
}

export function renderSummary({ error, warning, info, files, fixable, fixed }: Tally): string {
  const found = [counted(error, "error"), counted(warning, "warning"), counted(info, "note")].filter(
    (part) => !part.startsWith("0 "),
  );
  const rows = [
    found.length > 0
      ? `Found ${found.join(", ")} in ${counted(files, "file")}.`
      : `All checks passed in ${counted(files, "file")}.`,
  ];
  if (fixed > 0) rows.unshift(`Fixed ${counted(fixed, "problem")}.`);
  if (fixable > 0) rows.push(`[*] ${fixable} fixable with the \`--fix\` option.`);
  return `${rows.join("\n")}\n`;
}
