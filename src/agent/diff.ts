// What has changed for the model between two reports.
import type { Change } from "../tool/diff/change.ts";
import { marked } from "../tool/diff/known.ts";
import { diffTools, type FileChange, type ToolVersion, type Version } from "../tool/diff/tools.ts";
import { noParameters } from "../tool/providers.ts";
import type { Report } from "./report.ts";
import { sentParts, type ToolSource } from "./to-tool.ts";

/** With one of these, a file may hold tools that its report lacks. */
const UNREAD_FILE = new Set(["syntax-error", "encoding-error", "limit-exceeded", "unread-declaration"]);
/** These refuse a tool because it could not be read, and not for what it is. */
const UNREAD_TOOL = new Set(["syntax-error", "unsupported-expression", "runtime-schema"]);

function versionOfTool(file: string, source: ToolSource): ToolVersion {
  const { name, description, parameters } = sentParts(source);
  const refusals = (source.refusals ?? []).filter(({ providers }) => !providers).map(({ diagnostic }) => diagnostic);
  return {
    file,
    className: "className" in source ? source.className : undefined,
    name: marked(name),
    description: marked(description),
    parameters: marked(parameters) ?? noParameters(),
    isStrict: "strict" in source,
    refusal: refusals.find(({ code }) => !UNREAD_TOOL.has(code))?.message,
    doubt: refusals.find(({ code }) => UNREAD_TOOL.has(code) && !UNREAD_FILE.has(code))?.message,
  };
}

function versionOf(reports: ReadonlyMap<string, Report>): Version {
  const version: Version = { tools: [], unread: new Map() };
  for (const [file, { agents, tools = [], diagnostics }] of reports) {
    for (const source of [...agents, ...tools]) version.tools.push(versionOfTool(file, source));
    const reason = diagnostics.find(({ code }) => UNREAD_FILE.has(code));
    if (reason) version.unread.set(file, reason.message);
  }
  return version;
}

/** The same for two sets of files, each given by its path. */
export const diffFiles = (before: ReadonlyMap<string, Report>, after: ReadonlyMap<string, Report>): FileChange[] =>
  diffTools(versionOf(before), versionOf(after));

/** What has changed in the tools of one file. The list is empty only if they are known to be the same. */
export function diffReports(before: Report, after: Report): Change[] {
  for (const report of [before, after])
    if (!Array.isArray(report?.agents)) throw new TypeError("diffReports needs two reports, as extract gives them.");
  return diffFiles(new Map([["", before]]), new Map([["", after]])).map(({ file: _file, ...change }) => change);
}
