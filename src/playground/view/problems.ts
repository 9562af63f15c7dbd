import type { Diagnostic, Fix } from "../../text/diagnostic.ts";
import type { Range } from "../../text/span.ts";
import { button, element, type Child } from "./dom.ts";
import type { Stage } from "./stage.ts";
import { listItems, prose } from "./widgets.ts";

const MOST_SHOWN = 200;

const placeOf = ({ start }: Range): string => `${start.line + 1}:${start.character + 1}`;

/** A button for the diagnostic, and one for each of its notes, which lead to its cause. */
export function problem(diagnostic: Diagnostic, stage: Stage, fixButton?: Child): Child[] {
  const { code, severity, message, range, related = [] } = diagnostic;
  const text = element("span", ...prose(message), " ", element("span.code", `${severity}[${code}]`));
  const notes = related.map((note) => {
    const place = note.file === undefined ? placeOf(note.range) : `${note.file}:${placeOf(note.range)}`;
    return button("related", () => stage.reveal(note), element("span.place", place), " ", ...prose(note.message));
  });
  return [
    button(`problem.${severity}`, () => stage.reveal({ range }), element("span.place", placeOf(range)), text),
    fixButton,
    ...notes,
  ];
}

export function problemRows(diagnostics: Diagnostic[], stage: Stage, apply: (fix: Fix) => void): Child[] {
  if (diagnostics.length === 0) return [element("li.quiet", "None found.")];
  return listItems(diagnostics, MOST_SHOWN, (diagnostic) => {
    const { fix } = diagnostic;
    return problem(diagnostic, stage, fix && button("control.fix", () => apply(fix), ...prose(fix.title)));
  });
}
