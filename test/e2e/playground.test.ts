// One file in the playground: the editor, the problems and the cards.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta } from "../support/command.ts";
import {
  expectSelection,
  expectSoon,
  expectTexts,
  open,
  paste,
  pick,
  replaceSource,
  scrollOf,
  typeAtStart,
} from "./playground-page.ts";

const manyParameters = (count) =>
  agentWith({ properties: Array.from({ length: count }, (_, index) => `"p${index}": {"type": "string"}`).join(",\n") });

test("npm run playground serves it", async () => {
  const server = spawn(process.execPath, ["scripts/playground.ts", "0"]);
  onTestFinished(() => server.kill());
  const page = await open({ url: /http:\S+/.exec(String(await once(server.stdout, "data")))[0] });
  await expectTexts(page, "article h2").toEqual(["Tides"]);
});

test("a card has the manifest's facts and the parameters, and copies the provider's tool", async () => {
  const page = await open();
  await expectTexts(page, "article .facts dd").toEqual(["@acme/tides", "1.2.0", "Acme", "general", "seatravel"]);
  await expectTexts(page, "tbody th").toEqual(["portrequired", "days"]);
  await page.selectOption("#provider", "anthropic");
  await expectTexts(page, ".tool h3").toEqual(["Tool for anthropic"]);
  await page.click(".copy");
  await expectTexts(page, ".copy").toEqual(["Copied"]);
  const tools = JSON.parse(agentmeta(["tools", "fixtures/agents/tides_agent.py", "--provider", "anthropic"]).stdout);
  expect([JSON.parse(await page.evaluate("navigator.clipboard.readText()"))]).toEqual(tools);
});

test("the table has the items' description, tells a string from a number, and starts a row with its name", async () => {
  const page = await open();
  const description = "A long description. ".repeat(20);
  const items = '{"description": "A day.", "enum": ["1", 1]}';
  const properties = `"daysofthemonththatarewanted": {"type": "array", "description": "${description}", "items": ${items}}`;
  await replaceSource(page, agentWith({ properties }));
  await expectTexts(page, "td p").toEqual([description, "Each item:A day."]);
  await expectTexts(page, "td .literal").toEqual(['"1"', "1"]);
  const [name, text] = await Promise.all(
    [".value.name", "td p"].map((selector) => page.locator(selector).first().boundingBox()),
  );
  expect(name.y).toBeCloseTo(text.y, 0);
  expect(name.height).toBeLessThan(25);
});

test("clicking a value, an unknown, a problem or its note selects its source", async () => {
  const page = await open();
  await page.click("button.value:has-text('Cádiz') >> nth=0");
  await expectSelection(page).toBe('"Cádiz"');
  await page.selectOption("#examples", "Unknown values");
  await page.click("td .unknown");
  await expectSelection(page).toBe("REGIONS");
  await page.click("#problems .problem");
  await expectSelection(page).toBe('f"Deploys the project in {os.getcwd()}."');
  await page.click("#problems li:has-text('enum') .related >> nth=-1");
  await expectSelection(page).toMatch(/^os\.environ/);
});

test("a clicked value that lies past the right edge comes into view", async () => {
  const page = await open();
  const properties = `"a": {"title": "${"x".repeat(400)}", "default": "far"}`;
  await pick(page, ["a_agent.py", "\n".repeat(500) + agentWith({ properties })]);
  await page.click("button.value:has-text('far')");
  await expectSelection(page).toBe('"far"');
  const isInView = `(() => {
    const value = getSelection().getRangeAt(0).getBoundingClientRect();
    const editor = document.querySelector("#editor").getBoundingClientRect();
    return value.left > editor.left && value.right < editor.right && value.top > editor.top && value.bottom < editor.bottom;
  })()`;
  await expectSoon(() => page.evaluate(isInView)).toBe(true);
});

