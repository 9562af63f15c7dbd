import { dirname } from "node:path";
import { inPythonOrder } from "../agent/host-files.ts";
import { SettingsFinder } from "../node/settings.ts";
import { renderConcise } from "../report/concise.ts";
import { toJsonItem } from "../report/printable.ts";
import { NOTHING_FOUND } from "../report/tally.ts";
import { holdsAgents, ToolList, type FileReport, type Listing, type Omission } from "../report/tool-list.ts";
import type { Settings } from "../rules/settings.ts";
import { isError } from "../text/diagnostic.ts";
import { listed } from "../text/wording.ts";
import type { Provider } from "../tool/providers.ts";
import { lookAt, requireValidSettings, withoutRepeats, type NamedPath } from "./find-files.ts";
import type { Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { ArrayPrinter, explain, hasColor, hasFailed, noteErrors } from "./terminal.ts";
import { toolFilesAt, type ToolTask } from "./tool-files.ts";

export async function tools(paths: string[], options: Settings & RunOptions): Promise<void> {
  const settings = new SettingsFinder(options);
  const named = paths.toSorted(inPythonOrder).flatMap((path) => lookAt(path) ?? []);
  const origins = named.map((each) => toolFilesAt(each, settings));
  requireValidSettings(settings);
  const provider = providerFor(named, settings);
  const list = new ToolList(provider);
  const printer = new ListPrinter();
  const read = <T extends Task>(tasks: T[]): AsyncGenerator<T & FileReport> => readReports(tasks, provider, options);

  const originsWithAgents = new Set<string>();
  const others: (ToolTask & FileReport)[] = [];
  for await (const files of byHostFolder(read(withoutRepeats(origins.flatMap(({ tasks }) => tasks))))) {
    const agentFiles = files.filter(({ report }) => holdsAgents(report));
    for (const { origin } of agentFiles) originsWithAgents.add(origin);
    others.push(...files.filter(({ report }) => !holdsAgents(report)));
    await printer.add(list.addAgents(agentFiles, files[0]!.options.host));
  }
  await printer.add(list.addAgents(others.filter(({ isExpected }) => isExpected)));
  await printer.close(list);
}

/** One array has one form. */
function providerFor(named: NamedPath[], settings: SettingsFinder): Provider {
  const folders = named.map(({ path, isFolder }) => (isFolder ? path : dirname(path)));
  const providers = [...new Set(folders.map((folder) => settings.settingsIn(folder).provider ?? "openai"))];
  if (providers.length > 1) {
    throw new Error(`the settings of these paths ask for ${listed(providers)}. Choose one with --provider.`);
  }
  return providers[0] ?? "openai";
}

async function* readReports<T extends Task>(
  tasks: T[],
  provider: Provider,
  options: RunOptions,
): AsyncGenerator<T & FileReport> {
  // To ignore a finding does not make a tool any safer to send.
  const strict = tasks.map((task) => ({
    ...task,
    options: { ...task.options, provider, registry: false, ignore: [] },
  }));
  for await (const result of processFiles(strict, { kind: "check", keepsSource: false }, options)) {
    // A copy, because its strings are slices that would keep the whole source in memory.
    yield structuredClone(result);
  }
}

async function* byHostFolder<T extends ToolTask>(files: AsyncIterable<T>): AsyncGenerator<T[]> {
  let together: T[] = [];
  for await (const file of files) {
    if (together[0] && together[0].hostFolder !== file.hostFolder) {
      yield together;
      together = [];
    }
    together.push(file);
  }
  if (together.length > 0) yield together;
}

class ListPrinter {
  private readonly array = new ArrayPrinter();
  private hasExplained = false;

  async add({ tools: given, omissions }: Listing): Promise<void> {
    for (const omission of omissions) this.explainOmission(omission);
    for (const tool of given) await this.array.add(toJsonItem(tool));
  }

  async close({ excess }: ToolList): Promise<void> {
    await this.array.close();
    if (excess) explain(`agentmeta: warning: ${excess} Send only some of these.\n`);
    if (this.array.count > 0) return;
    if (!this.hasExplained && !hasFailed()) explain(`agentmeta: ${NOTHING_FOUND}\n`);
    noteErrors();
  }

  private explainOmission({ file, heading, diagnostics }: Omission): void {
    const { fix: _fix, ...first } = diagnostics[0]!;
    const rest = diagnostics.length > 1 ? ` (and ${diagnostics.length - 1} more, which \`check\` shows)` : "";
    explain(
      renderConcise(file, { ...first, message: `${heading}: ${first.message}${rest}` }, hasColor(process.stderr)),
    );
    if (diagnostics.some(isError)) noteErrors();
    this.hasExplained = true;
  }
}
