// The layers of docs/architecture.md. Since imports go one way, no cycle can leave a folder.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A layer may import from itself and from those before it. A name that ends in `/` is a folder's own files. */
const CORE = `
  text/
  syntax/scan/ syntax/grammar/ syntax/tree/ syntax/lower/ syntax/validate/ syntax/
  evaluate/state/ evaluate/effects/ evaluate/operations/ evaluate/builtins/ evaluate/interpret/
  project/ tool/ written/ agent/ describe/ rules/
  analysis.ts analyzer.ts index.ts service/ global.ts report/`
  .trim()
  .split(/\s+/);
/** What needs Node and serves both the command and the language server. */
const NODE = "node/";
/** They may import the core, and never each other. */
const FRONT_ENDS = ["cli/", "lsp/", "vscode/", "playground/"];

const LAYERS = [...CORE, NODE, ...FRONT_ENDS];
const layerOf = (path) => LAYERS.find((layer) => path.startsWith(layer));

const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"))
  .flatMap((from) =>
    [
      ...readFileSync(`src/${from}`, "utf8").matchAll(/^(?:import|export|\})[^"\n]* from "(.+)";$|import\("(.+?)"\)/gm),
    ].map(([, fixed, lazy]) => ({ from, specifier: fixed ?? lazy })),
  );
const internal = imports
  .filter(({ specifier }) => specifier.startsWith("."))
  .map(({ from, specifier }) => ({ from, to: posix.join(posix.dirname(from), specifier) }))
  .filter(({ to }) => !to.startsWith("../"));

test("every file lies in a layer", () => {
  expect(internal.flatMap(({ from, to }) => [from, to]).filter((path) => !layerOf(path))).toEqual([]);
});

test("a layer imports only from those before it", () => {
  const isAllowed = ({ from, to }) =>
    layerOf(from) === layerOf(to) ||
    (LAYERS.indexOf(layerOf(to)) < LAYERS.indexOf(layerOf(from)) && !FRONT_ENDS.includes(layerOf(to)));
  expect(internal.filter((each) => !isAllowed(each))).toEqual([]);
});

test("only the command and the language server use Node", () => {
  const users = imports.filter(({ specifier }) => specifier.startsWith("node:")).map(({ from }) => from);
  users.push(...internal.filter(({ to }) => layerOf(to) === NODE).map(({ from }) => from));
  expect(users.filter((path) => ![NODE, "cli/", "lsp/"].includes(layerOf(path)))).toEqual([]);
});

test("only syntax/grammar/ uses tree-sitter", () => {
  const users = imports.filter(({ specifier }) => specifier === "web-tree-sitter").map(({ from }) => layerOf(from));
  expect([...new Set(users)]).toEqual(["syntax/grammar/"]);
});
