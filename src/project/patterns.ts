import ignore, { type Ignore } from "ignore";

export type Patterns = Ignore;

/** Patterns as in a `.gitignore`. They are matched against relative paths, in which a folder ends in `/`. */
export const patternsOf = (...sources: (string | readonly string[] | Patterns)[]): Patterns =>
  sources.reduce<Patterns>((all, source) => all.add(source), ignore({ ignorecase: false, allowRelativePaths: true }));
