import type { Module } from "../lower/module.ts";
import type { Token } from "../scan/tokens.ts";
// What tree-sitter is given in place of a line: its keywords and punctuation, with every name,
// literal and `{...}` masked. `self.name = "Tides"` and `row.size = 3` are both `a . a = a`, so one
// parse serves both, and the grammar's faults with strings, comments and layout never come up.
import { explainError } from "./explain.ts";
import type { Grammar, Shape, Skeleton } from "./grammar.ts";

/** Text around the words that makes them a whole module. It holds tabs, as spaces count words. */
export type Setting = readonly [before: string, after: string];

export const ALONE: Setting = ["", "\n"];

function mask(tokens: Token[], index: number, keepsNumbers: boolean): string {
  const { kind, text } = tokens[index]!;
  if (kind === "symbol") {
    // The grammar has the precedences of these two the wrong way round.
    return text === "^" ? "&" : text === "&" ? "^" : text;
  }
  if (kind === "arguments") return "()";
  if (kind === "number" && keepsNumbers) return "0";
  // After a name in an annotation, the grammar would allow only types between the brackets.
  const before =
    index > 0 && index + 1 < tokens.length && tokens[index + 1]!.text === "[" ? tokens[index - 1]!.text : "";
  return before === ":" || before === "->" ? "0" : "a";
}

const spell = (tokens: Token[], [before, after]: Setting, keepsNumbers: boolean): Skeleton => ({
  text: `${before}${tokens.map((_, index) => mask(tokens, index, keepsNumbers)).join(" ")} ${after}`,
  tree: undefined,
});

const codes = new Map<string | Setting, number>();

function codeOf(word: string | Setting): number {
  if (typeof word === "string" && word.length === 1) return word.charCodeAt(0);
  let code = codes.get(word);
  if (code === undefined) codes.set(word, (code = 128 + codes.size));
  return code;
}

/** A longer skeleton is looked up by its text, which takes less memory. */
const MOST_WORDS_IN_TRIE = 4000;

/** Most skeletons have been seen before, and finding one is much quicker than spelling it. */
function skeletonOf(grammar: Grammar, tokens: Token[], setting: Setting): Skeleton {
  const isPattern = tokens[0]?.text === "case";
  if (tokens.length > MOST_WORDS_IN_TRIE) return spell(tokens, setting, isPattern);
  let seen = grammar.skeletons.after(codeOf(setting));
  for (let index = 0; index < tokens.length; index++) seen = seen.after(codeOf(mask(tokens, index, isPattern)));
  return (seen.value ??= spell(tokens, setting, isPattern));
}

/** The top nodes of the tokens' tree. Throws a `PythonSyntaxError` if they do not parse. */
export function parseTokens({ grammar, budget }: Module, tokens: Token[], setting: Setting): Shape[] {
  const skeleton = skeletonOf(grammar, tokens, setting);
  budget.spend(skeleton.text, tokens.length, tokens[0]!);
  const tree = (skeleton.tree ??= grammar.parse(skeleton.text));
  if (typeof tree === "number") throw explainError(tokens, tree);
  return tree.children;
}

/** A skeleton for queries, which need to see names. */
export const skeletonWithNames = (tokens: Token[]): string =>
  `${tokens.map(({ kind, text }) => (kind === "symbol" || kind === "name" ? text : kind === "arguments" ? "()" : "a")).join(" ")} \n`;
