import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createAnalyzer } from "../../dist/index.js";
import { COMMAND } from "../../test/support/command.ts";
import { printTable } from "./table.ts";

const REPORT_PEAK =
  'data:text/javascript,import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, process.resourceUsage().maxRSS + "\\n"));';

function peakOf(command, path) {
  const words = ["--import", REPORT_PEAK, COMMAND, ...command.split(" "), "--format", "jsonl", path];
  const { output } = spawnSync(process.execPath, words, {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  return `${Math.round(Number(output[3].trim().split("\n").at(-1)) / 1024)} MB`;
}

export async function measure({ registry, tenfold }) {
  const commands = ["extract --jobs 1", "extract", "check"];
  const peaks = [registry, tenfold].map(({ title, path }) => [
    title,
    ...commands.map((command) => peakOf(command, path)),
  ]);
  printTable(
    "Peak resident memory with `--format jsonl`",
    ["Input", ...commands.map((command) => `\`${command}\``)],
    peaks,
  );

  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const { check } = await createAnalyzer();
  const sizes = [];
  for (let count = 1; count <= 20_000; count++) {
    check(readFileSync(registry.files[count % registry.files.length], "utf8"));
    if (count % 5000 > 0) continue;
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    sizes.push(`${Math.round((heapUsed + external) / 2 ** 20)} MB`);
  }
  printTable(
    "Live heap and WASM memory of one process that calls `check`",
    sizes.map((_, index) => `${5 * (index + 1)},000 files`),
    [sizes],
  );
}
