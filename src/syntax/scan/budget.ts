// Bounds the time and memory of parsing one file. Ordinary code reaches the limit on size first.
import type { Offsets } from "../../text/span.ts";
import { tooMany, type PythonSyntaxError } from "./errors.ts";

export const MOST_LINES = 500_000;
export const MOST_TOKENS = 2_500_000;
export const MOST_FIELDS = 100_000;
const MOST_NEW_WORDS = 400_000;
const MOST_SCOPES = 100_000;
export const MOST_SYNTAX_ERRORS = 2000;
/** Shapes are told apart only in files far larger than real ones, so that real ones do not pay for it. */
const TOKENS_UNWATCHED = 200_000;

export class ParseBudget {
  private tokens = 0;
  private newWords = 0;
  private scopes = 0;
  private errors = 0;
  /** The file's own record, since a limit must not depend on what other files left in the parser's memory. */
  private readonly shapes = new Set<string>();

  /** Tree-sitter has work to do only for a skeleton that it has not seen. */
  spend(skeleton: string, words: number, at: Offsets): void {
    if ((this.tokens += words) > MOST_TOKENS) throw tooMany("tokens", MOST_TOKENS, at);
    if (this.tokens < TOKENS_UNWATCHED || this.shapes.has(skeleton)) return;
    this.shapes.add(skeleton);
    if ((this.newWords += words) > MOST_NEW_WORDS)
      throw tooMany("tokens in lines that all differ in shape", MOST_NEW_WORDS, at);
  }

  countScope(at: Offsets): void {
    if (++this.scopes > MOST_SCOPES) throw tooMany("functions and classes", MOST_SCOPES, at);
  }

  countSyntaxError(first: PythonSyntaxError): void {
    if (++this.errors > MOST_SYNTAX_ERRORS) throw tooMany("syntax errors", MOST_SYNTAX_ERRORS, first.at, first);
  }
}
