import type { Agent } from "../agent/report.ts";
import { refusalsOf, toTool } from "../agent/to-tool.ts";
import { printable, toJsonItem } from "../report/printable.ts";
import { renderDiagnostics } from "../report/text.ts";
import { overLimit } from "../rules/provider/too-many-tools.ts";
import { isError, quote, type Diagnostic } from "../text/diagnostic.ts";
import type { Provider } from "../tool/providers.ts";
import { knownPart } from "../tool/reading.ts";
import { processFiles, type FileOptions } from "./schedule.ts";
import { ArrayPrinter, explain, hasColor, noteErrors } from "./terminal.ts";

/** These say that an agent may be missing from the list. */
const isAboutUnreadAgent = ({ code }: Diagnostic): boolean => code === "no-agent" || code === "unread-declaration";

export async function tools(paths: string[], options: FileOptions & { provider: Provider }): Promise<void> {
  const { provider } = options;
  const array = new ArrayPrinter();
  const owners = new Map<string, string>();

  for await (const { file, report, source } of processFiles(
    paths,
    { kind: "check", options: { provider }, keepsSource: true },
    options,
  )) {
    const tell = (heading: string, diagnostics: Diagnostic[]): void => {
      if (diagnostics.length === 0) return;
      if (diagnostics.some(isError)) noteErrors();
      explain(
        `agentmeta: ${printable(heading)}\n${renderDiagnostics(file, source, diagnostics, hasColor(process.stderr))}`,
      );
    };
    const hasAgents = report.agents.length > 0;
    tell(
      `${file} ${hasAgents ? "may have more agents" : "gives no tool"}:`,
      report.diagnostics.filter((each) => isAboutUnreadAgent(each) || (!hasAgents && isError(each))),
    );

    for (const agent of report.agents) {
      const refusals = refusalsOf(agent, provider);
      const reasons = refusals.length > 0 ? refusals : claimName(owners, agent, file);
      tell(`${agent.className} is left out:`, reasons);
      if (reasons.length > 0) continue;
      await array.add(toJsonItem(toTool(agent, provider)));
      const excess = overLimit(owners.size);
      if (excess?.providers.includes(provider))
        explain(`agentmeta: warning: ${excess.message} Send only some of these.\n`);
    }
  }
  await array.close();
}

/** No request may have two tools of one name, wherever their files lie. */
function claimName(owners: Map<string, string>, { name: reading }: Agent, file: string): Diagnostic[] {
  // A copy, because a slice of the source would keep all of it in memory.
  const name = structuredClone(knownPart(reading!) as string);
  const owner = owners.get(name);
  if (owner === undefined) {
    owners.set(name, file);
    return [];
  }
  const message = `The tool name ${quote(name)} is already taken by ${owner}.`;
  return [{ code: "duplicate-name", severity: "error", message, range: reading!.range }];
}
