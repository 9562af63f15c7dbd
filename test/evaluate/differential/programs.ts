import fc from "fast-check";
import { GRAMMAR, PRELUDE } from "./grammar.ts";

const PLACEHOLDER = new RegExp(`<(${Object.keys(GRAMMAR).join("|")})>`, "g");

/** Keeps the lines of a part at the indentation of its placeholder. */
function fill(template, parts) {
  let next = 0;
  const fillLine = (line) =>
    line.replace(PLACEHOLDER, () => parts[next++].replaceAll("\n", `\n${/^ */.exec(line)[0]}`));
  return template.split("\n").map(fillLine).join("\n");
}

/** `wildness` is the weight of the templates that go beyond what is modelled, out of about ten. */
function programsWith(wildness) {
  const made = new Map();
  const ofTemplate = (template, depth) => {
    const parts = [...template.matchAll(PLACEHOLDER)].map(([, kind]) => ofKind(kind, depth));
    return fc.tuple(...parts).map((filled) => fill(template, filled));
  };
  const build = (kind, depth) => {
    const { leaves, tame, wild } = GRAMMAR[kind];
    const choice = (templates, weight, below) =>
      templates && weight > 0 && below >= 0
        ? [{ weight, arbitrary: fc.oneof(...templates.map((each) => ofTemplate(each, below))) }]
        : [];
    const isStatement = /^(?:block|statement|compound|simple)$/.test(kind);
    const below = kind === "statement" || kind === "compound" ? depth : depth - 1;
    return fc.oneof(
      ...choice(leaves, isStatement ? 1 : 6, depth),
      ...choice(tame, 7, depth > 0 ? below - (kind === "compound") : -1),
      ...choice(wild, wildness, depth - 1),
    );
  };
  const ofKind = (kind, depth) => {
    const key = `${kind} ${depth}`;
    if (!made.has(key)) made.set(key, build(kind, depth));
    return made.get(key);
  };
  return ofKind("program", 4).map((program) => `${PRELUDE}${program}\n`);
}

export const tamePrograms = programsWith(0);
export const wildPrograms = fc.oneof(programsWith(1), programsWith(3));
