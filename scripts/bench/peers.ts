// What people would use instead. None of them evaluates.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

const outputOf = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

/** `python3` may be a wrapper script, whose start-up should not count against it. */
export const PYTHON = outputOf("python3", "-c", "import sys; print(sys.executable)");

/** A distribution's Python is often a faster build than one that was compiled on the spot. */
export const PYTHONS = [...new Set([PYTHON, "/usr/bin/python3"])].filter(existsSync);

export const versionOf = (program) => outputOf(program, "--version");

/** ruff parses and finds undefined names, which is the nearest that it comes to `check`. */
export const RUFF_CHECK = "check --isolated --no-cache --select F821 --extension card:python,stub:python".split(" ");

/** Defines `parse_all`, which gives the milliseconds that it took. */
export const PARSE_ALL = `
import ast, sys, time, warnings
warnings.simplefilter("ignore")
def parse_all(sources):
    start = time.perf_counter()
    for source in sources:
        try:
            ast.parse(source)
        except (SyntaxError, ValueError):
            pass
    return (time.perf_counter() - start) * 1000
`;

/** The files whose paths are on standard input. */
export const READ_FILES = `(open(path, "rb").read() for path in sys.stdin.read().split("\\n"))`;

export async function startTreeSitter() {
  await Parser.init();
  const parser = new Parser().setLanguage(await Language.load(readFileSync("wasm/tree-sitter-python.wasm")));
  return (source) => parser.parse(source).delete();
}
