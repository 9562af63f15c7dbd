// Puts into plain words why a line does not parse.
import { quote, type Repair } from "../../text/diagnostic.ts";
import { between, offsets, type Offsets } from "../../text/span.ts";
import { isCloser, isOpener } from "../scan/characters.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import { endsOperand, isSymbol, type Token } from "../scan/tokens.ts";

const HEADERS = new Set("if elif else for while try except finally with def class async case".split(" "));

const opens = ({ kind, text }: Token): boolean => kind === "symbol" && isOpener(text.charCodeAt(0));
const closes = ({ kind, text }: Token): boolean => kind === "symbol" && isCloser(text.charCodeAt(0));
const describe = ({ kind, text }: Token): string =>
  text ? quote(text) : kind === "string" ? "This string" : "This bracket";

const insertion = (title: string, text: string, { end }: Offsets, safe: boolean): Repair => ({
  title,
  safe,
  edits: [{ at: offsets(end, end), text }],
});

/** `index` is that of the first token which cannot follow those before it. */
export function explainError(tokens: Token[], index: number): PythonSyntaxError {
  const culprit = tokens[index];
  if (!culprit) return endsEarly(tokens);
  const previous = tokens[index - 1];
  const { opener, itemStart } = surroundings(tokens, index);

  if (previous && endsOperand(previous) && culprit.kind !== "symbol") {
    if (opener) return missingComma(tokens[itemStart]!, previous, opener.text === "{" && startsPair(tokens, index));
    if (index === 1 && (previous.text === "print" || previous.text === "exec")) {
      return new PythonSyntaxError(`In Python 3, \`${previous.text}\` needs parentheses.`, between(previous, culprit));
    }
    return new PythonSyntaxError(
      `${describe(culprit)} cannot follow directly. An operator, a comma, a quote or a line break is missing.`,
      culprit,
    );
  }
  if (culprit.text === ":" && opener?.text === "{" && previous?.kind === "string" && previous.inner) {
    // A value ran into the next key, or a key into its value.
    if (isSymbol(tokens[itemStart - 1], ":"))
      return missingComma(tokens[itemStart]!, previous.inner.at(-2)!, previous.inner.length === 2);
  }
  if (culprit.text === "," && previous && (previous.text === "," || opens(previous))) {
    const fix = { title: "Remove the comma", safe: false, edits: [{ at: culprit, text: "" }] };
    return new PythonSyntaxError("Nothing stands before this comma.", culprit, { fix });
  }
  if (previous && !endsOperand(previous) && !opens(previous) && (closes(culprit) || culprit.text === ",")) {
    return new PythonSyntaxError(`A value is missing after ${quote(previous.text)}.`, between(previous, culprit));
  }
  if (culprit.text === "=" && opener?.text === "{") {
    return new PythonSyntaxError("In a dict, `:` stands between a key and its value, not `=`.", culprit);
  }
  if (culprit.text === "=" && /^(?:if|elif|while)$/.test(tokens[0]!.text)) {
    return new PythonSyntaxError("A condition compares with `==`, not `=`.", culprit);
  }
  const item = tokens[itemStart]!;
  // A first pair without its colon makes the display a set, which goes wrong only at the second pair.
  const joined = culprit.text === ":" ? tokens[1]! : item;
  if (opener?.text === "{" && /^[,:}]$/.test(culprit.text) && joined.kind === "string" && joined.inner) {
    const key = joined.inner[0]!;
    const fix = insertion("Add the colon", ":", key, false);
    return new PythonSyntaxError("A `:` is missing after this key.", key, { fix });
  }
  return new PythonSyntaxError(`${describe(culprit)} is not expected here.`, culprit);
}

function endsEarly(tokens: Token[]): PythonSyntaxError {
  const head = tokens[0]!;
  const last = tokens.at(-1)!;
  if (HEADERS.has(head.text) && (endsOperand(last) || last === head)) {
    const fix = insertion("Add the colon", ":", last, false);
    return new PythonSyntaxError(`This \`${head.text}\` line must end in \`:\`.`, last, { fix });
  }
  const message = endsOperand(last)
    ? "This statement is not finished."
    : `The line ends in ${quote(last.text)}. Finish it, or continue it inside parentheses.`;
  return new PythonSyntaxError(message, last);
}

const startsPair = (tokens: Token[], index: number): boolean =>
  tokens[index]!.kind === "string" && !tokens[index]!.inner && isSymbol(tokens[index + 1], ":");

function missingComma(first: Token, last: Token, isCertain: boolean): PythonSyntaxError {
  return new PythonSyntaxError("A comma is missing after this value.", between(first, last), {
    fix: insertion("Add the comma", ",", last, isCertain),
  });
}

/** The bracket that is open at `index`, and where the item or dict value that holds it starts. */
function surroundings(tokens: Token[], index: number): { opener: Token | undefined; itemStart: number } {
  let itemStart: number | undefined;
  for (let at = index - 1, depth = 0; at >= 0; at--) {
    const candidate = tokens[at]!;
    if (closes(candidate)) depth++;
    else if (opens(candidate) && depth-- === 0) return { opener: candidate, itemStart: itemStart ?? at + 1 };
    else if (depth === 0 && (candidate.text === "," || candidate.text === ":")) itemStart ??= at + 1;
  }
  return { opener: undefined, itemStart: itemStart ?? 0 };
}
