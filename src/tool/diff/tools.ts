// Pairs the tools of two versions, and says what has changed in each.
import { quote } from "../../text/diagnostic.ts";
import type { JsonPath } from "../json.ts";
import type { Change, Difference } from "./change.ts";
import { compareKeyword } from "./keywords.ts";
import { canonical, isKnown, isObject, unknownPaths, type Marked } from "./known.ts";
import { diffParameters, placed } from "./schema.ts";

/** One tool in one version. */
export interface ToolVersion {
  file: string;
  /** Absent for a definition that is written as data. */
  className: string | undefined;
  name: Marked | undefined;
  description: Marked | undefined;
  parameters: Marked;
  /** Whether it asks a provider to hold the model to the schema. */
  isStrict: boolean;
  /** Why a host is certain not to send it. */
  refusal: string | undefined;
  /** Why it may be other than it seems, apart from its unknown parts. */
  doubt: string | undefined;
}

export interface Version {
  tools: ToolVersion[];
  /** The files that may hold more tools than were read, each with the reason. */
  unread: Map<string, string>;
}

export type FileChange = Change & { file: string };

const nameOf = ({ name }: ToolVersion): string | undefined => (typeof name === "string" ? name : undefined);

const hasProperties = ({ parameters }: ToolVersion): boolean =>
  isObject(parameters) && isObject(parameters.properties) && Object.keys(parameters.properties).length > 0;

/** Each gives undefined for a tool that it says nothing about. */
const SIGNS = {
  file: ({ file }) => file,
  name: nameOf,
  hasNoName: (tool) => (nameOf(tool) === undefined ? true : undefined),
  className: ({ className }) => className,
  description: ({ description }) => (typeof description === "string" && description !== "" ? description : undefined),
  parameters: (tool) => (hasProperties(tool) ? tool.parameters : undefined),
} satisfies Record<string, (tool: ToolVersion) => Marked | undefined>;

type Sign = keyof typeof SIGNS;

/** What two tools must share to be the same one, from the surest down. */
const IDENTITIES: Sign[][] = [
  ["file", "name", "className"],
  ["file", "name", "description", "parameters"],
  ["file", "name"],
  ["name"],
  ["file", "className"],
  ["description", "parameters"],
  ["file", "description"],
  ["file", "parameters"],
  ["file", "hasNoName"],
];

function identityOf(tool: ToolVersion, signs: Sign[]): string | undefined {
  const values = signs.map((sign) => SIGNS[sign](tool));
  return values.includes(undefined) ? undefined : canonical(values as Marked[]);
}

/** For each new tool, the old one that it was. */
function pair(before: ToolVersion[], after: ToolVersion[]): Map<ToolVersion, ToolVersion> {
  const pairs = new Map<ToolVersion, ToolVersion>();
  const unpaired = new Set(before.toReversed());
  for (const signs of IDENTITIES) {
    const candidates = Map.groupBy(unpaired, (tool) => identityOf(tool, signs));
    candidates.delete(undefined);
    for (const tool of after) {
      const old = pairs.has(tool) ? undefined : candidates.get(identityOf(tool, signs))?.pop();
      if (!old) continue;
      pairs.set(tool, old);
      unpaired.delete(old);
    }
  }
  return pairs;
}

const unreadable = (message: string, path: JsonPath = []): Difference => ({
  kind: "unreadable",
  impact: "unknown",
  path,
  message,
});

const versionsWhere = (inOld: unknown, inNew: unknown): string =>
  inOld && inNew ? "either version" : inOld ? "the old version" : "the new version";

function unknownParts(before: ToolVersion | undefined, after: ToolVersion): Difference[] {
  const [old, current] = [before, after].map((tool) => {
    const { name = null, description = null, parameters = null } = tool ?? {};
    return new Map(unknownPaths({ name, description, parameters }).map((path) => [canonical(path), path]));
  }) as [Map<string, JsonPath>, Map<string, JsonPath>];
  const parts = [...new Map([...old, ...current])].map(([key, path]) => {
    const versions = versionsWhere(old.has(key), current.has(key));
    return unreadable(`${quote(path.join("."))} cannot be read in ${versions}.`, path);
  });
  const doubt = after.doubt ?? before?.doubt;
  if (parts.length > 0 || !doubt) return parts;
  return [unreadable(`The tool cannot be read in ${versionsWhere(before?.doubt, after.doubt)}: ${doubt}`)];
}

function diffPair(before: ToolVersion, after: ToolVersion): Difference[] {
  if (after.refusal && !before.refusal)
    return [
      { kind: "tool-removed", impact: "breaking", path: [], message: `The tool no longer loads: ${after.refusal}` },
    ];
  if (before.refusal && !after.refusal) return added(after, "The tool now loads.");

  const differences = unknownParts(before, after);
  const [oldName, newName] = [nameOf(before), nameOf(after)];
  if (oldName !== undefined && newName !== undefined && oldName !== newName) {
    const message = `The tool was named ${quote(oldName)}.`;
    differences.push({
      kind: "tool-renamed",
      impact: "breaking",
      path: ["name"],
      message,
      before: oldName,
      after: newName,
    });
  }
  const [was, is] = [before.description, after.description];
  if (isKnown(was) && isKnown(is) && canonical(was) !== canonical(is)) {
    for (const verdict of compareKeyword("description", was, is, {}))
      differences.push(placed(verdict, { path: ["description"], parameter: "" }, was, is));
  }
  if (before.isStrict !== after.isStrict) {
    const message = `The tool is ${after.isStrict ? "now" : "no longer"} strict.`;
    differences.push({ kind: "annotation", impact: "compatible", path: ["strict"], message });
  }
  return [...differences, ...diffParameters(before.parameters, after.parameters)];
}

function added(tool: ToolVersion, message: string): Difference[] {
  const { description, refusal } = tool;
  const difference: Difference = {
    kind: "tool-added",
    impact: "compatible",
    path: [],
    message: refusal ? `The tool is new, and does not load: ${refusal}` : message,
  };
  if (typeof description === "string" && description) difference.words = [{ kind: "added", text: description }];
  return [difference, ...unknownParts(undefined, tool)];
}

function removed({ file, refusal }: ToolVersion, after: Version): Difference {
  if (refusal)
    return { kind: "tool-removed", impact: "compatible", path: [], message: "The tool is removed. It did not load." };
  if (after.unread.has(file)) return unreadable("The tool is not found in the part of the file that can be read.");
  return { kind: "tool-removed", impact: "breaking", path: [], message: "The tool is removed." };
}

/** A tool that moves to another file is the same tool. */
export function diffTools(before: Version, after: Version): FileChange[] {
  const about = (tool: ToolVersion, differences: Difference[]): FileChange[] =>
    differences.map((each) => ({ file: tool.file, tool: nameOf(tool) ?? tool.className ?? null, ...each }));
  const pairs = pair(before.tools, after.tools);
  const kept = new Set(pairs.values());
  const unreadFiles = [...new Map([...before.unread, ...after.unread])].map(([file, reason]): FileChange => {
    const versions = versionsWhere(before.unread.has(file), after.unread.has(file));
    return { file, tool: null, ...unreadable(`The file cannot be read in full in ${versions}: ${reason}`) };
  });
  return [
    ...unreadFiles,
    ...before.tools.flatMap((tool) => (kept.has(tool) ? [] : about(tool, [removed(tool, after)]))),
    ...after.tools.flatMap((tool) => {
      const old = pairs.get(tool);
      return about(tool, old ? diffPair(old, tool) : added(tool, "The tool is new."));
    }),
  ];
}
