// Every view of the playground, for all who use it: axe-core in both themes, and a narrow screen.
import { join } from "node:path";
import axe from "axe-core";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { fixture, folderWith } from "../support/fixtures.ts";
import { open } from "./playground-page.ts";

const FOLDER = {
  "agents/a_agent.py": fixture("agents/tides_agent.py"),
  "agents/deploy_agent.py": fixture("faulty/deploy_agent.py"),
  "agents/helper.py": "",
  "agents/warned_agent.py": agentWith({ name: '"Warned"', description: '""' }),
};

/** Goes through the views, and gives what `inspect` finds in each that has anything. */
async function tour(page, inspect) {
  const steps = {
    example: () => page.click(".cm-line >> nth=0"),
    help: () => page.click("#help"),
    async mistakes() {
      await page.keyboard.press("Escape");
      await page.selectOption("#examples", "Mistakes to fix");
      await page.click(".fix >> nth=0");
      await page.waitForSelector(".changes");
    },
    async list() {
      await page.setInputFiles("#folder", join(folderWith(FOLDER), "agents"));
      await page.click("#skipped-summary");
    },
    async tools() {
      await page.click("#all-tools");
      await page.waitForSelector(".left-out");
    },
    unknowns: () => page.click(".left-out button"),
    blank: () => page.click("#new"),
  };
  const found = {};
  for (const [view, step] of Object.entries(steps)) {
    await step();
    await page.waitForSelector("#status[aria-busy=false]", { state: "attached" });
    const findings = await inspect();
    if (findings.length > 0) found[view] = findings;
  }
  return found;
}

test.each([
  ["light", 1280],
  ["dark", 1280],
  ["light", 390],
])("axe-core finds no violation in the %s theme at %i px", async (colorScheme, width) => {
  const page = await open({ colorScheme, viewport: { width, height: 800 } });
  await page.evaluate(axe.source);
  const violations = async () => {
    const results = await page.evaluate("axe.run({ preload: false })");
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  };
  expect(await tour(page, violations)).toEqual({});
});

test("on a narrow screen the cards come below the editor, and no view overflows", async () => {
  const page = await open({ viewport: { width: 360, height: 700 } });
  const [editor, card] = await Promise.all(
    ["#editor", "article"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(card.y).toBeGreaterThan(editor.y + editor.height);
  const overflowing = () =>
    page.$$eval("html, #cards, #scroller, dialog", (elements) =>
      elements.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id || each.tagName),
    );
  expect(await tour(page, overflowing)).toEqual({});
});
