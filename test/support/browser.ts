// Real browsers, and a server for the pages that a test makes.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

/** The executable that an environment variable names, or the first of these names on the PATH. */
function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  return process.env[variable] ?? folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Install Chromium, or name its executable in $CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** Playwright drives only its own build of Firefox, so this gives Puppeteer's kind of browser. */
export async function launchFirefox() {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  if (!executablePath) throw new Error("Install Firefox, or name its executable in $FIREFOX.");
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath, timeout: 120_000 });
}

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/** Serves a folder on the loopback address. `requests` lists the paths that were asked for. */
export async function serveFolder(folder) {
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = join(folder, pathname);
    requests.push(pathname);
    if (extname(path) === "" || !existsSync(path)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
