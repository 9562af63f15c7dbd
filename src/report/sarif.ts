// SARIF 2.1.0, which code-scanning services read.
import { RULES } from "../rules/catalogue.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

const LEVELS = { error: "error", warning: "warning", info: "note" };

const region = ({ start, end }: Range): object => ({
  startLine: start.line + 1,
  startColumn: start.character + 1,
  endLine: end.line + 1,
  endColumn: end.character + 1,
});

/** In a SARIF message, `[text](target)` would be a link. */
const plain = (text: string): object => ({ text: text.replace(/\[(?=[^\]]*\]\()|\](?=\()/g, "\\$&") });

export function sarifResult(uri: string, { code, severity, message, range, related, fix }: Diagnostic): object {
  const artifactLocation = { uri };
  const place = (at: Range): object => ({ physicalLocation: { artifactLocation, region: region(at) } });
  const replacements = fix?.edits.map((edit) => ({
    deletedRegion: region(edit.range),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: plain(message),
    locations: [place(range)],
    relatedLocations: related?.map((note, id) => ({ id, ...place(note.range), message: plain(note.message) })),
    fixes: fix && [{ description: plain(fix.title), artifactChanges: [{ artifactLocation, replacements }] }],
  };
}

export function sarifLog(version: string, results: object[]): object {
  const rules = RULES.map(({ code, severity, summary, details }) => ({
    id: code,
    shortDescription: { text: summary },
    help: { text: details, markdown: details },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "agentmeta", version, rules } }, columnKind: "utf16CodeUnits", results }],
  };
}
