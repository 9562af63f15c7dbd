// What `agentmeta tools` would print if it were given all that is open, drafts included.
import { byFolder, hostFiles, inPythonOrder } from "../../agent/host-files.ts";
import { hostNamed, type HostName } from "../../agent/hosts.ts";
import { nameOf } from "../../project/file-choice.ts";
import { holdsAgents, ToolList, type ListedFile, type Listing } from "../../report/tool-list.ts";
import type { Provider } from "../../tool/providers.ts";
import type { Checks } from "./checks.ts";
import { isExpected, type WorkFile } from "./file.ts";
import { rootOf, treeOf } from "./tree.ts";
import type { Workspace } from "./workspace.ts";

export interface AllTools extends Listing {
  provider: Provider;
  /** Why the provider would refuse the list as a whole, if it would. */
  excess: string | undefined;
  /** The keys of the files that have agents, but lie where the host does not look. */
  notLoaded: string[];
}

/** Each opened folder, and each file that was opened by itself, counts as a path on the command line. */
export async function allTools(workspace: Workspace, checks: Checks): Promise<AllTools> {
  await checks.settled();
  const { provider = "openai", host } = workspace.session.options;
  const toListed = (file: WorkFile): ListedFile => ({
    file: file.key,
    report: checks.resultOf(file)!.report,
    origin: rootOf(file.path) || file.key,
    isExpected: file.origin !== "skipped" && isExpected(file),
  });
  const files = workspace.files.filter((file) => file.origin !== "example" && checks.resultOf(file));
  const groups = loadedTogether(files, host);
  const loaded = new Set(groups.flat());
  const others = files.filter((file) => file.origin === "found" && !loaded.has(file)).map(toListed);

  const list = new ToolList(provider);
  const listings = groups.map((group) => list.add(group.map(toListed), host));
  listings.push(list.finish(others.filter(({ origin }) => !list.hasAgentsFrom(origin))));
  return {
    provider,
    tools: listings.flatMap(({ tools }) => tools),
    omissions: listings.flatMap(({ omissions }) => omissions),
    excess: list.excess,
    notLoaded: others.filter(({ report }) => holdsAgents(report)).map(({ file }) => file),
  };
}

function loadedTogether(files: WorkFile[], host: HostName): WorkFile[][] {
  const roots = [...Map.groupBy(files, ({ path }) => rootOf(path))].toSorted(([a], [b]) => inPythonOrder(a, b));
  return roots.flatMap(([root, below]) => {
    if (root === "") return [below];
    const loaded = loadedFrom(root, below, host);
    if (loaded.length > 0) return [loaded];
    const found = below.filter(({ origin }) => origin === "found").map((work) => ({ file: work.key, work }));
    return byFolder(found).map((group) => group.map(({ work }) => work));
  });
}

/** Empty if the folder has no agent files of its own. */
function loadedFrom(root: string, files: WorkFile[], host: HostName): WorkFile[] {
  const kept = files.filter(({ settings }) => settings?.isIncluded !== false);
  const byPath = new Map(kept.map((file) => [file.key.slice(root.length), file]));
  const agentFiles = hostFiles(treeOf([...byPath.keys()]), hostNamed(host)).map((path) => byPath.get(path)!);
  const included = kept.filter(({ key, settings }) => settings?.isIncluded && key === root + nameOf(key));
  return agentFiles.length > 0 ? [...new Set([...agentFiles, ...included])] : [];
}
