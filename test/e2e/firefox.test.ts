// The one-file build and the playground, opened from disk in Firefox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createAnalyzer } from "../../dist/index.js";
import { agentWith } from "../../src/rules/examples.ts";
import { launchFirefox } from "../support/browser.ts";
import { fixturesIn, folderWith } from "../support/fixtures.ts";

const browser = await launchFirefox();
afterAll(() => browser.close());

async function open(path) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

const expectTexts = (page, selector) =>
  expect.poll(() => page.$$eval(selector, (found) => found.map((each) => each.textContent)), { timeout: 60_000 });

test("the one-file build's reports equal Node's on all fixtures", async () => {
  const folder = folderWith({
    "index.html": '<script src="agentmeta.global.js"></script>',
    "agentmeta.global.js": readFileSync("dist/agentmeta.global.js"),
  });
  const page = await open(join(folder, "index.html"));
  const sources = fixturesIn("").map(([, source]) => source);
  const readAll = ({ extract, check }, texts) => texts.map((text) => JSON.stringify([extract(text), check(text)]));
  const inFirefox = await page.evaluate(
    `AgentMeta.createAnalyzer().then((analyzer) => (${readAll.toString()})(analyzer, ${JSON.stringify(sources)}))`,
  );
  expect(inFirefox).toEqual(readAll(await createAnalyzer(), sources));
});

test("the playground opens files, fixes one, and keeps the draft over a reload", async () => {
  const page = await open("dist/playground.html");
  await expectTexts(page, "article h2").toEqual(["Tides"]);
  const files = {
    "a_agent.py": agentWith({ name: '"A"' }),
    "b_agent.py": agentWith({ name: '"B"', properties: '"port": {"type": "int"}' }),
  };
  const folder = folderWith(files);
  await (await page.$("#files")).uploadFile(...Object.keys(files).map((name) => join(folder, name)));
  await expectTexts(page, "#status .chip").toEqual(["1 with warnings", "1 fine"]);
  await page.click(".tile.warning");
  await page.locator(".fix").click();
  await expectTexts(page, "#status").toEqual(["No problems"]);

  const isStored = () => page.evaluate('dispatchEvent(new Event("beforeunload", { cancelable: true }))');
  await expect.poll(isStored, { timeout: 60_000 }).toBe(true);
  await page.reload();
  await expectTexts(page, "td .type").toEqual(["integer"]);
  await page.click("#back");
  await expectTexts(page, ".tile:has(.edited) strong").toEqual(["B"]);
  await expectTexts(page, "#storage").toEqual([""]);
});
