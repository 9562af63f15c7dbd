// Finds the syntax that one version of Python refuses, although another accepts it.
import type { Module } from "../lower/module.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import { FEATURES, type Feature } from "../scan/features.ts";
import { isAtLeast, type PythonVersion } from "../scan/version.ts";
import { parseWholeFile } from "./whole-file.ts";

function objectionTo({ what, cure, since, refusedFrom }: Feature, version: PythonVersion): string | undefined {
  if (since && !isAtLeast(version, since)) {
    return `${what} needs Python ${since}, but the file is to run on ${version}. ${cure}, or set the Python version to ${since}.`;
  }
  if (refusedFrom && isAtLeast(version, refusedFrom))
    return `${what} is refused from Python ${refusedFrom} on. ${cure}.`;
  return undefined;
}

/** The first such syntax in the whole file. A syntax error of every version is `module.syntaxError` instead. */
export function firstUnsupportedSyntax(module: Module, version: PythonVersion): PythonSyntaxError | undefined {
  parseWholeFile(module);
  for (const [name, at] of [...module.features].toSorted(([, a], [, b]) => a.start - b.start)) {
    const message = objectionTo(FEATURES[name], version);
    if (message) return new PythonSyntaxError(message, at);
  }
  return undefined;
}
