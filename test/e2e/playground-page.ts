// Drives the built playground in Chromium.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "../support/browser.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

export const FROM_DISK = pathToFileURL("dist/playground.html").href;

/** Every test also shows that the page raises no error and asks for nothing but itself. */
export async function open({ url = FROM_DISK, before = "", ...options } = {}) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const incidents = [];
  page.on("pageerror", (error) => incidents.push(error.message));
  page.on("console", (message) => incidents.push(message.text()));
  page.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("blob:")) incidents.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(incidents).toEqual([]);
  });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  await page.waitForSelector(".card");
  return page;
}

export const expectSoon = (read) => expect.poll(read, { timeout: 30_000 });

export const expectTexts = (page, selector) => expectSoon(() => page.locator(selector).allTextContents());

export const expectSelection = (page) => expectSoon(() => page.evaluate("getSelection().toString()"));

export const scrollOf = (page, selector) => page.locator(selector).evaluate((element) => element.scrollTop);

/** Takes pairs of a name and the contents. */
export const pick = (page, ...files) =>
  page.setInputFiles(
    "#files",
    files.map(([name, contents]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) })),
  );

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function replaceSource(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await paste(page, text);
}

export async function typeAtStart(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type(text);
}

export async function downloadedBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Reloads once the page has stored its work, which is when it no longer objects to being left. */
export async function reload(page) {
  await expectSoon(() => page.evaluate('dispatchEvent(new Event("beforeunload", { cancelable: true }))')).toBe(true);
  await page.reload();
  await page.waitForSelector(".card, .tile");
}
