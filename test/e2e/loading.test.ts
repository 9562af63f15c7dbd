// Each way of getting the built library into Chromium.

import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { build as buildWithVite, createServer as createViteServer } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createAnalyzer } from "../../dist/index.js";
import { launchBrowser, serveFolder } from "../support/browser.ts";
import { blocksIn } from "../support/docs.ts";
import { fixture, fixturesIn, folderWith } from "../support/fixtures.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

const SOURCE = JSON.stringify(fixture("agents/tides_agent.py"));
const READ_NAME = `analyzer.extract(${SOURCE}).agents[0].name.value`;
const GLOBAL_SCRIPT = '<script src="agentmeta.global.js"></script>';
const USE_GLOBAL = `AgentMeta.createAnalyzer().then((analyzer) => ${READ_NAME})`;
const IMPORT_AND_USE = (specifier, deliver) =>
  `import { createAnalyzer } from "${specifier}"; createAnalyzer().then((analyzer) => ${deliver}(${READ_NAME}));`;
const MODULE_PAGE = '<script type="module" src="./app.js"></script>';
const START_MODULE_WORKER =
  'new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => (window.result = data);';

/** A folder with these files, the one-file build, and the package installed. */
function siteWith(files) {
  const folder = folderWith(files);
  copyFileSync("dist/agentmeta.global.js", join(folder, "agentmeta.global.js"));
  mkdirSync(join(folder, "node_modules/agentmeta"), { recursive: true });
  for (const part of ["package.json", "dist", "wasm"])
    cpSync(part, join(folder, "node_modules/agentmeta", part), { recursive: true });
  return folder;
}

async function open(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

async function serveAndOpen(folder) {
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  return { page: await open(`${server.url}/index.html`), requests: server.requests };
}

const expectResult = (page) => expect.poll(() => page.evaluate("window.result"), { timeout: 60_000 });
const DELIVER = "((name) => (window.result = name))";

test("the one-file build is at most 300 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/agentmeta.global.js")).length).toBeLessThanOrEqual(300_000);
});

test("it is ASCII, so a page's charset cannot change it", () => {
  expect(readFileSync("dist/agentmeta.global.js", "utf8").match(/.{20}\P{ASCII}/gu)).toBeNull();
});

test("it makes no request, and its reports equal Node's on all fixtures", async () => {
  const { page, requests } = await serveAndOpen(
    siteWith({ "index.html": `<link rel="icon" href="data:,">${GLOBAL_SCRIPT}` }),
  );
  const sources = fixturesIn("").map(([, source]) => source);
  const readAll = ({ extract, check }, texts) => texts.map((text) => JSON.stringify([extract(text), check(text)]));
  const inBrowser = await page.evaluate(
    `AgentMeta.createAnalyzer().then((analyzer) => (${readAll.toString()})(analyzer, ${JSON.stringify(sources)}))`,
  );
  expect(inBrowser).toEqual(readAll(await createAnalyzer(), sources));
  expect(requests).toEqual(["/index.html", "/agentmeta.global.js"]);
});

test("in a classic worker", async () => {
  const { page } = await serveAndOpen(
    siteWith({
      "index.html": "",
      "worker.js": `importScripts("agentmeta.global.js"); ${USE_GLOBAL}.then((name) => postMessage(name));`,
    }),
  );
  expect(
    await page.evaluate('new Promise((resolve) => (new Worker("worker.js").onmessage = ({ data }) => resolve(data)))'),
  ).toBe("Tides");
});

test("beside Monaco's AMD loader, with the documented lines for its markers", async () => {
  const folder = siteWith({
    "index.html": `<meta charset="utf-8"><script src="vs/loader.js"></script>${GLOBAL_SCRIPT}`,
  });
  symlinkSync(resolve("node_modules/monaco-editor/min/vs"), join(folder, "vs"));
  const { page } = await serveAndOpen(folder);
  const markers = await page.evaluate(`(async () => {
    require.config({ paths: { vs: "vs" } });
    await new Promise((resolve) => require(["vs/editor/editor.main"], resolve));
    const model = monaco.editor.createModel("x = 1");
    ${blocksIn("docs/editors.md", "js monaco")[0]}
    model.setValue("x = true");
    return monaco.editor.getModelMarkers({}).map((marker) => [marker.code, marker.severity === monaco.MarkerSeverity.Error, model.getValueInRange(marker)]);
  })()`);
  expect(markers).toEqual([["json-literal", true, "true"]]);
});

