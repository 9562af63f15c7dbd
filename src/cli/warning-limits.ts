import { relative } from "node:path";
import type { SettingsFile, SettingsFinder } from "../node/settings.ts";
import { printable } from "../report/printable.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";
import { explain, noteErrors } from "./terminal.ts";

/** `--max-warnings` holds for the whole run, and a settings file's `max-warnings` for the files that it governs. */
export class WarningLimits {
  private readonly counts = new Map<SettingsFile | undefined, number>();

  constructor(
    private readonly settings: SettingsFinder,
    private readonly option: number | undefined,
  ) {}

  add(folder: string, diagnostics: Diagnostic[]): void {
    const file = this.option === undefined ? this.settings.fileFor(folder) : undefined;
    const warnings = diagnostics.filter(({ severity }) => severity === "warning").length;
    this.counts.set(file, (this.counts.get(file) ?? 0) + warnings);
  }

  enforce(): void {
    for (const [file, count] of this.counts) {
      const most = this.option ?? file?.settings.maxWarnings ?? Infinity;
      if (count <= most) continue;
      const limit = file ? `max-warnings in ${printable(relative(".", file.path))}` : "--max-warnings";
      explain(`agentmeta: ${counted(count, "warning")}, and ${limit} allows ${most}.\n`);
      noteErrors();
    }
  }
}
