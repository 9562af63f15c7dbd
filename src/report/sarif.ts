// SARIF 2.1.0, which code-scanning services read.
import { RULES } from "../rules/catalogue.ts";
import { numberedFingerprints } from "../rules/fingerprint.ts";
import type { Rule } from "../rules/rule.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

const LEVELS = { error: "error", warning: "warning", info: "note" };

const region = ({ start, end }: Range): object => ({
  startLine: start.line + 1,
  startColumn: start.character + 1,
  endLine: end.line + 1,
  endColumn: end.character + 1,
});

/** A single brace would start a placeholder (section 3.11.5). */
const withBraces = (text: string): string => text.replace(/[{}]/g, "$&$&");

/** In a result's message, `[text](target)` would be a link (section 3.11.6). */
const plain = (text: string): object => ({ text: withBraces(text).replace(/\[(?=[^\]]*\]\()|\](?=\()/g, "\\$&") });

/** GitHub cuts a rule's description off at this length. */
const LONGEST_DESCRIPTION = 1024;

function fullDescriptionOf({ summary, details }: Rule): string {
  const paragraph = details.split("\n\n")[0]!.replaceAll("\n", " ");
  const text = withBraces(`${summary} ${paragraph}`);
  return text.length <= LONGEST_DESCRIPTION ? text : withBraces(summary);
}

export function sarifResults(
  file: string,
  source: string,
  diagnostics: Diagnostic[],
  uriOf: (file: string) => string,
): object[] {
  return numberedFingerprints(source, diagnostics).map((fingerprint, index) => ({
    ...sarifResult(file, diagnostics[index]!, uriOf),
    partialFingerprints: { "agentmeta/v1": fingerprint },
  }));
}

function sarifResult(file: string, diagnostic: Diagnostic, uriOf: (file: string) => string): object {
  const { code, severity, message, range, related, fix } = diagnostic;
  const artifactLocation = { uri: uriOf(file) };
  const place = (at: { range: Range; file?: string }): object => ({
    physicalLocation: { artifactLocation: { uri: uriOf(at.file ?? file) }, region: region(at.range) },
  });
  const replacements = fix?.edits.map((edit) => ({
    deletedRegion: region(edit.range),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: plain(message),
    locations: [place({ range })],
    relatedLocations: related?.map((note, id) => ({ id, ...place(note), message: plain(note.message) })),
    fixes: fix && [{ description: plain(fix.title), artifactChanges: [{ artifactLocation, replacements }] }],
  };
}

export function sarifLog(version: string, results: object[]): object {
  const rules = RULES.map((rule) => ({
    id: rule.code,
    shortDescription: { text: withBraces(rule.summary) },
    fullDescription: { text: fullDescriptionOf(rule) },
    help: { text: withBraces(rule.details), markdown: withBraces(rule.details) },
    defaultConfiguration: { level: LEVELS[rule.severity] },
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "agentmeta", version, rules } }, columnKind: "utf16CodeUnits", results }],
  };
}
