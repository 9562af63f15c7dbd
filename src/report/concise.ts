// One line for each diagnostic, which editors and grep can read.
import picocolors from "picocolors";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import { printable, withoutCommand } from "./printable.ts";

export const COLOR_OF = { error: "red", warning: "yellow", info: "cyan" } as const;

export const placeOf = (file: string, { start }: Range): string =>
  `${printable(file)}:${start.line + 1}:${start.character + 1}`;

export function renderConcise(file: string, diagnostic: Diagnostic, hasColor = false): string {
  const { code, severity, message, range, fix } = diagnostic;
  const colors = picocolors.createColors(hasColor);
  const label = colors.bold(colors[COLOR_OF[severity]](`${severity}[${code}]`));
  return withoutCommand(`${placeOf(file, range)}: ${label}${fix?.safe ? " [*]" : ""} ${printable(message)}\n`);
}
