// What the registry takes a file for.
import type { FileModel } from "../../agent/model.ts";
import { spanOf, type Span } from "../../text/span.ts";
import type { CheckOptions } from "../options.ts";
import type { Context } from "../rule.ts";

/** An agent, a bundle of agents in one file, or a pointer to an agent that lives elsewhere. */
export type EntryKind = "agent" | "swarm" | "stub";

/** `agents/` or `swarms/`, where it holds the file itself or a publisher's folder. */
const SECTION = /(?:^|[/\\])(agents|swarms)[/\\](?:@|[^/\\]*$)/;

/** The registry goes by the folder. Outside its folders, a `__swarm__` says what is meant. */
export function entryKindOf({ blocks }: FileModel, { filename = "" }: CheckOptions): EntryKind {
  if (filename.endsWith(".py.stub")) return "stub";
  const section = SECTION.exec(filename)?.[1];
  return (section ? section === "swarms" : blocks.__swarm__) ? "swarm" : "agent";
}

/** For a rule that is the registry's alone. */
export const withRegistry =
  (check: (context: Context) => void) =>
  (context: Context): void => {
    if (context.options.registry) check(context);
  };

export const startOf = ({ module }: FileModel): Span => spanOf(module.file, 0, 0);
