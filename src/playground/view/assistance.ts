// The service's hover and completion, as extensions of CodeMirror.
import { pickedCompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import type { Completions, Hover } from "../../service/index.ts";
import type { RemoteChecker } from "../model/checks.ts";
import { element } from "./dom.ts";
import { jsonBlock, prose } from "./widgets.ts";

export function assistance(checker: RemoteChecker, key: string): Extension {
  const autocomplete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const isWanted = context.explicit || context.matchBefore(/["'\w]/);
    const found = isWanted && (await checker.complete(key, context.pos));
    return found ? toResult(found) : null;
  };
  return [
    pythonLanguage.data.of({ autocomplete }),
    hoverTooltip(async (view, position, side) => {
      const offset = side < 0 ? position - 1 : position;
      const found = await checker.hover(key, offset);
      return found ? toTooltip(view, offset, found) : null;
    }),
  ];
}

function toTooltip(view: EditorView, pos: number, { range, parts }: Hover): Tooltip | null {
  const isPlainLiteral = parts[0]?.text === view.state.sliceDoc(range.start.offset, range.end.offset);
  if (isPlainLiteral) return null;
  const blocks = parts.map(({ kind, text }) => (kind === "json" ? jsonBlock(text) : element("p", ...prose(text))));
  return { pos, create: () => ({ dom: element("div.hover", ...blocks) }) };
}

function toResult({ range, items }: Completions): CompletionResult {
  const [from, to] = [range.start.offset, range.end.offset];
  const options = items.map(({ label, detail, text }, index) => {
    // CodeMirror filters by the text up to the cursor, and the closing quote lies past it.
    const apply = (view: EditorView): void =>
      view.dispatch({
        changes: { from, to, insert: text },
        selection: { anchor: from + text.length },
        annotations: pickedCompletion.of({ label }),
      });
    return { label, detail, apply, boost: -index };
  });
  return { from, options };
}
