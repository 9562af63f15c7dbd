// What tree-sitter is given in place of a line: its keywords and punctuation, with every name,
// literal and `{...}` masked. `self.name = "Tides"` and `row.size = 3` are both `a . a = a`, so one
// parse serves both, and the grammar's faults with strings, comments and layout never come up.
import { explainFault } from "./explain.ts";
import type { Grammar, Shape } from "./grammar.ts";
import type { Token } from "./tokens.ts";

/** Text around the words that makes them a whole module. It holds tabs, as spaces count words. */
export type Setting = readonly [before: string, after: string];

export const ALONE: Setting = ["", "\n"];

function mask(tokens: Token[], index: number, keepsNumbers: boolean): string {
  const { kind, text } = tokens[index]!;
  if (kind === "symbol") {
    // The grammar has the precedences of these two the wrong way round.
    return text === "^" ? "&" : text === "&" ? "^" : text;
  }
  if (kind === "number" && keepsNumbers) return "0";
  // After a name in an annotation, the grammar would allow only types between the brackets.
  const before = index > 0 && tokens[index + 1]?.text === "[" ? tokens[index - 1]!.text : "";
  return before === ":" || before === "->" ? "0" : "a";
}

/** The top nodes of the tokens' tree. Throws a `SyntaxFault` if they do not parse. */
export function parseTokens(grammar: Grammar, tokens: Token[], [before, after]: Setting): Shape[] {
  const isPattern = tokens[0]?.text === "case";
  let skeleton = before;
  for (let index = 0; index < tokens.length; index++) skeleton += `${mask(tokens, index, isPattern)} `;
  const tree = grammar.parse(skeleton + after);
  if (typeof tree === "number") throw explainFault(tokens, tree);
  return tree.children;
}

/** A skeleton for queries, which need to see names. */
export const skeletonWithNames = (tokens: Token[]): string =>
  `${tokens.map(({ kind, text }) => (kind === "symbol" || kind === "name" ? text : "a")).join(" ")} \n`;
