#!/usr/bin/env node
// Starts the command from V8's compiled code, which saves a quarter of the time for one file.
import { existsSync, readFileSync } from "node:fs";
import Module from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "program.js");

/** The build writes it, for the Node that it runs on. V8 compiles afresh if it does not fit. */
export const cachePath = join(__dirname, `program-${process.version}-${process.arch}.cache`);

export function startWith(cachedData: Buffer | undefined): Script {
  const source = `(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  (script.runInThisContext() as (load: NodeJS.Require, path: string) => void)(require, filename);
  return script;
}

function start(): void {
  if (existsSync(cachePath)) return void startWith(readFileSync(cachePath));
  // From version 22 on, Node keeps such a cache by itself.
  (Module as { enableCompileCache?: () => void }).enableCompileCache?.();
  require(filename);
}

if (require.main === module) start();
