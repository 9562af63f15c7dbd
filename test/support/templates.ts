// Generates Python from a grammar of templates, in which `<kind>` stands for any template of that kind.
// A kind's `leaves` end the recursion, its `tame` templates nest, and its `wild` ones use what is not modelled.
import * as fc from "fast-check";

/** Templates of one line each, parted by line ends or by ¦. */
export const lines = (strings) =>
  strings.raw[0]
    .trim()
    .split(/\s*\n\s*/)
    .flatMap((line) => line.split(" ¦ "));

/** Templates of several lines each, parted by a line with ¦. */
export const blocks = (strings) => strings.raw[0].replace(/^\n/, "").trimEnd().split("\n¦\n");

/** A grammar whose kinds are plain lists of templates. */
export const choices = (kinds) => Object.fromEntries(Object.entries(kinds).map(([kind, leaves]) => [kind, { leaves }]));

export const indented = (code) => code.replaceAll(/^/gm, "    ");

const STATEMENTS = new Set(["block", "statement", "compound", "simple"]);

/** Texts of one kind. `wildness` is the weight of the wild templates, out of about ten. */
export function textsOf(grammar, start, { depth: startDepth, wildness }) {
  const placeholder = new RegExp(`<(${Object.keys(grammar).join("|")})>`, "g");
  const made = new Map();

  function ofTemplate(template, depth) {
    const found = [...template.matchAll(placeholder)];
    const between = template.split(placeholder).filter((_, index) => index % 2 === 0);
    // The lines of a part keep the indentation of its placeholder's line.
    const lineStarts = found.map(({ index }) => `\n${/^ */.exec(template.slice(0, index).split("\n").at(-1))[0]}`);
    const fill = (parts) =>
      between[0] + parts.map((part, index) => part.replaceAll("\n", lineStarts[index]) + between[index + 1]).join("");
    return found.length === 0
      ? fc.constant(template)
      : fc.tuple(...found.map(([, kind]) => ofKind(kind, depth))).map(fill);
  }

  function build(kind, depth) {
    const { leaves, tame, wild } = grammar[kind];
    const choice = (templates, weight, below) =>
      templates && weight > 0 && below >= 0 && (depth > 0 || templates === leaves)
        ? [{ weight, arbitrary: fc.oneof(...templates.map((each) => ofTemplate(each, below))) }]
        : [];
    return fc.oneof(
      ...choice(leaves, STATEMENTS.has(kind) ? 1 : 6, depth),
      ...choice(tame, 7, kind === "statement" ? depth : depth - 1),
      ...choice(wild, wildness, depth - 1),
    );
  }

  function ofKind(kind, depth) {
    const key = `${kind} ${depth}`;
    if (!made.has(key)) made.set(key, build(kind, depth));
    return made.get(key);
  }

  return ofKind(start, startDepth);
}

export const sample = (arbitrary, count, seed) => fc.sample(arbitrary, { numRuns: count, seed, unbiased: true });
