// Real CPython, as the judge of the tests. Its side of each question is in oracle/.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ORACLE = fileURLToPath(new URL("oracle", import.meta.url));

async function inPyodide() {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/oracle", ORACLE);
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/oracle')");
  return pyodide.pyimport("answer").answer;
}

const inProcess = (executable) => (input) =>
  execFileSync(executable, ["-B", "-S", "-X", "utf8", `${ORACLE}/answer.py`], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });

/** Pyodide, or the interpreter at `executable`. Each question takes a list, and gives one answer for each item. */
export async function startCPython(executable?: string) {
  const answer = executable ? inProcess(executable) : await inPyodide();
  const ask = (task) => (inputs) => JSON.parse(answer(JSON.stringify({ task, inputs })));
  return {
    /** Tells the analyzer to answer for this interpreter. */
    options: { pythonVersion: ask("version")([null])[0] },
    run: ask("run"),
    errorLines: ask("errorLine"),
    reach: ask("reach"),
    serve: ask("serve"),
    standardModules: () => ask("standardModules")([null])[0],
    importModules: ask("importModule"),
  };
}
