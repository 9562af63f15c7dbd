// The list of tools that a host would send, and why any is missing from it. The command and the playground share this.
import { withoutForm } from "../agent/file-names.ts";
import { inPythonOrder } from "../agent/host-files.ts";
import { hostNamed, type HostName } from "../agent/hosts.ts";
import type { Agent, Report } from "../agent/report.ts";
import { toTool, type ToolSource } from "../agent/to-tool.ts";
import { overLimit } from "../rules/provider/too-many-tools.ts";
import { isError, quote, type Diagnostic } from "../text/diagnostic.ts";
import { AgentMetaError } from "../tool/error.ts";
import type { Provider, ToolForms } from "../tool/providers.ts";
import type { Reading } from "../tool/reading.ts";

export interface FileReport {
  file: string;
  report: Report;
}

export interface ListedFile extends FileReport {
  /** The file or folder that the user named, and that led to this one. */
  origin: string;
  /** Whether it should give a tool, so that to give none needs an explanation. */
  isExpected: boolean;
}

export interface Omission {
  file: string;
  /** Such as "TidesAgent is left out". */
  heading: string;
  /** At least one. */
  diagnostics: Diagnostic[];
  /** False if the list may well be complete. */
  isFailure: boolean;
}

export interface Listing {
  tools: ToolForms[Provider][];
  omissions: Omission[];
}

/** With one of these the host never admits the agent, so its name stays free for another file. */
const NOT_ADMITTED = new Set([
  "syntax-error",
  "unsupported-syntax",
  "load-failure",
  "import-failure",
  "unregistered-module",
  "json-literal",
  "invalid-name",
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

const textOf = (reading: Reading | null): string | undefined =>
  reading?.complete && typeof reading.value === "string" ? reading.value : undefined;

function nameTakenBy({ name, refusals = [] }: Agent): string | undefined {
  const isAdmitted = refusals.every(({ diagnostic, providers }) => providers || !NOT_ADMITTED.has(diagnostic.code));
  return isAdmitted ? textOf(name) : undefined;
}

export class ToolList {
  /** No request may have two tools of one name, wherever their files lie. */
  private readonly owners = new Map<string, string>();
  private readonly originsWithAgents = new Set<string>();
  private readonly withoutAgents: ListedFile[] = [];
  private count = 0;

  constructor(private readonly provider: Provider) {}

  /** Takes the files that a host loads together, in its order, and gives their agents. */
  add(files: readonly ListedFile[], host?: HostName): Listing {
    const agentFiles = files.filter(({ report }) => holdsAgents(report));
    for (const { origin } of agentFiles) this.originsWithAgents.add(origin);
    for (const each of files) if (!holdsAgents(each.report)) this.withoutAgents.push(each);
    return this.addAgents(agentFiles, host);
  }

  hasAgentsFrom(origin: string): boolean {
    return this.originsWithAgents.has(origin);
  }

  /**
   * Explains the files that gave nothing, and gives the definitions written as data for each origin that has no agent.
   * `more` are files that no host loads, so only their written definitions count.
   */
  finish(more: readonly FileReport[] = []): Listing {
    const candidates = this.withoutAgents.filter(({ origin }) => !this.hasAgentsFrom(origin));
    const writtenFiles = [...candidates, ...more].filter(({ report }) => report.tools);
    const listing = this.addAgents(this.withoutAgents.filter(({ isExpected, report }) => isExpected && !report.tools));
    // In a project that has no agents at all, a name such as `chat_agent.py` promises none.
    if (writtenFiles.length > 0 && this.originsWithAgents.size === 0) {
      listing.omissions = listing.omissions.filter(({ isFailure }) => isFailure);
    }
    for (const { file, report } of writtenFiles) {
      for (const written of report.tools ?? []) {
        const name = textOf(written.name);
        this.offer(listing, file, written, name === undefined ? "A definition" : quote(name));
      }
    }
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

  private addAgents(files: readonly FileReport[], host?: HostName): Listing {
    for (const { file, report } of hostNamed(host).firstNameWins ? files : files.toReversed()) {
      for (const name of report.agents.map(nameTakenBy)) {
        // A copy, because a slice of the source would keep all of it in memory.
        if (name !== undefined && !this.owners.has(name)) this.owners.set(structuredClone(name), file);
      }
    }
    const listing: Listing = { tools: [], omissions: [] };
    for (const { file, report } of files) {
      listing.omissions.push(...unreadAgentsOf(file, report));
      for (const agent of inHostOrder(report.agents)) {
        const name = nameTakenBy(agent);
        const owner = name === undefined ? file : this.owners.get(name)!;
        if (owner === file) this.offer(listing, file, agent, agent.className);
        else if (withoutForm(owner) !== withoutForm(file)) {
          const message = `The tool name ${quote(name!)} is already taken by ${owner}.`;
          const taken: Diagnostic = { code: "duplicate-name", severity: "error", message, range: agent.name!.range };
          listing.omissions.push(leftOut(file, agent.className, [taken]));
        }
      }
    }
    return listing;
  }

  private offer(listing: Listing, file: string, source: ToolSource, title: string): void {
    try {
      listing.tools.push(toTool(source, this.provider));
      this.count++;
    } catch (error) {
      if (!(error instanceof AgentMetaError)) throw error;
      listing.omissions.push(leftOut(file, title, error.diagnostics));
    }
  }
}

const leftOut = (file: string, title: string, diagnostics: Diagnostic[]): Omission => ({
  file,
  heading: `${title} is left out`,
  diagnostics,
  isFailure: true,
});

function unreadAgentsOf(file: string, { agents, diagnostics: all }: Report): Omission[] {
  const hasAgents = agents.length > 0;
  const diagnostics = [...new Set([...(hasAgents ? [] : all.filter(isError)), ...all.filter(isAboutUnreadAgent)])];
  const heading = hasAgents ? "The file may have more agents" : "The file gives no tool";
  return diagnostics.length > 0 ? [{ file, heading, diagnostics, isFailure: diagnostics.some(isError) }] : [];
}
