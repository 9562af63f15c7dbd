// The files of a run as a git revision had them. `check --since` and `diff --since` share this.
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { analyze, type Analysis } from "../analysis.ts";
import type { SettingsFinder } from "../node/settings.ts";
import { isChosen } from "../project/file-choice.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { pathFrom, taskFor } from "./find-files.ts";
import { Revision } from "./git.ts";
import { undecodable, type Task } from "./jobs.ts";
import { STANDARD_INPUT } from "./standard-input.ts";

export function openRevision(reference: string, paths: string[]): Revision {
  if (paths.includes(STANDARD_INPUT))
    throw new Error("--since cannot be used on standard input, which has no history.");
  return new Revision(reference, paths[0]!);
}

/** What a search of `paths` found in the revision, and is gone now. */
export function removedTasks(revision: Revision, paths: string[], settings: SettingsFinder): Task[] {
  return paths.flatMap((root) =>
    revision.removedBelow(root).flatMap((path) => {
      if (path === "") return [taskFor(root, settings)];
      if (!isChosen(path, settings.choiceBelow(root))) return [];
      return [taskFor(pathFrom(root, path), settings, settings.isIncluded(root, path) ?? isNamedLikeAgent(path))];
    }),
  );
}

/** Its imports see the revision too. Undefined if the revision lacks the file, or a search would have passed over it. */
export async function analyzeIn(revision: Revision, task: Task, isCheck: boolean): Promise<Analysis | undefined> {
  const decoded = revision.read(task.file);
  if (!decoded) return undefined;
  const request = { ...task.options, readFile: revision.readFile, disturbed: task.disturbed, isCheck };
  const analysis = decoded.error ? undecodable(decoded, request) : analyze(await loadGrammar(), decoded.text, request);
  return task.isExpected || analysis.holdsDeclarations ? analysis : undefined;
}
