// Finds out under which version the registry has other content for each changed agent.
import { readSource } from "../node/read-source.ts";
import { writtenField } from "../rules/registry/literals.ts";
import type { VersionOptions } from "../rules/registry/unchanged-version.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { Module } from "../syntax/lower/module.ts";
import type { Decoded } from "../text/encoding.ts";
import { SourceFile } from "../text/source-file.ts";
import type { Revision } from "./git.ts";
import type { Task } from "./jobs.ts";

interface Entry {
  name: string;
  version: string | undefined;
  /** With the line endings that the registry hashes. */
  content: string;
}

function entryOf(grammar: Grammar, read: () => Decoded | undefined): Entry | undefined {
  try {
    const text = read()?.text;
    if (text === undefined) return undefined;
    const module = new Module(grammar, new SourceFile(text), true);
    const [name, version] = [writtenField(module, "name"), writtenField(module, "version")];
    return name === undefined ? undefined : { name, version, content: text.replaceAll("\r\n", "\n") };
  } catch {
    // Such a file has no version, and its own check says why.
    return undefined;
  }
}

/** An agent is followed by its manifest's name from a file that was removed. */
export async function withPublishedVersions(revision: Revision, changed: Task[], removed: Task[]): Promise<Task[]> {
  if (!changed.some(({ options }) => options.registry)) return changed;
  const grammar = await loadGrammar();
  const publishedAs = ({ file }: Task): Entry | undefined => entryOf(grammar, () => revision.read(file));
  const moved = new Map(removed.map(publishedAs).map((entry) => [entry?.name, entry]));
  return changed.map((task) => {
    const entry = task.options.registry ? entryOf(grammar, () => readSource(task.file)) : undefined;
    if (!entry) return task;
    const published = [publishedAs(task), moved.get(entry.name)].find((each) => each?.name === entry.name);
    if (!published || published.content === entry.content) return task;
    const options: VersionOptions = { ...task.options, publishedVersion: published.version };
    return { ...task, options };
  });
}
