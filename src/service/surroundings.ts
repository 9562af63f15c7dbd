// Finds the dicts and lists around the cursor from the text alone, since they are mostly unfinished.
import { afterString } from "../syntax/scan/brackets.ts";
import { COLON, COMMA, isCloser, isOpener, isQuote, skipTrivia } from "../syntax/scan/characters.ts";
import { offsets, type Offsets } from "../text/span.ts";

export interface Display {
  opener: string;
  parent: Display | undefined;
  /** The key that it is the value of. Outside a dict, the last word or string before it, such as `metadata`. */
  label: string | undefined;
  /** Its keys or, in a list, its strings. */
  entries: string[];
  children: Display[];
}

export interface Surroundings {
  display: Display;
  /** The key whose value is being typed, if the cursor is after a colon. */
  key: string | undefined;
  /** What a completion replaces: the word at the cursor, with a closing quote but without the opening one. */
  replaced: Offsets;
  quote: string | undefined;
}

const WORD_CHARACTER = /[\p{L}\p{N}_$@/.-]/u;

function typedAt(text: string, offset: number): Pick<Surroundings, "replaced" | "quote"> {
  let [start, end] = [offset, offset];
  while (WORD_CHARACTER.test(text[start - 1] ?? "")) start--;
  while (WORD_CHARACTER.test(text[end] ?? "")) end++;
  const quote = isQuote(text.charCodeAt(start - 1)) ? text[start - 1] : undefined;
  return { replaced: offsets(start, quote && text[end] === quote ? end + 1 : end), quote };
}

/** Reads `line`, the statement that the cursor is in or after. Undefined unless a key or a value could start there. */
export function surroundingsOf(text: string, line: Offsets, offset: number): Surroundings | undefined {
  const { replaced, quote } = typedAt(text, offset);
  const typedStart = replaced.start - (quote ? 1 : 0);
  const end = Math.max(line.end, replaced.end + 1);
  const open: { display: Display; key: string | undefined }[] = [];
  let found: Surroundings | undefined;
  let latest: string | undefined;
  let expectsItem = false;
  for (let at = line.start; at < end;) {
    const next = skipTrivia(text, at, end);
    const top = open.at(-1);
    if (!found && next >= typedStart) {
      const isInComment = /#[^\n]*$/.test(text.slice(at, typedStart));
      if (at > typedStart || isInComment || !top || !expectsItem) return undefined;
      found = { display: top.display, key: top.key, replaced, quote };
      at = replaced.end;
      continue;
    }
    const code = text.charCodeAt(next);
    at = next + 1;
    if (isQuote(code)) {
      at = afterString(text, next);
      latest = text.slice(next + 1, at - 1);
      if (top && top.key === undefined) top.display.entries.push(latest);
    } else if (isOpener(code)) {
      const label = top?.display.opener === "{" ? top.key : top?.display.opener === "[" ? undefined : latest;
      const display: Display = { opener: text[next]!, parent: top?.display, label, entries: [], children: [] };
      top?.display.children.push(display);
      open.push({ display, key: undefined });
    } else if (isCloser(code)) open.pop();
    else if (top && (code === COLON || code === COMMA)) top.key = code === COLON ? latest : undefined;
    else if (/\w/.test(text[next] ?? "")) {
      while (/\w/.test(text[at] ?? "")) at++;
      // In `metadata: dict = {`, the annotation is not the label.
      if (top || !/:\s*$/.test(text.slice(line.start, next).slice(-3))) latest = text.slice(next, at);
    }
    expectsItem = isOpener(code) || code === COLON || code === COMMA;
  }
  return found;
}
