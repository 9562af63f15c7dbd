import type { AgentModel, FileModel } from "../../agent/model.ts";
import { quote, type Note } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import { isText } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Finding, Rule } from "../rule.ts";

const DROPPED = "The brainstem drops both.";

function repeatedInLists({ written }: FileModel): Finding[] {
  const firstByName = new Map<string, Span>();
  return written.flatMap(({ tool, list }) => {
    if (list === undefined || !isText(tool.name)) return [];
    const { value: name, at } = tool.name;
    const first = firstByName.get(`${list} ${name}`);
    if (!first) firstByName.set(`${list} ${name}`, at);
    const message = `This list already has a tool named ${quote(name)}, so the model cannot tell them apart.`;
    return first ? { message, at, related: [{ message: "The first one.", at: first }], stops: [tool] } : [];
  });
}

export const duplicateName: Rule = {
  code: "duplicate-name",
  severity: "error",
  summary: "Two tools have one name.",
  details: `Within a file the brainstem drops both. That mostly happens by accident: an empty subclass or a second
variable, meant as an alias, is loaded as one more agent. Delete the alias, or start its name with \`_\`.
A variable whose value is unknown, and may be the class, gives a warning.
Across the files of a folder, the first in sorted order wins and the others are dropped. \`--registry\` compares
across folders too, and there a shared name is a warning, since two publishers may use one. Definitions
written as data are compared only within one list.`,
  example: { source: `${agentWith()}\nclass Tides(TidesAgent):\n    pass\n` },
  check({ file, report }) {
    repeatedInLists(file).forEach(report);
    const firstByName = new Map<string, AgentModel>();
    for (const agent of file.agents) {
      const name = agent.name;
      if (!isText(name)) continue;
      const tool = (): string => quote(name.value);
      const related = (first: AgentModel): Note[] => [
        { message: `The first agent named ${tool()}.`, at: first.node.target },
      ];
      for (const { at } of agent.bindings.slice(1)) {
        const message = `This second name for the class loads ${tool()} twice. ${DROPPED} Delete it, or start it with \`_\`.`;
        report({ message, at, related: related(agent), stops: [agent.tool] });
      }
      for (const { at } of agent.possibleBindings) {
        const message = `This variable may hold the class, and ${tool()} is then loaded twice. ${DROPPED} Start its name with \`_\`.`;
        report({ message, at, severity: "warning", related: related(agent), stops: [agent.tool] });
      }
      const first = firstByName.get(name.value);
      if (!first) firstByName.set(name.value, agent);
      else if (!first.condition || !agent.condition) {
        const message = agent.lineage.includes(first.node)
          ? `This subclass inherits the name ${tool()}, so it is no alias but a second agent. ${DROPPED} Delete it, or start its name with \`_\`.`
          : `Another agent in this file is named ${tool()}. ${DROPPED}`;
        report({ message, at: agent.node.target, related: related(first), stops: [first.tool, agent.tool] });
      }
    }
  },
};
