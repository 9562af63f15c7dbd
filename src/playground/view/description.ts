// What a file says about itself, and what it needs in order to run.
import type { Description } from "../../describe/describe.ts";
import type { Range } from "../../text/span.ts";
import type { Reading } from "../../tool/reading.ts";
import { button, element, type Child } from "./dom.ts";
import type { Stage } from "./stage.ts";
import { fact, unknownLabel } from "./widgets.ts";

const IMPORT_TITLES = {
  package: "Needs from pip",
  project: "From the project",
  host: "From the host",
  standard: "Standard library",
};
const MOST_NAMES = 30;
const MOST_DOCSTRING_CHARACTERS = 600;
const MOST_VALUE_CHARACTERS = 20;

interface Use {
  name: string | null;
  isOptional: boolean;
  range: Range;
}

export function descriptionSection(stage: Stage, { docstring, constants, imports, environment }: Description): Child {
  const factOf = (title: string, values: Child[]): Child => values.length > 0 && fact(title, capped(values));
  const importFacts = Object.entries(IMPORT_TITLES).map(([origin, title]) => {
    // The host has pip install a module's first name.
    const nameOf = (module: string): string => (origin === "package" ? module.split(".")[0]! : module);
    const uses = imports
      .filter((each) => each.origin === origin)
      .map((each) => ({ ...each, name: nameOf(each.module) }));
    return factOf(title, names(stage, uses));
  });
  const values = Object.entries(constants).filter(([name]) => !name.startsWith("__"));
  const facts = [
    ...importFacts,
    factOf("Environment variables", names(stage, environment)),
    factOf(
      "Constants",
      values.map(([name, reading]) => constant(stage, name, reading)),
    ),
  ];
  if (!docstring && !facts.some(Boolean)) return undefined;
  const text = docstring && element("p.docstring", docstringButton(stage, docstring));
  return element(
    "section.about",
    element("h3", "About this file"),
    text,
    facts.some(Boolean) && element("dl", ...facts),
  );
}

const capped = (values: Child[]): Child[] => [
  ...values.slice(0, MOST_NAMES),
  values.length > MOST_NAMES && `and ${values.length - MOST_NAMES} more`,
];

/** Each name once. It is optional only if all its uses are, and leads to the first that is not. */
function names(stage: Stage, uses: Use[]): Child[] {
  const first = new Map<string | null, Use>();
  for (const use of uses) {
    const earlier = first.get(use.name);
    if (!earlier || (earlier.isOptional && !use.isOptional)) first.set(use.name, use);
  }
  return [...first.values()].map(({ name, isOptional, range }) => {
    const reveal = (): void => stage.reveal({ range });
    if (name === null) return button("unknown", reveal, ...unknownLabel());
    return button("value.tag", reveal, name, isOptional && element("span.quiet", " (optional)"));
  });
}

/** A value that is long, or not wholly known, is left to the source. */
function constant(stage: Stage, name: string, reading: Reading): Child {
  const value = reading.complete && JSON.stringify(reading.value);
  const shown = value && value.length <= MOST_VALUE_CHARACTERS && element("span.quiet", ` ${value}`);
  return button("value.tag", () => stage.reveal(reading), name, shown);
}

function docstringButton(stage: Stage, reading: Reading): Child {
  const reveal = (): void => stage.reveal(reading);
  if (!reading.complete || typeof reading.value !== "string") return button("unknown", reveal, ...unknownLabel());
  const [summary = ""] = reading.value.trim().split(/\n\s*\n/);
  const start = summary.slice(0, MOST_DOCSTRING_CHARACTERS);
  return summary && button("value.text", reveal, start, start !== summary && "…");
}
