import { offsets, spanIn, type Offsets } from "../../text/span.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { entryKindOf, withRegistry } from "./entry.ts";

/** Python's `\b` knows every letter, and JavaScript's only those of ASCII. */
const startsWord = (text: string, at: number): boolean => !/[\p{L}\p{N}_]$/u.test(text.slice(Math.max(0, at - 2), at));

function* matchesOf(text: string, pattern: RegExp): Generator<Offsets> {
  for (const { index, 0: found } of text.matchAll(pattern)) yield offsets(index, index + found.length);
}

const shellCalls = (text: string): Offsets[] =>
  [...matchesOf(text, /os\.system(?=\s*\()/g)].filter(({ start }) => startsWord(text, start));

/** The rest of a line is searched once, however many calls it has. */
function* privatePaths(text: string): Generator<Offsets> {
  let lineEnd = 0;
  for (const { start, end } of matchesOf(text, /open\s*\(/g)) {
    if (end <= lineEnd || !startsWord(text, start)) continue;
    lineEnd = text.indexOf("\n", end) + 1 || text.length;
    const [path] = matchesOf(text.slice(end, lineEnd), /\/etc|\/proc|\.env|\.ssh|passwd/g);
    if (path) yield offsets(end + path.start, end + path.end);
  }
}

/** The range leaves the value out, so that a baseline does not copy it. */
const secrets = (text: string): Iterable<Offsets> =>
  matchesOf(text, /(?:api[_-]?key|secret|password|token)(?=\s*=\s*["'][^"']{8})/g);

const templateText = (text: string): Iterable<Offsets> =>
  matchesOf(text, /@your_username\/|YOUR LOGIC GOES HERE|RAPP AGENT TEMPLATE/g);

const SEARCHES: [find: (text: string) => Iterable<Offsets>, message: string][] = [
  [shellCalls, "The registry refuses `os.system(`, even in a comment. Use `subprocess.run`."],
  [privatePaths, "The registry refuses this text after `open(` on one line, as a sign of reading private files."],
  [secrets, "The registry takes the string after this for a secret. Read it from the environment."],
  [templateText, "The registry refuses a submission that still has this text from its template."],
];

export const forbiddenText: Rule = {
  code: "forbidden-text",
  severity: "error",
  summary: "The file has text that the registry searches for and refuses.",
  details: `Reported with \`--registry\` only. The registry searches the plain text, so comments and strings count too.
It refuses \`os.system(\`; \`open(\` with \`/etc\`, \`/proc\`, \`.env\`, \`.ssh\` or \`passwd\` later on the line, which
includes \`os.environ\`; a string of eight or more characters after \`api_key =\`, \`secret =\`, \`password =\` or
\`token =\`; and the placeholders of its own template.`,
  example: { source: `import os\n${manifestWith()}os.system("date")\n`, registry: true },
  check: withRegistry(({ file, options, report }) => {
    if (entryKindOf(file, options) === "stub") return;
    for (const [find, message] of SEARCHES)
      for (const found of find(file.module.text)) report({ message, at: spanIn(file.module.file, found) });
  }),
};
