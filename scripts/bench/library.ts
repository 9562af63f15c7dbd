import { execFileSync } from "node:child_process";
import { loadPyodide } from "pyodide";
import { createAnalyzer } from "../../dist/index.js";
import { PARSE_ALL, PYTHON, READ_FILES, startTreeSitter } from "./peers.ts";
import { against, duration, median, printTable, repeat, timeOf } from "./table.ts";

export async function measure({ small, typical, large, registry }) {
  const [{ extract, check }, treeSitter, pyodide] = await Promise.all([
    createAnalyzer(),
    startTreeSitter(),
    loadPyodide(),
  ]);
  pyodide.runPython(PARSE_ALL);
  // The registry goes first, so that the single files find the code warm.
  const rows = [registry, large, typical, small].map((input) => {
    const sources = input.read();
    const rounds = input === registry ? 3 : 21;
    const ours = (read) => median(repeat(rounds, () => timeOf(() => sources.forEach((source) => read(source)))));
    const program = `${PARSE_ALL}\nsources = list(${READ_FILES})\nprint([parse_all(sources) for _ in range(${rounds})])`;
    const python = median(
      JSON.parse(execFileSync(PYTHON, ["-c", program], { input: input.files.join("\n"), encoding: "utf8" })),
    );
    const inPyodide = median(repeat(rounds, () => pyodide.globals.get("parse_all")(sources)));
    return [
      input.title,
      duration(python),
      duration(inPyodide),
      duration(ours(treeSitter)),
      against(python, ours(extract)),
      against(python, ours(check)),
    ];
  });
  printTable(
    "Library, warm",
    ["Input", "`ast.parse`", "Pyodide", "tree-sitter", "`extract`", "`check`"],
    rows.toReversed(),
  );
}
