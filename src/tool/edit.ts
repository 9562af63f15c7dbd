// Changes a dict or a list where it is written, in the file's own style. Every other byte stays as it is.
import { endOfMatch } from "../syntax/scan/characters.ts";
import { tokenize } from "../syntax/scan/tokens.ts";
import { contains, spanOf, textAt, type Span } from "../text/span.ts";
import { displayAt, type Display } from "./edit-display.ts";
import { expandedLiteral, fitsOnLine, pythonLiteral, type Style } from "./edit-literal.ts";
import { areOnOneLine, indentAt, startsLine, styleAt, styleOf, textBefore } from "./edit-style.ts";
import { syntaxAt, type Items, type JsonNode, type Mapping } from "./json-node.ts";
import type { Json, JsonObject } from "./json.ts";

export interface SourceEdit {
  at: Span;
  text: string;
}

/** A value, after the text that leads up to it, such as its key. */
type NewEntry = [head: string, value: Json];

/**
 * Gives each key its value: in place if the dict has the key, and else in a new entry at the end. Undefined if the
 * dict is not written as `{...}` or `dict(...)`, or if it gets one of these keys from somewhere else.
 */
export function setKeys(dict: Mapping, members: JsonObject): SourceEdit[] | undefined {
  const display = displayOf(dict);
  if (display?.kind !== "braces" && display?.kind !== "call") return undefined;
  const style = styleOf(display);
  const edits: SourceEdit[] = [];
  const added: NewEntry[] = [];
  for (const [key, value] of Object.entries(members)) {
    const old = dict.members.get(key)?.value;
    if (old) {
      const entry = display.entries.find((each) => each.key && contains(each.value, old.at));
      if (!entry) return undefined;
      edits.push(replacement(entry.value, value, style));
    } else if (display.kind === "braces") added.push([pythonLiteral(key, style) + style.colon, value]);
    else added.push(isKeywordArgument(key) ? [`${key}=`, value] : ["**", { [key]: value }]);
  }
  return [...edits.toSorted((a, b) => a.at.start - b.at.start), ...append(display, added, style)];
}

/** Undefined if the list is not written as `[...]` or `(...)`. */
export function appendItems(list: Items, values: readonly Json[]): SourceEdit[] | undefined {
  const display = displayOf(list);
  if (display?.kind !== "list" && display?.kind !== "tuple") return undefined;
  const added = values.map((value): NewEntry => ["", value]);
  return append(display, added, styleOf(display));
}

/** Undefined if that item is not written in the list's own display. */
export function replaceItem(list: Items, index: number, value: Json): SourceEdit[] | undefined {
  const display = displayOf(list);
  const entry = display?.entries.find((each) => contains(each.value, list.items[index]!.at));
  if (!display || !entry || textAt(entry.value).startsWith("*")) return undefined;
  return [replacement(entry.value, value, styleOf(display))];
}

/** Writes `value` in place of the expression at `at`. */
export const replaceValue = (at: Span, value: Json): SourceEdit => replacement(at, value, styleAt(at));

function displayOf({ origin }: JsonNode): Display | undefined {
  return syntaxAt(origin) && displayAt(origin);
}

const isKeywordArgument = (key: string): boolean =>
  /^(?!__debug__$)[a-z_]\w*$/i.test(key) && tokenize(key, { start: 0, end: key.length })[0]!.kind === "name";

/** Whether the expression is a display whose entries start on a line of their own. */
const isExpanded = (value: Span): boolean => /^(?:dict\(|[[{])[ \t]*[#\r\n]/.test(textAt(value));

function replacement(at: Span, value: Json, around: Style): SourceEdit {
  const old = displayAt(at);
  const own = old && old.entries.length > 0 ? styleOf(old) : undefined;
  const style = own ?? (/["']$/.test(textAt(at)) ? { ...around, quote: styleAt(at).quote } : around);
  const flat = pythonLiteral(value, style);
  const isTooLong = /^[ \t]*(?:["'][^"']*["']:|\w+=)\s*$/.test(textBefore(at)) && !fitsOnLine(textBefore(at) + flat);
  return { at, text: isExpanded(at) || isTooLong ? expandedLiteral(value, style, indentAt(at)) : flat };
}

const insertion = ({ file }: Span, offset: number, text: string): SourceEdit => ({
  at: spanOf(file, offset, offset),
  text,
});

function append(display: Display, added: NewEntry[], style: Style): SourceEdit[] {
  if (added.length === 0) return [];
  const { kind, opener, closer, entries } = display;
  const last = entries.at(-1);
  const hasOwnLines = last ? startsLine(last.at) : !areOnOneLine(opener, closer);
  if (hasOwnLines) return appendLines(display, added, style);

  const texts = added.map(([head, value]) => head + pythonLiteral(value, style)).join(style.comma);
  if (last) return [insertion(opener, last.at.end, style.comma + texts)];
  return [insertion(opener, opener.end, kind === "tuple" && added.length === 1 ? `${texts},` : texts)];
}

const REST_OF_LINE = /[ \t]*(?:#[^\r\n]*)?(?=\r?\n)/y;

function appendLines({ opener, entries }: Display, added: NewEntry[], style: Style): SourceEdit[] {
  const last = entries.at(-1);
  const indent = last ? indentAt(last.at) : indentAt(opener) + style.step;
  const textOf = ([head, value]: NewEntry): string => {
    const flat = head + pythonLiteral(value, style);
    const expands = (last && isExpanded(last.value)) || !fitsOnLine(indent + flat);
    return expands ? head + expandedLiteral(value, style, indent) : flat;
  };
  const lacksComma = last !== undefined && !last.comma;
  const lines = added.map((entry) => style.newline + indent + textOf(entry)).join(",") + (lacksComma ? "" : ",");

  // A comment stays on the line that it is about.
  const { end } = last?.comma ?? last?.at ?? opener;
  const lineEnd = endOfMatch(REST_OF_LINE, opener.file.text, end);
  if (!lacksComma) return [insertion(opener, lineEnd, lines)];
  if (lineEnd === end) return [insertion(opener, end, `,${lines}`)];
  return [insertion(opener, end, ","), insertion(opener, lineEnd, lines)];
}
