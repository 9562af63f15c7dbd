// The registry once took any file name. It passes over an old `x.py` that `x_agent.py` has replaced.
import type { FileModel } from "../../agent/model.ts";
import { declarationsOf, expressionAt } from "../../syntax/declarations.ts";
import { Module } from "../../syntax/lower/module.ts";
import { SourceFile } from "../../text/source-file.ts";
import type { CheckOptions } from "../options.ts";
import { writtenMember } from "./literals.ts";

function manifestNameIn(module: Module): string | undefined {
  const [declaration] = declarationsOf(module, "__manifest__");
  const name = declaration && writtenMember(expressionAt(module, declaration.value), "name");
  return name?.kind === "string" ? name.value : undefined;
}

export function isReplaced({ module }: FileModel, { registry, filename = "", readFile }: CheckOptions): boolean {
  if (!registry || !filename.endsWith(".py") || filename.endsWith("_agent.py")) return false;
  const path = filename.replace(/\.py$/, "_agent.py");
  try {
    const text = readFile?.(path);
    const newName = text && manifestNameIn(new Module(module.grammar, new SourceFile(text, path), true));
    if (!newName) return false;
    const oldName = manifestNameIn(module) ?? newName;
    return oldName === newName || `${oldName}_agent` === newName;
  } catch {
    // A file that cannot be read replaces nothing, and its own check says why.
    return false;
  }
}
