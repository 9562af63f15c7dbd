// What to say about a character that may not stand in code.
import { quote, type Repair } from "../../text/diagnostic.ts";
import { offsets } from "../../text/span.ts";
import { PythonSyntaxError } from "./errors.ts";

/** What looks like a space. Python takes only U+0020 for one. */
export const OTHER_SPACE = /\p{Zs}/u;

export function strayCharacter(text: string, start: number): PythonSyntaxError {
  const code = text.codePointAt(start)!;
  const character = String.fromCodePoint(code);
  const at = offsets(start, start + character.length);
  const number = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  if (text.startsWith("```", start)) {
    const message = "This Markdown fence is not Python. Delete it and its partner.";
    return new PythonSyntaxError(message, offsets(start, start + 3));
  }
  if (character === "`") return new PythonSyntaxError("A backquote may stand only in a string or a comment.", at);
  if ("“”‘’".includes(character)) {
    return new PythonSyntaxError(`${quote(character)} is a typographic quote. Python needs \`"\` or \`'\`.`, at);
  }
  if (!/[\p{C}\p{Z}]/u.test(character)) {
    return new PythonSyntaxError(`${quote(character)} (${number}) may stand only in a string or a comment.`, at);
  }
  const described = `${code === 0xa0 ? "a no-break space" : "an invisible character"} (${number})`;
  const isSpace = OTHER_SPACE.test(character);
  if (isSpace && isInIndentation(text, start)) {
    const message = `This line is indented with ${described}. Python takes only spaces and tabs.`;
    return new PythonSyntaxError(message, at, { fix: indentWithSpaces(text) });
  }
  const title = isSpace ? "Replace it with a space" : "Delete it";
  return new PythonSyntaxError(`This is ${described}, which may stand only in a string or a comment.`, at, {
    fix: { title, safe: false, edits: [{ at, text: isSpace ? " " : "" }] },
  });
}

function isInIndentation(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || text[start - 1] === "\n";
}

/** Text that was pasted from a page has such spaces on every line, so all are replaced. */
const indentWithSpaces = (text: string): Repair => ({
  title: "Indent every line with spaces",
  safe: false,
  // Each of those lines is an error, but only the first one's fix is ever read.
  get edits() {
    const indents = [...text.matchAll(/^[\t\p{Zs}]+/gmu)].filter(([indent]) => /[^\t ]/.test(indent));
    return indents.map(({ 0: indent, index }) => ({
      at: offsets(index, index + indent.length),
      text: indent.replaceAll(/[^\t]/g, " "),
    }));
  },
});
