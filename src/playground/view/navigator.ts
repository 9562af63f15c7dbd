import type { WorkFile } from "../model/file.ts";

/** How one view leads to another. */
export interface Navigator {
  /** Shows a file, or with none the list. It adds a step to the browser's history, unless it `replaces` the last. */
  go(file: WorkFile | undefined, how?: { replaces: boolean }): void;
  /** Asks first if that would lose an edit. */
  close(files: readonly WorkFile[]): void;
}
