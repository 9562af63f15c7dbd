// A report's ranges lie in its own file. What lies in an imported file is shown at the import that leads there.
import type { FileModel } from "../agent/model.ts";
import type { Offsets, Span } from "../text/span.ts";
import type { Finding } from "./rule.ts";

export const placeInFile = ({ module, importSites }: FileModel, at: Span): Span =>
  at.file === module.file ? at : importSites.get(at.file)!;

/** A fix would change a file that others import too, so it is dropped. */
export function placeFinding(file: FileModel, finding: Finding): Finding {
  const { at, message, related = [] } = finding;
  const isElsewhere = (edit: { at: Offsets }): boolean => "file" in edit.at && edit.at.file !== file.module.file;
  if (at.file === file.module.file)
    return finding.fix?.edits.some(isElsewhere) ? { ...finding, fix: undefined } : finding;
  const { line } = at.file.lines.position(at.start);
  return {
    ...finding,
    at: placeInFile(file, at),
    message: `In ${at.file.path}, line ${line + 1}: ${message}`,
    related: [{ message: "It is here.", at }, ...related],
    fix: undefined,
  };
}
