// The one-character typos that people make.
import * as fc from "fast-check";

const deleting = (pattern) => ({ pattern, replace: () => "" });

const TYPOS = [
  deleting(/[()[\]{}]/g),
  deleting(/["']/g),
  deleting(/,/g),
  deleting(/:/g),
  deleting(/\n/g),
  { pattern: /^ *(?=\S)/gm, replace: (indent) => `${indent} ` },
  { pattern: /^ +(?=\S)/gm, replace: (indent) => indent.slice(1) },
  { pattern: /(?<=\S) /g, replace: () => "\n" },
];

/** `kind` and `place` are any whole numbers. */
export function withTypo(source, kind, place) {
  const { pattern, replace } = TYPOS[kind % TYPOS.length];
  const matches = [...source.matchAll(pattern)];
  const match = matches[place % matches.length];
  return match
    ? source.slice(0, match.index) + replace(match[0]) + source.slice(match.index + match[0].length)
    : source;
}

export const typosOf = (sources) =>
  fc.tuple(fc.constantFrom(...sources), fc.nat(), fc.nat()).map((choice) => withTypo(...choice));

const FRAGMENTS = [
  ...`()[]{}"'\\#:,.=*@!\n\r\t\f\0 `,
  '"""',
  'f"',
  "rb'",
  "\\\n",
  "\\N{",
  "\\u12",
  "0x",
  "1e",
  "_",
  "🌊",
  "\ud800",
  "\uFEFF",
  "é",
  "def ",
  "class ",
  "lambda ",
  " for ",
  " if ",
  "else:",
  "\n    ",
  "global ",
  "metadata",
  "yield ",
];

/** Any change of a few characters, whether or not a person would make it. */
export const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 3, 30), fc.constantFrom("", ...FRAGMENTS));

export function edited(source, [place, deleted, inserted]) {
  const at = place % (source.length + 1);
  return source.slice(0, at) + inserted + source.slice(at + deleted);
}

export const mutantsOf = (sources) =>
  fc
    .tuple(fc.constantFrom(...sources), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([source, edits]) => edits.reduce(edited, source));