test("the cards keep their place while one types, and start at the top for another file", async () => {
  const page = await open();
  await pick(page, ["a_agent.py", manyParameters(60)]);
  await page.waitForSelector("tbody tr:nth-child(60)");
  await page.evaluate("cards.scrollTop = 900");
  await replaceSource(page, "x");
  await page.waitForSelector("tbody tr", { state: "detached" });
  await page.keyboard.press("ControlOrMeta+Z");
  await page.waitForSelector("tbody tr");
  expect(await scrollOf(page, "#cards")).toBe(900);
  await pick(page, ["b_agent.py", manyParameters(70)]);
  await page.waitForSelector("tbody tr:nth-child(70)");
  expect(await scrollOf(page, "#cards")).toBe(0);
});

test("squiggles follow typing, and a quick fix removes them", async () => {
  const page = await open();
  await replaceSource(page, agentWith({ description: '"🌊"', properties: '"a": {"type": "int"}' }));
  await expectTexts(page, ".cm-lintRange-warning").toEqual(['"int"']);
  await page.hover(".cm-lintRange-warning");
  await page.click(".cm-diagnosticAction:has-text('integer')");
  await expectTexts(page, ".cm-lintRange-warning").toEqual([]);
});

test("a double click applies one fix, and one button applies all that are safe", async () => {
  const page = await open();
  const properties = ["a", "b", "c"].map((name) => `"${name}": {"type": "int"}`).join(", ");
  await replaceSource(page, agentWith({ properties }));
  await expectTexts(page, ".fix").toHaveLength(3);
  await page.hover(".fix >> nth=0");
  await page.mouse.down();
  await page.mouse.up();
  await expectTexts(page, ".fix").toHaveLength(2);
  await page.hover(".fix >> nth=0");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.waitForSelector("#status[aria-busy=false]");
  expect(await page.locator(".fix").count()).toBe(2);
  await page.click("#fix-all");
  await expectTexts(page, "td .type").toEqual(["integer", "integer", "integer"]);
});

test("the example's mistakes can all be fixed from the keyboard", async () => {
  const page = await open();
  await page.selectOption("#examples", "Mistakes to fix");
  for (let mistake = 0; mistake < 5; mistake++) {
    await page.waitForSelector("#status[aria-busy=false]");
    await page.focus(".cm-content");
    await page.keyboard.press("Escape");
    do await page.keyboard.press("Tab");
    while (!(await page.evaluate("document.activeElement.matches('.fix')")));
    await page.keyboard.press("Enter");
  }
  await expectTexts(page, "#status").toEqual(["No problems"]);
  await expectTexts(page, ".tool h3").toEqual(["Tool for openai"]);
});

test("completion and hover", async () => {
  const page = await open();
  await page.hover(".tok-className >> text=TidesAgent");
  await expectTexts(page, ".hover p").toEqual(["What openai receives for TidesAgent:"]);
  await replaceSource(page, "__manifest__ = ");
  await page.keyboard.type('{"categ');
  await page.click(".cm-tooltip-autocomplete li:has-text('category')");
  await expectTexts(page, ".cm-line").toEqual(['__manifest__ = {"category": }']);
});

test("an edit shows what it changed for the model", async () => {
  const page = await open();
  await pick(page, ["a_agent.py", agentWith()]);
  await expectTexts(page, "#title").toEqual(["a_agent.py"]);
  await replaceSource(page, agentWith({ description: '"Lists the waves of a port."', properties: "" }));
  await expectTexts(page, ".changes .chip").toContain("breaking");
  await expectTexts(page, ".changes :is(del, ins)").toEqual(["tides", "waves"]);
  await page.click("#revert");
  await expectTexts(page, ".changes").toEqual([]);
});

