// Locates the dicts and calls that may be tool definitions, with the query in definitions.scm.
import { keyOf, type Span } from "../text/span.ts";
import definitionsQuery from "./grammar/definitions.scm?raw";
import type { Module } from "./lower/module.ts";
import { LineQuery, linesMatching, type FoundLine } from "./query.ts";

export interface LocatedDefinition extends FoundLine {
  /** The dict or the call. */
  at: Span;
}

const DEFINITIONS = new LineQuery(definitionsQuery, true);

/** One of `words` as a dict's key or a call's keyword. A comment may follow it. */
const asKey = (words: string): RegExp => new RegExp(String.raw`\b(?:${words})(?:["']+\s*[:#]|\s*(?:=(?!=)|#))`);

const NAME_KEY = asKey("name");
const SCHEMA_KEY = asKey("parameters|input_schema|inputSchema");

/**
 * Each dict or call with a name and a schema, in source order, so one comes before those nested in it.
 * A line is passed over if `isWanted` refuses the offsets of all its schema keys. Refusing those in the agents'
 * metadata spares a typical agent file from compiling the query.
 */
export function definitionsIn(module: Module, isWanted?: (offset: number) => boolean): LocatedDefinition[] {
  const located: LocatedDefinition[] = [];
  for (const found of linesMatching(module, SCHEMA_KEY, isWanted)) {
    if (!NAME_KEY.test(module.text.slice(found.line.start, found.line.end))) continue;
    const matches = DEFINITIONS.run(module, found);
    const named = new Set(matches.filter(({ name }) => name).map(({ definition }) => keyOf(definition!)));
    for (const { definition, schema } of matches) {
      if (schema && named.delete(keyOf(definition!))) located.push({ ...found, at: definition! });
    }
  }
  return located.toSorted((a, b) => a.at.start - b.at.start || b.at.end - a.at.end);
}
