// What tree-sitter is given in place of a line: its keywords and punctuation, with every name,
// literal and `{...}` masked. `self.name = "Tides"` and `row.size = 3` are both `a . a = a`, so one
// parse serves both, and the grammar's mistakes with strings, comments and layout never come up.
import type { ParseBudget } from "../scan/budget.ts";
import { codeOf } from "../scan/symbols.ts";
import { isSymbol, type Token } from "../scan/tokens.ts";
import { explainError } from "./explain.ts";
import type { Grammar, ParseNode, Skeleton } from "./grammar.ts";

/** Text around a line that makes it a whole module. It holds tabs, because spaces count words. */
type Wrapper = readonly [before: string, after: string];

const ALONE: Wrapper = ["", "\n"];
const AFTER_IF: Wrapper = ["if\ta:pass\n", "\n"];
const AFTER_TRY: Wrapper = ["try:pass\n", "\n"];

/** By the first word of the lines that cannot stand alone. */
const WRAPPERS = new Map<string, Wrapper>([
  ["elif", AFTER_IF],
  ["else", AFTER_IF],
  ["except", AFTER_TRY],
  ["finally", AFTER_TRY],
  ["match", ["", "\n\tcase\ta:pass\n"]],
  ["case", ["match\ta:\n\t", "\n"]],
  ["@", ["", "\ndef\ta():pass\n"]],
]);

function mask(tokens: Token[], index: number): string {
  const { kind, text } = tokens[index]!;
  if (kind === "symbol") {
    // The grammar has the precedences of these two the wrong way round.
    return text === "^" ? "&" : text === "&" ? "^" : text;
  }
  if (kind === "arguments") return "()";
  // In a pattern, `-1` is allowed and `-a` is not.
  if (kind === "number" && tokens[0]!.text === "case") return "0";
  // After a name in an annotation, the grammar would allow only types between the brackets.
  if (index === 0 || index + 1 === tokens.length || !isSymbol(tokens[index + 1], "[")) return "a";
  return isSymbol(tokens[index - 1], ":") || isSymbol(tokens[index - 1], "->") ? "0" : "a";
}

/** The text of the skeleton. `reveal` may give a word to stand in place of a token's mask. */
export function spell(tokens: Token[], reveal?: (token: Token) => string | undefined): string {
  const words = tokens.map((token, index) => reveal?.(token) ?? mask(tokens, index));
  const [before, after] = WRAPPERS.get(words[0]!) ?? ALONE;
  return `${before}${words.join(" ")} ${after}`;
}

/** Most skeletons have been seen before, and finding one by the codes of its words is much quicker than spelling it. */
function skeletonOf(grammar: Grammar, tokens: Token[]): Skeleton {
  const codes: number[] = [];
  for (let index = 0; index < tokens.length; index++) codes.push(codeOf(mask(tokens, index)));
  return grammar.knownSkeleton(codes) ?? grammar.addSkeleton(codes, spell(tokens));
}

/** The top nodes of the tokens' tree. Throws a `PythonSyntaxError` if they do not parse. */
export function parseTokens(grammar: Grammar, budget: ParseBudget, tokens: Token[]): ParseNode[] {
  const skeleton = skeletonOf(grammar, tokens);
  budget.spend(skeleton.text, tokens.length, tokens[0]!);
  const tree = (skeleton.tree ??= grammar.parse(skeleton.text));
  if (typeof tree === "number") throw explainError(tokens, tree);
  return tree.children;
}
