import { execFileSync } from "node:child_process";
import { createAnalyzer } from "../../dist/index.js";
import { startServer } from "../../test/support/language-client.ts";
import { generateAgent } from "./generate.ts";
import { startTreeSitter } from "./peers.ts";
import { against, duration, median, printTable, repeat, timeOf } from "./table.ts";

const URI = "untitled:bench_agent.py";
/** Most of its prefixes are syntax errors, as when people type. */
const TYPED = 'total = sum(row["amount"] for row in rows)';

/** Types a new line into a method in the middle of the file, over and over. `afterEach` is given each keystroke's time. */
async function type(source, keystrokes, afterEach, nodeOptions) {
  const client = await startServer({ nodeOptions });
  const lines = source.split("\n");
  const returns = lines.flatMap((text, index) => (/^ +return /.test(text) ? index : []));
  const line = returns[returns.length >> 1];
  const indent = /^ */.exec(lines[line])[0];
  const at = (column) => ({ line, character: indent.length + column });
  await client.open(URI, lines.toSpliced(line, 0, indent).join("\n"));
  for (let count = 0; count < keystrokes; count++) {
    const column = count % (TYPED.length + 1);
    const start = performance.now();
    await client.change(URI, {
      range: { start: at(column < TYPED.length ? column : 0), end: at(column) },
      text: TYPED[column] ?? "",
    });
    afterEach(performance.now() - start, count + 1, client.server.pid);
  }
  await client.stop();
}

const residentMegabytes = (pid) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024);

export async function measure({ typical, large }) {
  const [{ check }, treeSitter] = await Promise.all([createAnalyzer(), startTreeSitter()]);
  const generated = generateAgent(2, 400_000);
  const rows = [];
  for (const [title, source] of [
    [typical.title, typical.read()[0]],
    ["Generated, 400 kB", generated],
    [large.title, large.read()[0]],
  ]) {
    const [parse, fresh] = [treeSitter, check].map((read) => median(repeat(21, () => timeOf(() => read(source)))));
    const times = [];
    await type(source, 200, (time) => times.push(time));
    rows.push([title, duration(parse), duration(fresh), against(parse, median(times))]);
  }
  printTable(
    "From a keystroke to its diagnostics, through the language server",
    ["Input", "Full tree-sitter parse", "Fresh `check`", "Keystroke"],
    rows,
  );

  const sizes = [];
  const note = (_time, count, pid) => count % 1000 === 0 && sizes.push(`${residentMegabytes(pid)} MB`);
  // With so small a heap, a leak cannot hide among garbage.
  await type(generated, 5000, note, ["--max-old-space-size=48"]);
  printTable(
    "The server's resident memory while the 400 kB agent is edited",
    sizes.map((_, index) => `${index + 1},000 edits`),
    [sizes],
  );
}
