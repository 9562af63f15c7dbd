import { dirname } from "node:path";
import { inPythonOrder } from "../agent/host-files.ts";
import { SettingsFinder } from "../node/settings.ts";
import { renderConcise } from "../report/concise.ts";
import { toJsonItem } from "../report/printable.ts";
import { NOTHING_FOUND } from "../report/tally.ts";
import { ToolList, type FileReport, type Listing, type Omission } from "../report/tool-list.ts";
import { PERFORM_RULES } from "../rules/perform/index.ts";
import type { Settings } from "../rules/settings.ts";
import { listed } from "../text/wording.ts";
import type { Provider } from "../tool/providers.ts";
import { lookAt, requireValidSettings, withoutRepeats, type NamedPath } from "./find-files.ts";
import type { RunOptions } from "./schedule.ts";
import { checkByFolder } from "./settle.ts";
import { ArrayPrinter, explain, hasColor, hasFailed, noteErrors } from "./terminal.ts";
import { searchedAt, toolFilesAt, type ToolTask } from "./tool-files.ts";

export async function tools(paths: string[], options: Settings & RunOptions): Promise<void> {
  const settings = new SettingsFinder(options);
  const named = paths.toSorted(inPythonOrder).flatMap((path) => lookAt(path) ?? []);
  const origins = named.map((each) => toolFilesAt(each, settings));
  requireValidSettings(settings);
  const provider = providerFor(named, settings);
  const list = new ToolList(provider);
  const printer = new ListPrinter();

  const tasks = withoutRepeats(origins.flatMap((origin) => origin.tasks));
  for await (const files of byHostFolder(check(tasks, provider, options))) {
    await printer.add(list.add(files, files[0]!.options.host));
  }

  // A folder whose agent files hold no agent may still have definitions that are written as data.
  const done = new Set(tasks.map(({ file }) => file));
  const unsearched = origins.filter(({ origin, isHostFolder }) => isHostFolder && !list.hasAgentsFrom(origin));
  const rest = unsearched.flatMap(({ origin }) => searchedAt(origin, settings)).filter(({ file }) => !done.has(file));
  requireValidSettings(settings);
  const more: FileReport[] = [];
  for await (const file of check(rest, provider, options)) more.push(file);
  await printer.add(list.finish(more));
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

function check(tasks: ToolTask[], provider: Provider, { jobs }: RunOptions): AsyncGenerator<ToolTask & FileReport> {
  // To ignore a finding does not make a tool any safer to send. What `perform` does has no bearing on that.
  const ignore = PERFORM_RULES.map(({ code }) => code);
  const strict = tasks.map((task) => ({
    ...task,
    options: { ...task.options, provider, registry: false, ignore },
  }));
  return checkByFolder(strict, { jobs, keepsSource: false, folderOf: ({ hostFolder }) => hostFolder });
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

  private explainOmission({ file, heading, diagnostics, isFailure }: Omission): void {
    const { fix: _fix, ...first } = diagnostics[0]!;
    const rest = diagnostics.length > 1 ? ` (and ${diagnostics.length - 1} more, which \`check\` shows)` : "";
    explain(
      renderConcise(file, { ...first, message: `${heading}: ${first.message}${rest}` }, hasColor(process.stderr)),
    );
    if (isFailure) noteErrors();
    this.hasExplained = true;
  }
}
