// What people would use instead. Each only parses, where agentmeta also evaluates.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

/** `python3` may be a wrapper script, whose start-up should not count against it. */
export const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();

export const pythonVersion = () => execFileSync(PYTHON, ["--version"], { encoding: "utf8" }).trim();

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
