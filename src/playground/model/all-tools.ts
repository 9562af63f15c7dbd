// What `agentmeta tools` would print if it were given all that is open, drafts included.
import { isNamedLikeAgent } from "../../agent/file-names.ts";
import { byFolder, hostFiles, inPythonOrder } from "../../agent/host-files.ts";
import { hostNamed, type HostName } from "../../agent/hosts.ts";
import { holdsAgents, ToolList, type FileReport, type Listing } from "../../report/tool-list.ts";
import type { Checks } from "./checks.ts";
import type { WorkFile } from "./file.ts";
import { byRoot, treeOf } from "./tree.ts";
import type { Workspace } from "./workspace.ts";

export interface AllTools extends Listing {
  /** Why the provider would refuse the list as a whole, if it would. */
  excess: string | undefined;
  /** The keys of the files that have agents, but lie where the host does not look. */
  notLoaded: string[];
}

export async function allTools(workspace: Workspace, checks: Checks): Promise<AllTools> {
  await checks.settled();
  const { provider, host } = workspace.session.options;
  const reportOf = (file: WorkFile): FileReport => ({ file: file.key, report: checks.resultOf(file)!.report });
  const hasAgents = (file: WorkFile): boolean => holdsAgents(reportOf(file).report);
  const files = workspace.files.filter((file) => file.origin !== "example" && checks.resultOf(file));
  const groups = loadedTogether(files, host);
  const loaded = new Set(groups.flat());

  const list = new ToolList(provider);
  const listings = groups.map((group) => list.addAgents(group.filter(hasAgents).map(reportOf), host));
  const isExpected = ({ origin, path }: WorkFile): boolean =>
    origin === "picked" || origin === "new" || (origin === "found" && isNamedLikeAgent(path));
  listings.push(list.addAgents([...loaded].filter((file) => !hasAgents(file) && isExpected(file)).map(reportOf)));
  return {
    tools: listings.flatMap(({ tools }) => tools),
    omissions: listings.flatMap(({ omissions }) => omissions),
    excess: list.excess,
    notLoaded: files.filter((file) => !loaded.has(file) && hasAgents(file)).map(({ key }) => key),
  };
}

/** Each opened folder, and each file that was opened by itself, is as a path on the command line. */
function loadedTogether(files: WorkFile[], host: HostName): WorkFile[][] {
  const roots = [...byRoot(files)].toSorted(([a], [b]) => inPythonOrder(a, b));
  return roots.flatMap(([root, below]) => {
    if (root === "") return [below];
    const byKey = new Map(below.map((file) => [file.key.slice(root.length), file]));
    const ownAgents = hostFiles(treeOf([...byKey.keys()]), hostNamed(host));
    if (ownAgents.length > 0) return [ownAgents.map((key) => byKey.get(key)!)];
    const found = below.filter(({ origin }) => origin === "found").map((work) => ({ file: work.key, work }));
    return byFolder(found).map((group) => group.map(({ work }) => work));
  });
}
