// What the rules about exceptions on loading have in common.
import { isNamedLikeAgent } from "../agent/file-names.ts";
import type { FileModel } from "../agent/model.ts";
import type { Failure } from "../evaluate/state/machine.ts";
import type { ToolDefinition } from "../tool/definition.ts";

/** The failures that concern the file. With no agent in it, most ways of a host do not. */
export function failuresOf(file: FileModel, cause: Failure["cause"]): Failure[] {
  const { agents, module } = file;
  const concerns = ({ at, type }: Failure): boolean =>
    agents.length > 0 ||
    (cause
      ? isNamedLikeAgent(module.file.path) &&
        file.written.length === 0 &&
        (type === "ModuleNotFoundError" || type === "SyntaxError")
      : at.file === module.file);
  return file.failures.filter((failure) => failure.cause === cause && concerns(failure));
}

/** The host keeps the agents that it made before a failure. */
export const toolsStoppedBy = ({ agents }: FileModel, failure: Failure): ToolDefinition[] =>
  agents.filter(({ failures }) => failures.includes(failure)).map(({ tool }) => tool);
