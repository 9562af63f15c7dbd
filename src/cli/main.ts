#!/usr/bin/env node
// Starts the command from V8's compiled code, which saves a quarter of the time for one file.
import { existsSync, readFileSync } from "node:fs";
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "program.js");

/**
 * The build writes it, for the Node that it runs on. It holds every function of a typical run, and so saves more than
 * Node's own cache, which serves where the build was made with another Node.
 */
export const cachePath = join(__dirname, `program-${process.version}-${process.arch}.cache`);

export function startWith(cachedData: Buffer | undefined): Script {
  const source = `(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  (script.runInThisContext() as (load: NodeJS.Require, path: string) => void)(require, filename);
  return script;
}

function start(): void {
  if (existsSync(cachePath)) return void startWith(readFileSync(cachePath));
  enableCompileCache();
  require(filename);
}

if (require.main === module) start();
