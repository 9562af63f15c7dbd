import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { generateAgent } from "./generate.ts";

const GENERATED_AGENTS = 1000;
const LARGE = 800_000;

const agentFilesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /(?:_agent\.py|\.py\.card|\.py\.stub)$/.test(path))
    .map((path) => resolve(folder, path));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

function describe(title, path, files = [path]) {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const size = bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${Math.round(bytes / 1e6)} MB`;
  const count = files.length > 1 ? `${files.length.toLocaleString("en")} files, ` : "";
  return {
    title: `${title}, ${count}${size}`,
    path,
    files,
    bytes,
    read: () => files.map((file) => readFileSync(file, "utf8")),
  };
}

/** Five sizes of input, taken from the folder or, without one, generated. */
export async function prepareInputs(folder, scratch) {
  const registry = folder ?? join(scratch, "registry");
  for (let seed = 1; seed <= (folder ? 0 : GENERATED_AGENTS); seed++) {
    write(join(registry, `team${seed % 20}/a${seed}_agent.py`), await generateAgent(seed, 2000 * 1.5 ** (seed % 10)));
  }
  const files = agentFilesIn(registry).toSorted((a, b) => statSync(a).size - statSync(b).size);
  const large =
    statSync(files.at(-1)).size > 0.9 * LARGE
      ? files.at(-1)
      : write(join(scratch, "large_agent.py"), await generateAgent(1, LARGE));

  const tenfold = join(scratch, "tenfold");
  const links = files.flatMap((file, index) => {
    mkdirSync(join(tenfold, String(index)), { recursive: true });
    return Array.from({ length: 10 }, (_, copy) => {
      const link = join(tenfold, `${index}/${copy}_${basename(file)}`);
      symlinkSync(file, link);
      return link;
    });
  });
  return {
    small: describe("Small file", files[Math.floor(files.length / 20)]),
    typical: describe("Median file", files[Math.floor(files.length / 2)]),
    large: describe("Large file", large),
    registry: describe("Registry", registry, files),
    tenfold: describe("Ten times that", tenfold, links),
  };
}
