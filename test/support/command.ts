import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const COMMAND = resolve("dist/cli/main.js");

/** Runs the built command. `options` are those of `spawnSync`. */
export function agentmeta(words, { env, ...options } = {}) {
  const { NO_COLOR: _unset, FORCE_COLOR: _alsoUnset, ...inherited } = process.env;
  return spawnSync(process.execPath, [COMMAND, ...words], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...inherited, ...env },
    ...options,
  });
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
