import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createAnalyzer } from "../../dist/index.js";
import { startServer } from "../../test/support/language-client.ts";
import { generateAgent } from "./generate.ts";
import { startTreeSitter } from "./peers.ts";
import { against, duration, median, printTable, repeat, timeOf } from "./table.ts";

const URI = "untitled:bench_agent.py";
/** Most of its prefixes are syntax errors, as when people type. */
const TYPED = 'total = sum(row["amount"] for row in rows)';

const IMPORTERS = 100;
const PAUSE_MS = 50;

/** Types a new line into a method in the middle of the file, over and over. `afterEach` is given each keystroke's time. */
async function type(client, uri, source, keystrokes, afterEach) {
  const lines = source.split("\n");
  const returns = lines.flatMap((text, index) => (/^ +return /.test(text) ? index : []));
  const line = returns[returns.length >> 1];
  const indent = /^ */.exec(lines[line])[0];
  const at = (column) => ({ line, character: indent.length + column });
  await client.open(uri, lines.toSpliced(line, 0, indent).join("\n"));
  for (let count = 0; count < keystrokes; count++) {
    const column = count % (TYPED.length + 1);
    const start = performance.now();
    await client.change(uri, {
      range: { start: at(column < TYPED.length ? column : 0), end: at(column) },
      text: TYPED[column] ?? "",
    });
    await afterEach(performance.now() - start, count + 1);
  }
  await client.stop();
}

const residentMegabytes = (pid) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024);

export async function measure(inputs) {
  await measureOneFile(inputs);
  await measureBaseClass();
  await measureMemory();
}

async function measureOneFile({ typical, large }) {
  const [{ check }, treeSitter] = await Promise.all([createAnalyzer(), startTreeSitter()]);
  const rows = [];
  for (const [title, source] of [
    [typical.title, typical.read()[0]],
    ["Generated, 400 kB", await generateAgent(2, 400_000)],
    [large.title, large.read()[0]],
  ]) {
    const [parse, fresh] = [treeSitter, check].map((read) => median(repeat(21, () => timeOf(() => read(source)))));
    const times = [];
    await type(await startServer(), URI, source, 200, (time) => times.push(time));
    rows.push([title, duration(parse), duration(fresh), against(parse, median(times))]);
  }
  printTable(
    "From a keystroke to its diagnostics, through the language server",
    ["Input", "Full tree-sitter parse", "Fresh `check`", "Keystroke"],
    rows,
  );
}

/** An agent of 20 kB, which derives from the one in base_agent.py. */
const importer = async (seed) =>
  (await generateAgent(seed, 20_000))
    .replace("from agents.basic_agent import BasicAgent", "from base_agent import GeneratedAgent as _Base")
    .replace("(BasicAgent)", "(_Base)")
    .replace("        super().__init__(name=self.name, metadata=self.metadata)\n", "")
    .replace("        self.name =", "        super().__init__()\n$&");

async function measureBaseClass() {
  const folder = mkdtempSync(join(tmpdir(), "agentmeta-bench-"));
  const base = await generateAgent(0, 20_000);
  const importers = await Promise.all(
    repeat(IMPORTERS, async (_, index) => [join(folder, `a${index}_agent.py`), await importer(index + 1)]),
  );
  for (const [path, source] of importers) writeFileSync(path, source);
  const rows = [];
  for (const openCount of [0, 10, IMPORTERS]) {
    const client = await startServer();
    for (const [path, source] of importers.slice(0, openCount)) await client.open(pathToFileURL(path).href, source);
    const times = [];
    // After a pause, a keystroke finds the server in the middle of checking an importer.
    const pause = (time) => {
      times.push(time);
      return setTimeout(PAUSE_MS);
    };
    await type(client, pathToFileURL(join(folder, "base_agent.py")).href, base, 100, pause);
    const sorted = times.toSorted((a, b) => a - b);
    rows.push([openCount, ...[median(times), sorted[94], sorted[99]].map(duration)]);
  }
  rmSync(folder, { recursive: true });
  printTable(
    `From a keystroke in a base class that ${IMPORTERS} agents import to its own diagnostics, with files of 20 kB`,
    ["Importers open", "Median", "95th percentile", "Slowest"],
    rows,
  );
}

async function measureMemory() {
  // With so small a heap, a leak cannot hide among garbage.
  const client = await startServer({ nodeOptions: ["--max-old-space-size=80"] });
  const sizes = [];
  const note = (_time, count) => count % 1000 === 0 && sizes.push(`${residentMegabytes(client.server.pid)} MB`);
  await type(client, URI, await generateAgent(2, 400_000), 5000, note);
  printTable(
    "The server's resident memory while the 400 kB agent is edited",
    sizes.map((_, index) => `${index + 1},000 edits`),
    [sizes],
  );
}
