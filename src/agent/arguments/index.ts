// What `perform` does with its arguments. docs/arguments.md says what is followed.
import { member, type Member } from "../../tool/json-node.ts";
import { performOf } from "../discover.ts";
import type { AgentModel, FileModel } from "../model.ts";
import { enterPerform } from "./functions.ts";
import { FileState, TooMuchWork, Trace } from "./trace.ts";
import type { Usage } from "./usage.ts";

/** The work that has been done on one file. */
export interface Traced {
  state: FileState;
  usages: Map<AgentModel, Usage>;
}

/** The properties of the agent's schema, as far as they are known. */
export function propertiesOf({ tool }: AgentModel): ReadonlyMap<string, Member> {
  const properties = member(tool.parameters, "properties");
  return properties?.kind === "dict" ? properties.members : new Map();
}

/** Undefined if `perform` is not a plain method. The work is done once for each agent. */
export function usageOf(file: FileModel, agent: AgentModel): Usage | undefined {
  const { state, usages } = (file.traced ??= { state: new FileState(), usages: new Map<AgentModel, Usage>() });
  const perform = performOf(agent);
  if (!perform || usages.has(agent)) return usages.get(agent);
  const trace = new Trace(perform, agent.lineage, propertiesOf(agent), state);
  try {
    enterPerform(trace);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    trace.loseTrack(perform.target);
    // The rest of the code may supply any argument, or name any value.
    trace.usage.tests.clear();
    trace.usage.refusals.clear();
    for (const read of trace.usage.reads) read.isDoubtful = true;
  }
  // The functions of one table may be called in several ways, and which way goes with which is not known.
  for (const read of trace.usage.reads) read.isDoubtful ||= !read.fallback && trace.filled.has(read.at);
  usages.set(agent, trace.usage);
  return trace.usage;
}
