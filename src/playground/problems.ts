import type { Inspection } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { button, element, prose } from "./dom.ts";
import type { Editor } from "./editor.ts";

const MOST_SHOWN = 200;

export function problemButton({ code, severity, message, range }: Diagnostic, editor: Editor): HTMLElement {
  const place = element("span.place", `${range.start.line + 1}:${range.start.character + 1}`);
  const text = element("span", ...prose(message), " ", element("span.code", `${severity}[${code}]`));
  return button(`problem.${severity}`, () => editor.select(range), place, text);
}

export function problemRows(inspection: Inspection, diagnostics: Diagnostic[], editor: Editor): HTMLElement[] {
  const rows = diagnostics.slice(0, MOST_SHOWN).map((diagnostic) => {
    const { fix } = diagnostic;
    return element(
      "li",
      problemButton(diagnostic, editor),
      fix && button("fix", () => editor.apply(inspection, fix), fix.title),
    );
  });
  if (diagnostics.length > MOST_SHOWN) rows.push(element("li.quiet", `And ${diagnostics.length - MOST_SHOWN} more.`));
  return rows.length > 0 ? rows : [element("li.quiet", "None found.")];
}
