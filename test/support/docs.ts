import { readFileSync } from "node:fs";

/** The fenced blocks of a Markdown file whose info string is exactly `info`. */
export const blocksIn = (path, info) =>
  [...readFileSync(path, "utf8").matchAll(/^```(.+)\n([^]*?)^```$/gm)]
    .filter(([, found]) => found === info)
    .map(([, , text]) => text);
