// Tells the files that concern a model's tools from ordinary Python, about which we keep quiet.
import type { SourceFile } from "../text/source-file.ts";
import { isText } from "../tool/json-node.ts";
import { TOOL_DECORATOR } from "../written/locate.ts";
import { isNamedLikeAgent } from "./file-names.ts";
import { BASE_NAME } from "./hosts.ts";
import type { AgentModel, FileModel } from "./model.ts";

/** A class that derives from another file's agent may name nothing but that base. */
const AGENT_WORDS = /BasicAgent|def perform\b|__manifest__|^[ \t]*class .*Agent\b/m;
const SCHEMA_WORDS = /["']parameters["']\s*[:#]|input_?[sS]chema/;
/** Much other code has this keyword too, so it counts only beside another sign of a tool. */
const SCHEMA_KEYWORD = /\bparameters\s*=(?!=)/;
const OTHER_SIGN = /\bdescription=|["']properties["']|json_schema/;
const TELLING_WORDS = new RegExp(
  [AGENT_WORDS, SCHEMA_WORDS, TOOL_DECORATOR].map(({ source }) => source).join("|"),
  "m",
);

/** False if the text is certain to hold no agent, manifest or tool definition, so that it need not be parsed. */
export const mayHoldDeclarations = (text: string): boolean =>
  TELLING_WORDS.test(text) || (text.includes("parameters") && SCHEMA_KEYWORD.test(text) && OTHER_SIGN.test(text));

const DECLARATION = /^\uFEFF?[ \t]*(?:class\b.{0,200}\bBasicAgent\b|__manifest__ *[=:])/m;

/** Neither the name `user_agent.py` nor a job's `perform` method makes an agent by itself. */
export function holdsDeclarations({ text, path }: SourceFile, model: FileModel | undefined): boolean {
  if ((!model || model.module.syntaxError) && DECLARATION.test(text)) return true;
  if (!model) return false;
  const hasAgentName = isNamedLikeAgent(path);
  // In any other file, a class that takes its name from its subclasses is a base, which shows at their imports.
  const isBase = ({ name, failures }: AgentModel): boolean =>
    !name || failures.length > 0 || (isText(name) && name.value === BASE_NAME);
  const isMeant = (agent: AgentModel): boolean =>
    hasAgentName || (!(path && isBase(agent)) && (agent.hasBase || agent.metadata?.kind === "dict"));
  return (
    model.blocks.__manifest__ !== undefined ||
    model.written.length > 0 ||
    model.agents.some(isMeant) ||
    (hasAgentName && text.includes("BasicAgent"))
  );
}

/** Whether the file may be meant for a host, whose way of importing then applies. */
export const mayBeForHost = ({ text, path }: SourceFile): boolean => isNamedLikeAgent(path) || AGENT_WORDS.test(text);