test("the card says what the file needs, and leads to each use", async () => {
  const page = await open();
  const head = '"""Tides, by port."""\nimport os, yaml.parser\nDEPTH = 3\n';
  const perform = 'def perform(self, **kwargs):\n        return os.getenv("TIDE_KEY") + kwargs["port"]';
  await replaceSource(page, head + agentWith({ perform }));
  await expectTexts(page, ".docstring").toEqual(["Tides, by port."]);
  await expectTexts(page, ".about :is(dt, dd)").toEqual(
    [
      ["Needs from pip", "yaml"],
      ["From the host", "agents.basic_agent"],
      ["Standard library", "os"],
      ["Environment variables", "TIDE_KEY (optional)"],
      ["Constants", "DEPTH 3"],
    ].flat(),
  );
  await page.click(".about button:has-text('TIDE_KEY')");
  await expectSelection(page).toBe('os.getenv("TIDE_KEY")');
});

test("definitions that are written as data get cards, in their own form or the chosen provider's", async () => {
  const page = await open();
  await page.selectOption("#examples", "Tools as data");
  await expectTexts(page, "article h2").toEqual(["list_tides", "plan_voyage"]);
  await expectTexts(page, ".tool h3").toEqual(["Tool for anthropic", "Tool for anthropic"]);
  await page.click("td button:text-is('A port of call.')");
  await expectSelection(page).toBe('"A port of call."');
  await page.selectOption("#provider", "mcp");
  await expectTexts(page, ".tool .key:has-text('inputSchema')").toHaveLength(2);
});

test("the Python version decides which syntax is too new", async () => {
  const page = await open();
  await replaceSource(page, `type Port = str\n${agentWith()}`);
  await expectTexts(page, "#status").toEqual(["1 error"]);
  await page.selectOption("#python", "3.12");
  await expectTexts(page, "#status").toEqual(["No problems"]);
});

test("pasted code becomes a file with its own name, and the example stays", async () => {
  const page = await open();
  await replaceSource(page, agentWith().replace("TidesAgent", "HarbourMasterAgent"));
  await expectSoon(() => page.inputValue("#name")).toBe("harbour_master_agent.py");
  await page.goBack();
  await expectTexts(page, "#title").toEqual(["tides_agent.py (example)"]);
  expect(await page.isVisible("#edited")).toBe(false);
});

test("a new file invites a paste, and the options are explained", async () => {
  const page = await open();
  await page.click("#new");
  await expectTexts(page, ".cm-placeholder, .card h2").toEqual(["Paste or type your Python here.", "An empty file"]);
  await paste(page, agentWith());
  await expectSoon(() => page.inputValue("#name")).toBe("tides_agent.py");
  await expectTexts(page, "#status").toEqual(["No problems"]);
  await page.click("#help");
  expect(await page.isVisible("#about-registry")).toBe(true);
});

test("a binary file keeps its error, whatever is typed", async () => {
  const page = await open();
  await pick(page, ["picture.png", [137, 80, 78, 71, 0, 0]]);
  await expectTexts(page, ".card h2").toEqual(["This file cannot be read"]);
  await typeAtStart(page, "x");
  await page.selectOption("#provider", "mcp");
  await page.waitForSelector("#status[aria-busy=false]");
  await expectTexts(page, "#status").toEqual(["1 error"]);
  expect([await page.isVisible("#edited"), await page.isEnabled("#save")]).toEqual([false, false]);
});

test("the status counts a refused tool, even if no error is listed", async () => {
  const page = await open();
  await replaceSource(page, agentWith({ properties: '"port": {"type": "array"}' }));
  await expectTexts(page, "#status").toEqual(["1 warning, 1 tool left out"]);
});

test("HTML in a file stays text", async () => {
  const html = "<img src=x onerror=alert(1)><b>bold";
  const properties = `"${html}": {"enum": ["${html}"]}`;
  const source = `"${html}"\n${agentWith({ name: `"${html}"`, description: `"${html}"`, properties })}`;
  const page = await open();
  await replaceSource(page, source);
  await expectTexts(page, ".description").toEqual([html]);
  await pick(page, ["a", source], [html, source]);
  await expectTexts(page, ".tile strong").toEqual([html, html, html]);
  await page.click("#all-tools");
  await page.waitForSelector(".left-out");
  expect(await page.locator("body :is(b, img[src])").count()).toBe(0);
});
