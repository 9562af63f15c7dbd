import { isAbsolute, relative, sep } from "node:path";

/** The way from `folder` down to `path`, with `/` between names. Undefined if the path lies elsewhere. */
export function pathBelow(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  const isOutside = isAbsolute(way) || way === ".." || way.startsWith(`..${sep}`);
  return isOutside ? undefined : way.replaceAll(sep, "/");
}
