// A dict, list or tuple as it is written: where its brackets, entries and commas stand.
import { isCloser, isOpener } from "../syntax/scan/characters.ts";
import { isSymbol, tokenize, type Token } from "../syntax/scan/tokens.ts";
import { spanOf, type Span } from "../text/span.ts";

/** All that stands between two commas. Its spans include any parentheses. */
export interface Entry {
  at: Span;
  /** What precedes the `:`, or the `=` of a keyword argument. */
  key: Span | undefined;
  value: Span;
  /** The comma that follows it. */
  comma: Span | undefined;
}

export interface Display {
  /** `braces` is a dict or a set, and `call` is `dict(...)`. */
  kind: "braces" | "call" | "list" | "tuple";
  opener: Span;
  closer: Span;
  entries: Entry[];
  /** The first string in it, at any depth. */
  firstString: Span | undefined;
}

const KINDS: Record<string, Display["kind"]> = { "{": "braces", "[": "list", "(": "tuple" };

/** Many findings may each want a fix in one display. */
const displays = new WeakMap<Span, Display | undefined>();

/** Undefined if the expression at `span` is anything else, such as a name, a sum or a comprehension. */
export function displayAt(span: Span): Display | undefined {
  if (!displays.has(span)) displays.set(span, readDisplay(span));
  return displays.get(span);
}

function readDisplay(span: Span): Display | undefined {
  const { file } = span;
  const tokens = tokenize(file.text, span, false);
  const isCall = tokens[0]?.text === "dict" && isSymbol(tokens[1], "(");
  const [opener, ...inner] = isCall ? tokens.slice(1) : tokens;
  const closer = inner.pop();
  const kind = isCall ? "call" : opener?.kind === "symbol" ? KINDS[opener.text] : undefined;
  if (!kind || !opener || !closer) return undefined;

  const from = (first: Token, last = first): Span => spanOf(file, first.start, last.end);
  const entries: Entry[] = [];
  let start = 0;
  let separator: number | undefined;
  const endEntry = (end: number): void => {
    const [first, last, comma] = [inner[start]!, inner[end - 1]!, inner[end]];
    entries.push({
      at: from(first, last),
      key: separator === undefined ? undefined : from(first, inner[separator - 1]),
      value: from(separator === undefined ? first : inner[separator + 1]!, last),
      comma: comma && from(comma),
    });
    start = end + 1;
    separator = undefined;
  };

  let depth = 0;
  for (const [index, { kind: tokenKind, text }] of inner.entries()) {
    if (tokenKind !== "symbol") continue;
    if (isOpener(text.charCodeAt(0))) depth++;
    else if (isCloser(text.charCodeAt(0))) depth--;
    // The first bracket closes early, as in `[a] + [b]`.
    if (depth < 0) return undefined;
    if (depth > 0) continue;
    // These have commas and colons of their own.
    if (text === "for" || text === "lambda") return undefined;
    if (text === ",") endEntry(index);
    else if (text === ":" || text === "=") separator = index;
  }
  if (start < inner.length) endEntry(inner.length);
  const isOnlyParenthesized = kind === "tuple" && entries.length === 1 && !entries[0]!.comma;
  if (isOnlyParenthesized || !isCloser(closer.text.charCodeAt(0))) return undefined;

  const string = inner.find((token) => token.kind === "string");
  return { kind, opener: from(opener), closer: from(closer), entries, firstString: string && from(string) };
}
