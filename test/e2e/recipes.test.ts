// The recipes of docs/browser.md, each in a small page of ours that has the same shape as the page it is for.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { launchBrowser } from "../support/browser.ts";
import { blocksIn } from "../support/docs.ts";
import { folderWith } from "../support/fixtures.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

const recipe = (info) => blocksIn("docs/browser.md", info)[0];
const LIBRARY = readFileSync("dist/agentmeta.global.js");

/** Regular expressions go wrong on the apostrophe, the `#`, the brace and the word `True`. */
const DESCRIPTION = "A port's #1 list of tides }, True to the minute.";
const SOURCE = `"""Tides, by port."""
import json, os
PORTS = {name: len(name) for name in ("Leith", "Brest")}
DEPTH = 3
KEY = [os.environ["KEY"]]
${manifestWith({ name: '"@your_username/tides"', author: '"Your Name"', description: `("${DESCRIPTION}")` })}
${agentWith()}
def later():
    import requests  # by "Your Name"
`;

/** What the page's `start` function gives, when it is opened from disk. */
async function resultOf(html, files = {}) {
  const folder = folderWith({ "index.html": html, "agentmeta.global.js": LIBRARY, ...files });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  return page.evaluate(`start(${JSON.stringify(SOURCE)})`);
}

/** It publishes its functions while it loads, and both a page and Node load it. */
const SHARED_SCRIPT = `(function (root) {
  "use strict";
  const RAPP = {};
  ${recipe("js brainstem")}
  RAPP.Agent = { parseAgentSource, pythonDictToJson };
  root.RAPP = RAPP;
})(globalThis);`;

test("the brainstem's page offers the agents that it can read, and no others", async () => {
  const unreadable = agentWith({ parameters: "load()" }).replace("\n", "\nfrom schemas import load\n");
  const html = `<script src="agentmeta.global.js"></script><script src="shared.js"></script><script>
    async function start(source) {
      await RAPP.ready;
      const offered = [];
      for (const each of [source, ${JSON.stringify(unreadable)}]) {
        const p = RAPP.Agent.parseAgentSource(each, "tides_agent.py");
        ${recipe("js brainstem-tools")}
        offered.push([p.name, p.manifest?.description]);
      }
      return offered;
    }</script>`;
  expect(await resultOf(html, { "shared.js": SHARED_SCRIPT })).toEqual([["Tides", DESCRIPTION]]);
});

test("the brainstem's tests load the same script in Node", () => {
  const runner = `import fs from "node:fs";
    import path from "node:path";
    const ROOT = process.cwd();
    ${recipe("js brainstem-tests")}
    globalThis.window = globalThis;
    new Function(fs.readFileSync("shared.js", "utf8"))();
    const { pythonDictToJson } = RAPP.Agent;
    await RAPP.ready;
    const texts = ["{'a': (True, None)}", "{'name': self.name}", "{'a': load()}"];
    console.log(JSON.stringify(texts.map((text) => pythonDictToJson(text, { selfName: "Tides" }))));`;
  const cwd = folderWith({ "run.mjs": runner, "shared.js": SHARED_SCRIPT, "brainstem/agentmeta.global.js": LIBRARY });
  const printed = execFileSync(process.execPath, ["run.mjs"], { cwd, encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([{ a: [true, null] }, { name: "Tides" }, null]);
});

test("the virtual brainstem gets the docstring, the manifest and the data that is known", async () => {
  const html = `${recipe("html setup")}<script>
    ${recipe("js vbrainstem")}
    async function start(source) {
      await analyzerReady;
      ${recipe("js vbrainstem-load")}
      return [docstring, manifest.description, extractDataDicts(source)];
    }</script>`;
  expect(await resultOf(html)).toEqual(["Tides, by port.", DESCRIPTION, { PORTS: { Leith: 5, Brest: 5 } }]);
});

test("the store reads a file, and fills in its author without touching the rest", async () => {
  const html = `${recipe("html setup")}<script>
    ${recipe("js store")}
    async function start(code) {
      await analyzerReady;
      const [result, ghUser] = [{}, { login: "acme" }];
      ${recipe("js store-source")}
      ${recipe("js store-submit")}
      return { ...result, code, name: wbExtractManifest(code).name };
    }</script>`;
  expect(await resultOf(html)).toMatchObject({
    docstring: "Tides, by port.",
    manifest: { description: DESCRIPTION },
    imports: ["import json, os", "from agents.basic_agent import BasicAgent", "import requests"],
    name: "@acme/tides",
    code: SOURCE.replace("@your_username/", "@acme/").replace('"Your Name"', '"acme"'),
  });
});
