import { launchBrowser, serveFolder } from "../../test/support/browser.ts";
import { against, duration, median, printTable } from "./table.ts";

const OURS = `await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "/dist/agentmeta.global.js", onload })));
  (await AgentMeta.createAnalyzer()).extract(source);`;
const PYODIDE = 'await (await import("/node_modules/pyodide/pyodide.mjs")).loadPyodide();';

export async function measure({ small, typical, large }) {
  const [browser, server] = await Promise.all([launchBrowser(), serveFolder(".")]);
  const timeInNewPage = async (code, source) => {
    const page = await browser.newPage();
    await page.goto(`${server.url}/scripts/bench/blank.html`);
    // A new tab keeps the cores busy for a moment.
    await page.waitForTimeout(1500);
    const time = await page.evaluate(
      `(async (source) => { const start = performance.now(); ${code} return performance.now() - start; })(${JSON.stringify(source)})`,
    );
    await page.close();
    return time;
  };
  const rows = [];
  for (const { title, read } of [small, typical, large]) {
    const [theirs, ours] = [[], []];
    for (let round = 0; round < 5; round++) {
      theirs.push(await timeInNewPage(PYODIDE, ""));
      ours.push(await timeInNewPage(OURS, read()[0]));
    }
    rows.push([title, duration(median(theirs)), against(median(theirs), median(ours))]);
  }
  printTable(
    `In Chromium ${browser.version()}, with an empty cache`,
    ["Input", "Starting Pyodide", "From script load to the first result"],
    rows,
  );
  server.close();
  await browser.close();
}
