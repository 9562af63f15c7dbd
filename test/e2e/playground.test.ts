import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { launchBrowser } from "../support/browser.ts";
import { agentmeta } from "../support/command.ts";
import { fixture, folderWith } from "../support/fixtures.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

/** Every test also shows that the page raises no error and asks for nothing but itself. */
async function open({ url = pathToFileURL("dist/playground.html").href, ...options } = {}) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const incidents = [];
  page.on("pageerror", (error) => incidents.push(error.message));
  page.on("console", (message) => incidents.push(message.text()));
  page.on("request", (request) => request.url() !== url && incidents.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(incidents).toEqual([]);
  });
  await page.goto(url);
  await page.waitForSelector(".card");
  return page;
}

const expectTexts = (page, selector) =>
  expect.poll(() => page.locator(selector).allTextContents(), { timeout: 20_000 });
const selection = (page) => page.evaluate("getSelection().toString()");

async function replaceSource(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}

async function openServed() {
  const server = spawn(process.execPath, ["--import", "tsx", "scripts/playground.ts", "0"]);
  onTestFinished(() => server.kill());
  return open({ url: /http:\S+/.exec(String(await once(server.stdout, "data")))[0] });
}

async function openWithoutHandles() {
  const page = await openServed();
  await page.evaluate("delete DataTransferItem.prototype.getAsFileSystemHandle");
  return page;
}

test("npm run playground serves it", async () => {
  await expectTexts(await openServed(), ".card h2").toEqual(["Tides"]);
});

test("a card has the manifest's facts and the parameters, and copies the provider's tool", async () => {
  const page = await open();
  await expectTexts(page, ".facts dd").toEqual(["@acme/tides", "1.2.0", "Acme", "general", "seatravel"]);
  await expectTexts(page, "tbody th").toEqual(["portrequired", "days"]);
  await page.selectOption("#provider", "anthropic");
  await page.click(".copy");
  await expectTexts(page, ".copy").toEqual(["Copied"]);
  const tools = JSON.parse(agentmeta(["tools", "fixtures/agents/tides_agent.py", "--provider", "anthropic"]).stdout);
  expect([JSON.parse(await page.evaluate("navigator.clipboard.readText()"))]).toEqual(tools);
});

test("clicking a value, an unknown or a problem selects its source", async () => {
  const page = await open();
  await page.click("button.value:text-is('Cádiz')");
  expect(await selection(page)).toBe('"Cádiz"');
  await page.selectOption("#examples", "Unknown values");
  await expectTexts(page, ".card .unknown").toEqual(["?unknown", "?unknown"]);
  await page.click("td .unknown");
  expect(await selection(page)).toBe("REGIONS");
  await page.click("#problems .problem");
  expect(await selection(page)).toBe('f"Deploys the project in {os.getcwd()}."');
});

test("squiggles follow typing, and a quick fix removes them", async () => {
  const page = await open();
  await replaceSource(
    page,
    agentWith({ properties: '"🌊": {"type": "int"}' }).replace("🌊", "a").replace("Lists", "🌊"),
  );
  await expectTexts(page, ".cm-lintRange-error").toEqual(['"int"']);
  await page.hover(".cm-lintRange-error");
  await page.click(".cm-diagnosticAction:has-text('integer')");
  await expectTexts(page, "#status").toEqual(["No problems"]);
});

test("the example's slips can all be fixed from the keyboard", async () => {
  const page = await open();
  await page.selectOption("#examples", "Slips to fix");
  await page.focus(".cm-content");
  for (let slip = 0; slip < 5; slip++)
    for (const key of ["Escape", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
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

test("HTML in a file stays text", async () => {
  const html = "<img src=x onerror=alert(1)><b>bold</b>";
  const source = agentWith({
    name: `"${html}"`,
    description: `"${html}"`,
    properties: `"${html}": {"enum": ["${html}"]}`,
  });
  const page = await open();
  await replaceSource(page, source);
  await expectTexts(page, ".description").toEqual([html]);
  await page.setInputFiles(
    "#files",
    ["a", html].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(source) })),
  );
  await expectTexts(page, ".sleeve strong").toEqual([html, html]);
  expect(await page.locator("main :is(b, img[src])").count()).toBe(0);
});

test.each([
  ["handles", () => open()],
  ["entries, as in Firefox and Safari", openWithoutHandles],
])("dropping a folder shows a binder with each file's verdict, through %s", async (_api, openPage) => {
  const folder = folderWith({
    "agents/a_agent.py": agentWith().replaceAll("\n", "\r\n"),
    "agents/b_agent.py": agentWith(),
    "agents/deep/latin_agent.py": Buffer.from(
      `# coding: latin-1\n${agentWith({ description: '"Marées."' })}`,
      "latin1",
    ),
    "agents/slips_agent.py": fixture("faulty/slips_agent.py"),
    "agents/utf16_agent.py": Buffer.from(agentWith(), "utf16le"),
    "agents/notes.txt": "",
  });
  const page = await openPage();
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "agents")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  await expectTexts(page, ".sleeve .chip").toEqual([
    "No problems",
    "1 error",
    "No problems",
    "3 errors, 2 warnings",
    "1 error",
  ]);
  await expectTexts(page, ".sleeve:has-text('latin') .summary").toEqual(["Marées."]);

  await page.click(".sleeve:has-text('b_agent')");
  await expectTexts(page, "#problems .code").toEqual(["error[duplicate-name]"]);
  await replaceSource(page, agentWith({ name: '"Other"' }));
  await page.click("#back");
  await expectTexts(page, "#status .chip").toEqual(["2 with errors", "3 fine"]);
});

test("the theme follows the system until it is switched", async () => {
  const page = await open({ colorScheme: "dark" });
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(15, 18, 24)");
  await page.click("#theme");
  expect(await background()).toBe("rgb(244, 245, 247)");
});

test("on a narrow screen the cards come below the editor, and nothing overflows", async () => {
  const page = await open({ viewport: { width: 360, height: 700 } });
  const [editor, card] = await Promise.all(
    ["#editor", ".card"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(card.y).toBeGreaterThan(editor.y + editor.height);
  expect(
    await page.evaluate("[document.documentElement, document.querySelector('main')].map((each) => each.scrollWidth)"),
  ).toEqual([360, 360]);
});