test.each([
  ["'wasm-unsafe-eval'", /^Tides$/],
  ["", /could not load its WebAssembly.*add 'wasm-unsafe-eval' to its script-src/s],
])("under a policy with %j", async (source, result) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' ${source}">`;
  const app = `${USE_GLOBAL}.catch((error) => error.message).then(${DELIVER});`;
  const { page } = await serveAndOpen(
    siteWith({ "index.html": `${policy}${GLOBAL_SCRIPT}<script src="app.js"></script>`, "app.js": app }),
  );
  await expectResult(page).toMatch(result);
});

const [RUNTIME, GRAMMAR] = ["web-tree-sitter", "tree-sitter-python"].map(
  (name) => `"node_modules/agentmeta/wasm/${name}.wasm"`,
);

test.each([
  ["a missing file", `{ runtime: "none.wasm", grammar: ${GRAMMAR} }`, "none.wasm answered with status 404"],
  ["a corrupt runtime", `{ runtime: new Uint8Array(9), grammar: ${GRAMMAR} }`, "two binaries"],
  ["a corrupt grammar", `{ runtime: ${RUNTIME}, grammar: new Uint8Array(9) }`, "two binaries"],
])("after failing on %s, a call with a URL and bytes succeeds", async (_cause, wasm, words) => {
  const { page } = await serveAndOpen(siteWith({ "index.html": GLOBAL_SCRIPT }));
  expect(await page.evaluate(`AgentMeta.createAnalyzer({ wasm: ${wasm} }).catch((error) => error.message)`)).toContain(
    words,
  );
  const retry = `fetch(${GRAMMAR}).then(async (response) => AgentMeta.createAnalyzer({ wasm: { runtime: ${RUNTIME}, grammar: await response.arrayBuffer() } }))`;
  expect(await page.evaluate(`${retry}.then((analyzer) => ${READ_NAME})`)).toBe("Tides");
});

test("as a module in a module worker, with no bundler", async () => {
  const worker = IMPORT_AND_USE("./node_modules/agentmeta/dist/index.js", "postMessage");
  const { page } = await serveAndOpen(
    siteWith({ "index.html": MODULE_PAGE, "app.js": START_MODULE_WORKER, "worker.js": worker }),
  );
  await expectResult(page).toBe("Tides");
});

test.each(["iife", "esm"])("in an esbuild bundle of format %s", async (format) => {
  const folder = siteWith({ "index.html": MODULE_PAGE, "main.js": IMPORT_AND_USE("agentmeta", DELIVER) });
  expect(
    buildSync({ entryPoints: [join(folder, "main.js")], outfile: join(folder, "app.js"), bundle: true, format })
      .warnings,
  ).toEqual([]);
  await expectResult((await serveAndOpen(folder)).page).toBe("Tides");
});

test.each([
  ["the embedded WASM", { "app.js": IMPORT_AND_USE("agentmeta", DELIVER) }, 0],
  ["a module worker", { "app.js": START_MODULE_WORKER, "worker.js": IMPORT_AND_USE("agentmeta", "postMessage") }, 0],
  [
    "the documented separate files",
    { "app.js": `${blocksIn("docs/browser.md", "js vite")[0]}window.result = ${READ_NAME};` },
    2,
  ],
])("in a Vite build with %s", async (_what, files, binaries) => {
  const root = siteWith({ "index.html": MODULE_PAGE, ...files });
  await buildWithVite({ root, configFile: false, logLevel: "error" });
  const { page, requests } = await serveAndOpen(join(root, "dist"));
  await expectResult(page).toBe("Tides");
  expect(requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(binaries);
});

test("under Vite's development server", async () => {
  const root = siteWith({ "index.html": MODULE_PAGE });
  writeFileSync(join(root, "app.js"), IMPORT_AND_USE("agentmeta", DELIVER));
  const server = await (
    await createViteServer({ root, configFile: false, logLevel: "error", server: { host: "127.0.0.1" } })
  ).listen();
  onTestFinished(() => server.close());
  await expectResult(await open(server.resolvedUrls.local[0])).toBe("Tides");
});
