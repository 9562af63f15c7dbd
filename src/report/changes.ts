// The output of `diff`, for a terminal and for a pull request.
import picocolors from "picocolors";
import { counted } from "../text/wording.ts";
import { IMPACTS, type Words } from "../tool/diff/change.ts";
import type { FileChange } from "../tool/diff/tools.ts";
import { printable } from "./printable.ts";

const COLOR_OF = { breaking: "red", unknown: "yellow", compatible: "green" } as const;
/** How many words of an unchanged run are shown beside a change. */
const CONTEXT_WORDS = 8;

const worstFirst = (a: FileChange, b: FileChange): number => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact);

/** The changes of each tool. Tools, and the changes within one, have the worst first. */
function byTool(changes: FileChange[]): FileChange[][] {
  const groups = Map.groupBy(changes.toSorted(worstFirst), ({ file, tool }) => JSON.stringify([file, tool]));
  return [...groups.values()];
}

function summaryOf(changes: FileChange[]): string {
  if (changes.length === 0) return "Nothing has changed for the model.";
  const counts = IMPACTS.flatMap((impact) => {
    const { length } = changes.filter((change) => change.impact === impact);
    return length > 0 ? `${length} ${impact}` : [];
  });
  return `Found ${counted(changes.length, "change")}: ${counts.join(", ")}.`;
}

/** Each run on one line, and without the middle of long unchanged ones. */
function abridged(words: Words[]): Words[] {
  return words.map(({ kind, text }, index) => {
    const parts = text.replaceAll(/\s+/g, " ").split(" ");
    const head = index === 0 ? [] : parts.slice(0, CONTEXT_WORDS);
    const tail = index === words.length - 1 ? [] : parts.slice(-CONTEXT_WORDS);
    const isLong = kind === "kept" && parts.length > 3 * CONTEXT_WORDS;
    return { kind, text: (isLong ? [...head, "…", ...tail] : parts).join(" ") };
  });
}

/** Words are marked as in `git diff --word-diff`. */
export function renderChanges(changes: FileChange[], hasColor: boolean): string {
  const colors = picocolors.createColors(hasColor);
  const width = Math.max(...IMPACTS.map(({ length }) => length));
  const mark = ({ kind, text }: Words): string => {
    if (kind === "kept") return printable(text);
    return kind === "added" ? colors.green(`{+${printable(text)}+}`) : colors.red(`[-${printable(text)}-]`);
  };
  const rowsOf = ({ impact, message, words }: FileChange): string[] => [
    `  ${colors[COLOR_OF[impact]](impact.padEnd(width))}  ${printable(message)}`,
    // The bar keeps the file's text from starting a line, where a CI runner looks for commands.
    ...(words ? [`  ${" ".repeat(width)}  ${colors.blue("|")} ${abridged(words).map(mark).join("")}`] : []),
  ];
  const sections = byTool(changes).map((group) => {
    const { file, tool } = group[0]!;
    const heading = `${colors.blue("-->")} ${printable(file)}${tool === null ? "" : `: ${colors.bold(printable(tool))}`}`;
    return `${[heading, ...group.flatMap(rowsOf)].join("\n")}\n\n`;
  });
  return `${sections.join("")}${summaryOf(changes)}\n`;
}

/** What could start markup, HTML or a bare link. An underscore cannot, within a word. */
const MARKUP = /[\\`*[\]<>&#|~!$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\./gi;

/** The break after `@` keeps an address from becoming a link. */
const escaped = (text: string): string =>
  printable(text).replace(MARKUP, (found) => `&#${found.charCodeAt(0)};${found === "@" ? "<wbr>" : ""}`);

/** GitHub looks for mentions and issue numbers after it has read the entities, but not in code. */
const code = (text: string): string => `<code>${escaped(text)}</code>`;

/** A backquote in the file's text can swap the two kinds of piece, so both are escaped. */
const sentence = (message: string): string =>
  message
    .split("`")
    .map((piece, index) => (index % 2 === 1 || /[@#/]/.test(piece) ? code(piece) : escaped(piece)))
    .join("");

export function renderChangesAsMarkdown(changes: FileChange[]): string {
  const mark = ({ kind, text }: Words): string => {
    if (kind === "kept") return escaped(text);
    return kind === "added" ? `<ins>${escaped(text)}</ins>` : `<del>${escaped(text)}</del>`;
  };
  const rowsOf = ({ impact, message, words }: FileChange): string[] => [
    `- ${impact === "compatible" ? impact : `**${impact}**`}: ${sentence(message)}`,
    ...(words ? [`  > <code>${abridged(words).map(mark).join("")}</code>`] : []),
  ];
  const sections = byTool(changes).map((group) => {
    const { file, tool } = group[0]!;
    const heading = `### ${tool === null ? "" : `${code(tool)} in `}${code(file)}`;
    return `\n${[heading, "", ...group.flatMap(rowsOf)].join("\n")}\n`;
  });
  return `## Changes to the tools\n\n${summaryOf(changes)}\n${sections.join("")}`;
}
