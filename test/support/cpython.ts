// Real CPython, as the judge of the tests.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const ORACLE = readFileSync(new URL("oracle.py", import.meta.url), "utf8");

/** Pyodide, or the interpreter at `executable`. Its functions are those of oracle.py, and take a list of sources. */
export async function startCPython(executable) {
  const pyodide = executable ? undefined : await loadPyodide();
  pyodide?.runPython(ORACLE);
  const answer = pyodide?.globals.get("answer") ?? askProcess;
  function askProcess(input) {
    const program = `${ORACLE}\nprint(answer(sys.stdin.read()))`;
    return execFileSync(executable, ["-X", "utf8", "-c", program], { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  }
  const ask = (task) => (sources) => JSON.parse(answer(JSON.stringify({ task, sources })));
  return { run: ask("run"), errorLines: ask("error_line") };
}
