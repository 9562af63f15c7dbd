import { loadGrammar } from "../../src/syntax/grammar/load.ts";
import { Module } from "../../src/syntax/lower/module.ts";
import { SourceFile } from "../../src/text/source-file.ts";

export const grammar = await loadGrammar();

export const moduleOf = (source, isLazy = true) => new Module(grammar, new SourceFile(source), isLazy);
