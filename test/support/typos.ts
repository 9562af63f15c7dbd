// The one-character typos that people make.
import fc from "fast-check";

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
