// The project's other Python files, as one analysis sees them.
import type { ImportFailure } from "../evaluate/state/environment.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { Module } from "../syntax/lower/module.ts";
import { LimitExceeded } from "../syntax/scan/errors.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import { firstUnsupportedSyntax } from "../syntax/validate/versions.ts";
import { parseWholeFile } from "../syntax/validate/whole-file.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanIn, type Span } from "../text/span.ts";
import type { ReadFile } from "./read-file.ts";

/** A file that is there, and its syntax or the reason why Python cannot import it. */
export type ProjectFile = { syntax: Module; failure?: undefined } | { syntax?: undefined; failure: ImportFailure };

/** Bounds the memory of the modules that are kept for the next file that imports them. */
const MOST_REMEMBERED_CHARACTERS = 4_000_000;
const remembered = new Map<string, { text: string; module: Module }>();
let rememberedCharacters = 0;

function parse(grammar: Grammar, path: string, text: string): Module {
  const known = remembered.get(path);
  if (known?.text === text) return known.module;
  const module = new Module(grammar, new SourceFile(text, path), true);
  parseWholeFile(module);
  if ((rememberedCharacters += text.length) > MOST_REMEMBERED_CHARACTERS) {
    remembered.clear();
    rememberedCharacters = text.length;
  }
  remembered.set(path, { text, module });
  return module;
}

/** More imported files than this are not read for one file. */
const MOST_FILES = 500;

export class ProjectFiles {
  private readonly found = new Map<string, ProjectFile | undefined>();
  private parsed = 0;

  constructor(
    private readonly grammar: Grammar,
    private readonly readFile: ReadFile,
    private readonly version: PythonVersion,
  ) {}

  /** Undefined if there is no such file. */
  open(path: string): ProjectFile | undefined {
    if (!this.found.has(path)) this.found.set(path, this.read(path));
    return this.found.get(path);
  }

  private read(path: string): ProjectFile | undefined {
    const refuse = (message: string, source?: Span): ProjectFile => ({
      failure: { type: "SyntaxError", message, source },
    });
    let text: string | undefined;
    try {
      text = this.readFile(path) ?? undefined;
    } catch (error) {
      return refuse(error instanceof Error ? error.message : String(error));
    }
    if (text === undefined) return undefined;
    if (typeof text !== "string")
      throw new TypeError("readFile must give a string, or undefined for a file that is not there.");
    if (++this.parsed > MOST_FILES)
      return refuse(`${path} was not read, because more than ${MOST_FILES} files are imported.`);
    try {
      const syntax = parse(this.grammar, path, text);
      const error = syntax.syntaxError ?? firstUnsupportedSyntax(syntax, this.version);
      return error ? refuse(`${path} has a syntax error. ${error.message}`, spanIn(syntax.file, error.at)) : { syntax };
    } catch (error) {
      if (error instanceof LimitExceeded) return refuse(`${path}: ${error.message}`);
      throw error;
    }
  }
}

/** With its last separator, so that a name can follow. */
export const folderOf = (path: string): string => path.replace(/[^/\\]*$/, "");

export function folderAbove(folder: string): string {
  const [, above = "", last] = /^(.*?)([^/\\]+)[/\\]$/s.exec(folder) ?? [];
  if (last === undefined) return folder || "../";
  return last === ".." ? `${folder}../` : last === "." ? `${above}../` : above;
}
