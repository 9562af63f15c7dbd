// Whether the reader gets to a file first is up to the system, so here it is left to finish before any is taken.
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { analyze } from "../../src/analysis.ts";
import { ReadAhead } from "../../src/cli/read-ahead.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { loadGrammar } from "../../src/syntax/load.ts";
import { analyzer } from "../support/analyzer.js";
import { agentmeta, COMMAND, jsonLines } from "../support/command.js";
import { fixturesIn, folderWith } from "../support/fixtures.js";

const AGENT = agentWith({ description: '"Marées à Cádiz 🌊"' });
/** The reader leaves the first few files to the main thread. */
const FIRST = Array(8).fill("fixtures/agents/tides_agent.py");

async function readAhead(files) {
  const reader = new ReadAhead([...FIRST, ...files], new URL("reader.js", pathToFileURL(COMMAND)));
  reader.worker.ref();
  await once(reader.worker, "exit");
  return [...FIRST, ...files].map(() => reader.next()).slice(FIRST.length);
}

function filesWith(contents) {
  const folder = folderWith(Object.fromEntries(contents.entries()));
  return contents.map((_, index) => join(folder, String(index)));
}

test("a file that was read ahead gets the same report", async () => {
  const savings = [`\uFEFF${AGENT.replaceAll("\n", "\r\n")}`, AGENT.replaceAll("\n", "\r"), `${AGENT}(`, ""];
  const sources = [...savings, ...fixturesIn(".").map(([, source]) => source)];
  const prepared = await readAhead(filesWith(sources));
  const grammar = await loadGrammar();
  expect(prepared.filter(({ survey }) => survey?.tables.size > 0).length).toBeGreaterThan(5);
  expect(prepared.map(({ text, survey }) => analyze(grammar, text, { isCheck: false, survey }).report)).toEqual(
    sources.map(analyzer.extract),
  );
});

test("streams and troubled files are left to the main thread, and cost no other its place", async () => {
  const [binary, deep, good] = filesWith([Buffer.from([0, 1]), "(".repeat(300), AGENT]);
  const prepared = await readAhead(["-", "/dev/null", "fixtures", "missing_agent.py", binary, deep, good]);
  expect(prepared.map((each) => each?.text)).toEqual([...Array(6).fill(undefined), AGENT]);
});

test("a reader that starts late gives each later file its own text", async () => {
  const files = filesWith(Array.from({ length: 40 }, (_, index) => `n = ${index}`));
  const reader = new ReadAhead(files, new URL("reader.js", pathToFileURL(COMMAND)));
  reader.worker.ref();
  const early = files.slice(0, 20).map(() => reader.next());
  await once(reader.worker, "exit");
  const taken = [...early, ...files.slice(20).map(() => reader.next())];
  expect(taken.filter((each, index) => each && each.text !== `n = ${index}`)).toEqual([]);
  expect(taken.at(-1).text).toBe("n = 39");
});

test("standard input keeps its place among files that are read ahead", () => {
  const { stdout } = agentmeta(["extract", "fixtures", "-", "--format", "jsonl", "--jobs", "2"], { input: AGENT });
  expect(jsonLines(stdout)[0]).toEqual({ file: "-", ...analyzer.extract(AGENT) });
});
