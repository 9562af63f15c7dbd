// The shape of some code is that code with its names numbered and its literals blanked: `rows = rows + "a"` has the
// shape `n0 = n0 + 0`. A shape is itself Python, and code is valid if its shape is. Few shapes make up most code, so
// each is lowered once, and what that shows is kept for all the files of a run.
import { SourceFile } from "../../text/source-file.ts";
import type { Grammar } from "../grammar/grammar.ts";
import { SequenceMap } from "../grammar/sequence-map.ts";
import { contextIn, loopIn } from "../lower/fragment.ts";
import type { Clause } from "../lower/header.ts";
import { lowerLine } from "../lower/line.ts";
import { Module } from "../lower/module.ts";
import { codeOf, symbolOf } from "../scan/symbols.ts";
import type { Statement } from "../tree/ast.ts";
import { LexicalScope, type ScopeKind } from "../tree/lexical-scope.ts";

/** The words of a shape are the codes of symbols and of these. */
export const LITERAL = codeOf("0");
export const ATTRIBUTE = codeOf("a");
/** The first name of a shape, which is above all symbols. The second is `NAME + 1`, and so on. */
export const NAME = 1000;

export type LineKind = (Statement | Clause)["kind"] | "bare except";

export interface Shape {
  readonly text: string;
  /** Undefined unless it is valid in every version, and other lines care only for the names below. */
  readonly kind: LineKind | undefined;
  /** By their numbers. */
  readonly reads: readonly number[];
  readonly binds: readonly number[];
  readonly needsLoop: boolean;
}

/** Bounds the memory of what is kept. Ordinary code needs a small part of it. */
const MOST_REMEMBERED_WORDS = 500_000;

const nothingKnown = (): Record<ScopeKind, SequenceMap<Shape>> => ({
  module: new SequenceMap(),
  class: new SequenceMap(),
  function: new SequenceMap(),
  "async function": new SequenceMap(),
});

let known = nothingKnown();
let remembered = 0;

/** The shape that has the words from `start` to `end`. */
export function shapeOf(grammar: Grammar, scopeKind: ScopeKind, words: number[], start: number, end: number): Shape {
  let shape = known[scopeKind].get(words, start, end);
  if (shape) return shape;
  if ((remembered += end - start) > MOST_REMEMBERED_WORDS) {
    known = nothingKnown();
    remembered = 0;
  }
  shape = learn(grammar, words.slice(start, end).map(spell).join(" "), scopeKind);
  known[scopeKind].add(words, start, end, shape);
  return shape;
}

const spell = (word: number): string => (word >= NAME ? `n${word - NAME}` : symbolOf(word));
const numberOf = (name: string): number => Number(name.slice(1));

function learn(grammar: Grammar, text: string, scopeKind: ScopeKind): Shape {
  const module = new Module(grammar, new SourceFile(text.endsWith(":") ? `${text}\n pass` : text), false);
  const scope = new LexicalScope(scopeKind);
  const part = lowerLine(loopIn(contextIn(module, scope)), module.lines[0]!).parts[0]!;
  scope.complete();
  const concernsOthers = module.features.size > 0 || module.hasStarImport || scope.declared || scope.yields;
  const kind = part.kind === "except" && !part.handler.type ? "bare except" : part.kind;
  return {
    text,
    kind: module.syntaxError || concernsOthers ? undefined : kind,
    reads: [...new Set(scope.reads.map(({ name }) => numberOf(name)))],
    binds: [...scope.bound].map(numberOf),
    needsLoop: /break|continue/.test(text),
  };
}
