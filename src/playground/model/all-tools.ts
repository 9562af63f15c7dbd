// What `agentmeta tools` would print if it were given all that is open, drafts included.
import { isNamedLikeAgent } from "../../agent/file-names.ts";
import { byFolder, hostFiles, inPythonOrder } from "../../agent/host-files.ts";
import { hostNamed, type HostName } from "../../agent/hosts.ts";
import { holdsAgents, ToolList, type ListedFile, type Listing } from "../../report/tool-list.ts";
import type { Provider } from "../../tool/providers.ts";
import type { Checks } from "./checks.ts";
import type { WorkFile } from "./file.ts";
import { groupBy, rootOf, treeOf } from "./tree.ts";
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
    isExpected: rootOf(file.path) === "" || (file.origin === "found" && isNamedLikeAgent(file.path)),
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
  const roots = [...groupBy(files, ({ path }) => rootOf(path))].toSorted(([a], [b]) => inPythonOrder(a, b));
  return roots.flatMap(([root, below]) => {
    if (root === "") return [below];
    const byKey = new Map(below.map((file) => [file.key.slice(root.length), file]));
    const ownAgents = hostFiles(treeOf([...byKey.keys()]), hostNamed(host));
    if (ownAgents.length > 0) return [ownAgents.map((key) => byKey.get(key)!)];
    const found = below.filter(({ origin }) => origin === "found").map((work) => ({ file: work.key, work }));
    return byFolder(found).map((group) => group.map(({ work }) => work));
  });
}
