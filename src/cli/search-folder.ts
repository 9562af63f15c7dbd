// Walks a folder as git would see it. Links to folders are not followed, so none can make a loop.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { describeFailure } from "./read-file.ts";
import { complain } from "./terminal.ts";

/** One `.gitignore`, and the way from its folder to the one being read. */
interface Layer {
  rules: Ignore;
  prefix: string;
}

const matcherOf = (patterns: string | string[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);

const layerIn = (folder: string, prefix: string): Layer => ({
  rules: matcherOf(readFileSync(join(folder, ".gitignore"), "utf8")),
  prefix,
});

/** Those of the folders above, up to the repository's root. One that ignores the folder itself is overruled by naming it. */
function layersAbove(folder: string): Layer[] {
  const layers: Layer[] = [];
  for (let at = resolve(folder), prefix = ""; !existsSync(join(at, ".git"));) {
    if (at === dirname(at)) return [];
    [at, prefix] = [dirname(at), `${basename(at)}/${prefix}`];
    if (existsSync(join(at, ".gitignore"))) layers.push(layerIn(at, prefix));
  }
  return layers.filter(({ rules, prefix }) => !rules.ignores(prefix));
}

/** `layers` has the nearest first, and the nearest with an opinion decides. */
function isIgnored(layers: Layer[], name: string): boolean {
  for (const { rules, prefix } of layers) {
    const { ignored, unignored } = rules.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/**
 * `include` has patterns as in a `.gitignore`, in place of the usual names.
 * A folder that cannot be read costs only its own files.
 */
export function searchFolder(root: string, include: string[] | undefined): string[] {
  const included = include && matcherOf(include);
  const isWanted = (path: string): boolean => included?.ignores(path) ?? isNamedLikeAgent(path);
  const start = root === "." ? "" : root.endsWith(sep) ? root : root + sep;
  const found: string[] = [];
  const visit = (path: string, inherited: Layer[]): void => {
    const folder = start + path || ".";
    try {
      const entries = readdirSync(folder, { withFileTypes: true });
      const has = (file: string): boolean => entries.some((entry) => entry.name === file && !entry.isDirectory());
      // Installed packages have files such as user_agent.py.
      if (path !== "" && has("pyvenv.cfg")) return;
      const layers = has(".gitignore") ? [layerIn(folder, ""), ...inherited] : inherited;
      for (const entry of entries) {
        const { name } = entry;
        if (entry.isDirectory()) {
          if (name === ".git" || name === "node_modules" || isIgnored(layers, `${name}/`)) continue;
          visit(
            `${path}${name}/`,
            layers.map(({ rules, prefix }) => ({ rules, prefix: `${prefix}${name}/` })),
          );
        } else if ((entry.isFile() || entry.isSymbolicLink()) && isWanted(path + name) && !isIgnored(layers, name)) {
          found.push(start + path + name);
        }
      }
    } catch (error) {
      complain(`${folder}: ${describeFailure(error)}`);
    }
  };
  visit("", layersAbove(root));
  return found;
}
