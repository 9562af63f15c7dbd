// Work in the playground is kept, and can be saved.
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { fixture } from "../support/fixtures.ts";
import { downloadedBy, expectSoon, expectTexts, open, pick, reload, typeAtStart } from "./playground-page.ts";

const expectFirstLine = (page) => expectSoon(() => page.locator(".cm-line").first().textContent());

async function undo(page) {
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+Z");
}

async function openWithFile(contents, options) {
  const page = await open(options);
  await pick(page, ["a_agent.py", contents]);
  await expectTexts(page, "#title").toEqual(["a_agent.py"]);
  return page;
}

test("a draft, its undo, the theme and the options outlast a reload", async () => {
  const page = await openWithFile(`\n${agentWith()}`, { colorScheme: "dark" });
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(15, 18, 24)");
  await page.click("#theme");
  await page.selectOption("#host", "openrappter");
  await page.selectOption("#python", "3.13");
  await page.check("#registry");
  await typeAtStart(page, "# mine");
  await reload(page);
  await expectFirstLine(page).toBe("# mine");
  expect(await background()).toBe("rgb(244, 245, 247)");
  const options = [page.inputValue("#host"), page.inputValue("#python"), page.isChecked("#registry")];
  expect(await Promise.all(options)).toEqual(["openrappter", "3.13", true]);
  await undo(page);
  await expectFirstLine(page).toBe("");
});

test("a draft and its undo outlast an example, other files and the browser's Back", async () => {
  const page = await openWithFile(`\n${agentWith()}`);
  await typeAtStart(page, "# mine");
  await page.focus("#examples");
  await page.keyboard.press("ArrowDown");
  await expectTexts(page, "#title").toEqual(["tides_agent.py (example)"]);
  await pick(page, ["b_agent.py", ""], ["c_agent.py", ""]);
  await expectTexts(page, ".tile:has(.edited) .path").toEqual(["a_agent.py"]);
  await page.goBack();
  await page.goBack();
  await expectFirstLine(page).toBe("# mine");
  await undo(page);
  await expectFirstLine(page).toBe("");
});

test("an edited example is marked, and comes back", async () => {
  const page = await open();
  await typeAtStart(page, "# mine ");
  await page.selectOption("#examples", "Plain literals");
  await reload(page);
  await page.selectOption("#examples", "With a manifest (edited)");
  await expectFirstLine(page).toMatch(/^# mine /);
});

test("what version 1 stored opens, with its undo", async () => {
  const page = await open();
  await page.evaluate(
    async (records) => {
      const request = indexedDB.open("agentmeta-playground");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction("records", "readwrite");
      for (const [id, record] of Object.entries(records)) transaction.objectStore("records").put(record, id);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      history.replaceState(null, "");
    },
    JSON.parse(fixture("stored/playground-1.json")),
  );
  await reload(page);
  await expectFirstLine(page).toBe("port = 123");
  await undo(page);
  await undo(page);
  await expectFirstLine(page).toBe("port = 1");
});

test("where storage is refused, the page works, says so, and asks before it is left", async () => {
  const before = 'Object.defineProperty(window, "indexedDB", { get() { throw new Error("Refused."); } })';
  const page = await openWithFile(agentWith(), { before });
  await expectTexts(page, "#storage").toEqual([expect.stringContaining("refuses to store")]);
  await typeAtStart(page, "x");
  await expectTexts(page, "#status").not.toEqual(["No problems"]);
  const asked = page.waitForEvent("dialog");
  await page.evaluate("setTimeout(() => location.reload())");
  const dialog = await asked;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("Ctrl-S saves a fixed file with its line ends and encoding, and clears the mark", async () => {
  const source = `# coding: latin-1\n${agentWith({ description: '"Marées."', properties: '"a": {"type": "int"}' })}`;
  const bytesOf = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
  const page = await openWithFile(bytesOf(source));
  await page.click(".fix:has-text('integer')");
  await page.waitForSelector("#edited");
  expect(await downloadedBy(page, () => page.keyboard.press("ControlOrMeta+S"))).toEqual({
    name: "a_agent.py",
    bytes: bytesOf(source.replace('"int"', '"integer"')),
  });
  await page.waitForSelector("#edited", { state: "hidden" });
});

test("Save refuses a file of which it would lose bytes", async () => {
  const page = await openWithFile(Buffer.from(agentWith({ description: '"Marées."' }), "latin1"));
  await typeAtStart(page, "#\n");
  await page.click("#save");
  await expectTexts(page, "#notice").toEqual([expect.stringMatching(/^The file was not saved/)]);
  expect(await page.isVisible("#edited")).toBe(true);
});

test("closing asks before it loses an edit, and a closed file is no longer stored", async () => {
  const page = await openWithFile(agentWith());
  await typeAtStart(page, "#\n");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click("#close");
  await expectTexts(page, "#title").toEqual(["a_agent.py"]);
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#close");
  await expectTexts(page, "#title").toEqual(["tides_agent.py (example)"]);
  await reload(page);
  expect(await page.isVisible("#back")).toBe(false);
});
