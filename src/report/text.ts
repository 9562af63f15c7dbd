// Diagnostics for people, in the manner of ruff and rustc.
import picocolors from "picocolors";
import type { Diagnostic } from "../text/diagnostic.ts";
import { LineIndex } from "../text/line-index.ts";
import { COLOR_OF, placeOf } from "./concise.ts";
import { frame } from "./frame.ts";
import { printable } from "./printable.ts";

/** `linesOf` serves the notes that lie in other files. Without it they have a place but no frame. */
export function renderDiagnostics(
  file: string,
  source: string,
  diagnostics: Diagnostic[],
  hasColor: boolean,
  linesOf: (file: string) => LineIndex | undefined = () => undefined,
): string {
  const colors = picocolors.createColors(hasColor);
  const lines = new LineIndex(source);
  const render = ({ code, severity, message, range, related = [], fix }: Diagnostic): string => {
    const paint = (text: string): string => colors.bold(colors[COLOR_OF[severity]](text));
    const gutterWidth = String(Math.max(range.end.line, ...related.map((note) => note.range.end.line)) + 1).length;
    const pointer = (arrow: string, place: string): string =>
      `${" ".repeat(gutterWidth)}${colors.blue(arrow)} ${place}`;
    const renderNote = (note: (typeof related)[number]): string[] => {
      const style = { colors, paint: colors.blue, mark: "-", gutterWidth };
      if (note.file === undefined) return frame(lines, note.range, note.message, style);
      const heading = pointer(":::", placeOf(note.file, note.range));
      const other = linesOf(note.file);
      return other
        ? [heading, ...frame(other, note.range, note.message, style)]
        : [`${heading}: ${printable(note.message)}`];
    };
    const isAboutFile = range.end.offset === 0;
    const rows = [
      `${paint(`${severity}[${code}]`)}: ${colors.bold(printable(message))}`,
      pointer("-->", placeOf(file, range)),
      ...(isAboutFile ? [] : frame(lines, range, "", { colors, paint, mark: "^", gutterWidth })),
      ...related.flatMap(renderNote),
    ];
    if (fix) rows.push(`${colors.cyan("help")}: ${printable(fix.title)}${fix.safe ? " [*]" : ""}`);
    return `${rows.join("\n")}\n\n`;
  };
  return diagnostics.map(render).join("");
}
