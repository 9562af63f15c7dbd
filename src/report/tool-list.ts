// The list of tools that a host would send, and why any is missing from it. The command and the playground share this.
import { inPythonOrder } from "../agent/host-files.ts";
import type { HostName } from "../agent/hosts.ts";
import type { Agent, Report } from "../agent/report.ts";
import { refusalsOf, toTool } from "../agent/to-tool.ts";
import { overLimit } from "../rules/provider/too-many-tools.ts";
import { isError, quote, type Diagnostic } from "../text/diagnostic.ts";
import type { Provider, ToolForms } from "../tool/providers.ts";

export interface FileReport {
  file: string;
  report: Report;
}

export interface Omission {
  file: string;
  /** Such as "TidesAgent is left out". */
  heading: string;
  /** At least one. */
  diagnostics: Diagnostic[];
}

export interface Listing {
  tools: ToolForms[Provider][];
  omissions: Omission[];
}

/** With one of these the host never admits the agent, so its name stays free for another file. */
const NOT_ADMITTED = new Set([
  "syntax-error",
  "load-failure",
  "json-literal",
  "invalid-metadata",
  "invalid-schema",
  "duplicate-name",
]);

/** These say that an agent may be missing from the list. */
const isAboutUnreadAgent = ({ code }: Diagnostic): boolean => code === "no-agent" || code === "unread-declaration";

/** Whether the file has an agent, or may have one that could not be read. */
export function holdsAgents({ agents, diagnostics }: Report): boolean {
  return agents.length > 0 || diagnostics.some((each) => each.code === "unread-declaration");
}

/** As the host makes them: by the names of their classes. */
const inHostOrder = (agents: Agent[]): Agent[] => agents.toSorted((a, b) => inPythonOrder(a.className, b.className));

/** A card or a stub is another form of the `.py` file beside it. */
const withoutForm = (path: string): string => path.replace(/\.(?:card|stub)$/, "");

function nameTakenBy({ name, refusals = [] }: Agent): string | undefined {
  const isAdmitted = refusals.every(({ diagnostic, providers }) => providers || !NOT_ADMITTED.has(diagnostic.code));
  return isAdmitted && name?.complete && typeof name.value === "string" ? name.value : undefined;
}

export class ToolList {
  /** No request may have two tools of one name, wherever their files lie. */
  private readonly owners = new Map<string, string>();
  private count = 0;

  constructor(private readonly provider: Provider) {}

  /** The agents of files that a host loads together, in its order. */
  addAgents(files: readonly FileReport[], _host?: HostName): Listing {
    for (const { file, report } of files) {
      for (const name of report.agents.map(nameTakenBy)) {
        if (name !== undefined && !this.owners.has(name)) this.owners.set(name, file);
      }
    }
    const listing: Listing = { tools: [], omissions: [] };
    for (const { file, report } of files) {
      const omit = (heading: string, diagnostics: Diagnostic[]): void => {
        if (diagnostics.length > 0) listing.omissions.push({ file, heading, diagnostics });
      };
      const { agents, diagnostics } = report;
      if (agents.length > 0) omit("The file may have more agents", diagnostics.filter(isAboutUnreadAgent));
      else
        omit("The file gives no tool", [
          ...new Set([...diagnostics.filter(isError), ...diagnostics.filter(isAboutUnreadAgent)]),
        ]);
      for (const agent of inHostOrder(agents)) {
        const owner = this.owners.get(nameTakenBy(agent) ?? "") ?? file;
        if (owner !== file && withoutForm(owner) === withoutForm(file)) continue;
        const reasons = owner === file ? refusalsOf(agent, this.provider) : [nameTaken(agent, owner)];
        omit(`${agent.className} is left out`, reasons);
        if (reasons.length === 0) listing.tools.push(toTool(agent, this.provider));
      }
    }
    this.count += listing.tools.length;
    return listing;
  }

  /** Why the provider would refuse the list as a whole, if it would. */
  get excess(): string | undefined {
    for (let count = 1; count <= this.count; count++) {
      const limit = overLimit(count);
      if (limit?.providers.includes(this.provider)) return limit.message;
    }
    return undefined;
  }
}

function nameTaken(agent: Agent, owner: string): Diagnostic {
  const message = `The tool name ${quote(nameTakenBy(agent)!)} is already taken by ${owner}.`;
  return { code: "duplicate-name", severity: "error", message, range: agent.name!.range };
}
