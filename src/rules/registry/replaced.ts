// The registry once took any file name. It passes over an old `x.py` that `x_agent.py` has replaced.
import type { FileModel } from "../../agent/model.ts";
import { Module } from "../../syntax/lower/module.ts";
import { SourceFile } from "../../text/source-file.ts";
import type { CheckOptions } from "../options.ts";
import { writtenField } from "./literals.ts";

export function isReplaced({ module }: FileModel, { registry, filename = "", readFile }: CheckOptions): boolean {
  if (!registry || !filename.endsWith(".py") || filename.endsWith("_agent.py")) return false;
  const path = filename.replace(/\.py$/, "_agent.py");
  try {
    const text = readFile?.(path);
    const newName = text && writtenField(new Module(module.grammar, new SourceFile(text, path), true), "name");
    if (!newName) return false;
    const oldName = writtenField(module, "name") ?? newName;
    return oldName === newName || `${oldName}_agent` === newName;
  } catch {
    // A file that cannot be read replaces nothing, and its own check says why.
    return false;
  }
}
