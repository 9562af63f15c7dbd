#!/usr/bin/env node
// What pre-commit runs in its clone of this repository: the command, which is built on the first run.
import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

// The build writes this last, so one that was interrupted is done again.
if (!existsSync(join(root, "dist/types/index.d.ts")))
  execSync("npm ci --include=dev --no-audit --no-fund", { cwd: root });

const { status } = spawnSync(process.execPath, [join(root, "dist/cli/main.js"), ...process.argv.slice(2)], {
  stdio: "inherit",
});
process.exitCode = status ?? 2;
