// Many files in the playground.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { serveFolder } from "../support/browser.ts";
import { agentmeta } from "../support/command.ts";
import { fixture, folderWith } from "../support/fixtures.ts";
import {
  downloadedBy,
  expectSelection,
  expectSoon,
  expectTexts,
  open,
  paste,
  pick,
  replaceSource,
  scrollOf,
} from "./playground-page.ts";

/** Both hosts can load it. */
const named = (name, parts) => `try:
    from agents.basic_agent import BasicAgent
except ImportError:
    from openrappter.agents.basic_agent import BasicAgent
${agentWith({ name: `"${name}"`, ...parts }).replace(/^from .*/, "")}
    def __init__(self):
        super().__init__(self.name, self.metadata)
`;

async function openWithoutHandles() {
  const server = await serveFolder("dist");
  onTestFinished(server.close);
  return open({
    url: `${server.url}/playground.html`,
    before: "delete DataTransferItem.prototype.getAsFileSystemHandle",
  });
}

async function drop(page, path) {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

const FOLDER = {
  "agents/.gitignore": "private/\nsecret_agent.py\n",
  "agents/a_agent.py": named("A").replaceAll("\n", "\r\n"),
  "agents/b_agent.py": named("A"),
  "agents/buzzsaw.py": named("Buzzsaw"),
  "agents/deep/latin_agent.py": Buffer.from(`# coding: latin-1\n${named("L", { description: '"Marées."' })}`, "latin1"),
  "agents/deploy_agent.py": fixture("faulty/deploy_agent.py"),
  "agents/helper.py": "PORTS = []\n",
  "agents/notes.txt": "",
  "agents/private/p_agent.py": named("P"),
  "agents/secret_agent.py": named("Secret"),
  "agents/utf16_agent.py": Buffer.from(agentWith(), "utf16le"),
};

test.each([
  ["dropped, through handles", () => open(), drop],
  ["dropped, through entries as in Firefox and Safari", openWithoutHandles, drop],
  ["picked", () => open(), (page, path) => page.setInputFiles("#folder", path)],
])("a folder that is %s shows the files that the command checks", async (_how, openPage, give) => {
  const page = await openPage();
  const folder = folderWith({ ...FOLDER, "agents/node_modules/x_agent.py": named("X") });
  await give(page, join(folder, "agents"));
  await expectTexts(page, "#status .chip").toEqual(["3 with errors", "3 fine"]);
  await expectTexts(page, ".tile .path :first-child").toEqual([
    "a_agent.py",
    "b_agent.py",
    "buzzsaw.py",
    "latin_agent.py",
    "deploy_agent.py",
    "utf16_agent.py",
  ]);
  await expectTexts(page, ".tile:has-text('latin') .summary").toEqual(["Marées."]);
  await page.click("#skipped-summary:text-is('Skipped 4 files and 2 folders')");
  await expectTexts(page, "#skipped section:has-text('Ignored by git') li").toHaveLength(2);
});

test.each([
  ["agents", "brainstem", "openai", {}],
  ["agents", "openrappter", "anthropic", {}],
  ["agents", "brainstem", "mcp", { "agents/agentmeta.toml": 'include = ["*.py"]\nexclude = ["a_*"]' }],
  ["", "brainstem", "gemini", {}],
])(
  "all tools of the folder %j are those that the command prints, for %s and %s",
  async (folder, host, provider, more) => {
    const path = join(folderWith({ ...FOLDER, ...more }), folder);
    const page = await open();
    await page.selectOption("#host", host);
    await page.selectOption("#provider", provider);
    await page.setInputFiles("#folder", path);
    await page.click("#all-tools");
    const { bytes } = await downloadedBy(page, () => page.click(".download"));
    const { stdout } = agentmeta(["tools", path, "--host", host, "--provider", provider]);
    expect(JSON.parse(stdout).length).toBeGreaterThan(1);
    expect(String(bytes)).toBe(stdout);
    await page.click(".left-out li:has-text('DeployAgent is left out') button");
    await expectTexts(page, "#title").toEqual([expect.stringMatching(/deploy_agent.py$/)]);
  },
);

test("a folder with no agent gives the definitions that are written as data, as the command does", async () => {
  const folder = folderWith({ "server/tools.py": fixture("playground/harbour_tools.py"), "server/helper.py": "" });
  const page = await open();
  await page.setInputFiles("#folder", folder);
  await expectTexts(page, ".tile strong").toEqual(["list_tides and 1 other"]);
  await page.click("#all-tools");
  await expectTexts(page, "#tools h2").toEqual(["2 tools for openai"]);
  expect(await page.textContent("#tools .json")).toBe(agentmeta(["tools", folder]).stdout);
});

test("a name that is taken leads to the other file, and the list follows the edit", async () => {
  const page = await open();
  await pick(page, ["a_agent.py", named("A")], ["a_agent.py", named("A")]);
  await page.click(".tile:has-text('(2)'):has-text('1 error')");
  await page.click("#problems .related");
  await expectTexts(page, "#title").toEqual(["a_agent.py"]);
  await expectSelection(page).toBe('"A"');
  await replaceSource(page, named("Other"));
  await page.click("#back");
  await expectTexts(page, "#status .chip").toEqual(["2 fine"]);
});

test("a value from another file leads there, and an edit there shows in the agent", async () => {
  const page = await open();
  const agent = `from agents.ports import PORTS\n${agentWith({ properties: '"port": {"enum": PORTS}' })}`;
  const folder = folderWith({ "agents/a_agent.py": agent, "agents/ports.py": 'PORTS = ["Leith"]\n' });
  await page.setInputFiles("#folder", join(folder, "agents"));
  await page.click(".tile:has-text('a_agent')");
  await page.click("td button:has-text('Leith')");
  await expectTexts(page, "#title").toEqual(["agents/ports.py"]);
  await expectSelection(page).toBe('"Leith"');
  await paste(page, '"Brest"');
  await page.waitForSelector("#edited");
  await page.goBack();
  await expectTexts(page, "#title").toEqual(["agents/a_agent.py"]);
  await expectTexts(page, "td .literal").toEqual(['"Brest"']);
  await expectTexts(page, ".changes .chip").toContain("breaking");
});

test("400 files are searched and filtered, and Back returns to the same place without reading them again", async () => {
  const files = Array.from({ length: 400 }, (_, index) => [
    `n${String(index).padStart(3, "0")}_agent.py`,
    named(`Tool${index}`, index % 100 === 7 && { properties: '"port": {"type": "int"}' }),
  ]);
  const countMessages = `window.messages = 0;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...given) { messages++; postMessage.apply(this, given); };`;
  const page = await open({ before: countMessages });
  await page.selectOption("#provider", "anthropic");
  await pick(page, ...files);
  // The warning says that no provider takes so many tools.
  await expectTexts(page, "#status .chip").toEqual(["4 with errors", "1 with warnings", "395 fine"]);
  await page.click(".filter:has-text('Errors')");
  await expectTexts(page, ".tile strong").toEqual(["Tool7", "Tool107", "Tool207", "Tool307"]);
  await page.fill("#search", "n20");
  await expectTexts(page, ".tile strong").toEqual(["Tool207"]);
  await page.fill("#search", "");
  await page.click(".filter:has-text('All')");

  await page.locator(".tile:has-text('n300')").scrollIntoViewIfNeeded();
  const place = await scrollOf(page, "#scroller");
  await page.evaluate("messages = 0");
  await page.click(".tile:has-text('n300')");
  await expectTexts(page, "article h2").toEqual(["Tool300"]);
  await page.goBack();
  await expectTexts(page, ".tile:focus strong").toEqual(["Tool300"]);
  expect(await scrollOf(page, "#scroller")).toBe(place);
  expect(await page.evaluate("messages")).toBe(1);
});

test("the page says at once that it is opening a file", async () => {
  const page = await open({ before: "Blob.prototype.arrayBuffer = () => new Promise(() => {})" });
  await pick(page, ["slow_agent.py", ""]);
  await expectTexts(page, "#notice").toEqual(["Opening…"]);
});

test("the page does no analysis itself, so a 7 MB file cannot freeze it", async () => {
  const page = await open({ before: "delete window.WebAssembly" });
  const large = agentWith() + 'def helper():\n    return "High water at noon."\n'.repeat(150_000);
  await pick(page, ["large_agent.py", large]);
  await expectTexts(page, "#title").toEqual(["large_agent.py"]);
  await expectSoon(() => page.locator("#status .chip").count()).toBe(1);
});
