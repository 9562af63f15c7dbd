// Installs agentmeta.vsix in code-server, and tries the extension's features in Chromium.
// usage: npm run vsix && node scripts/try-vscode.ts PATH_OF_CODE_SERVER [SCREENSHOT.png]
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { launchBrowser } from "../test/support/browser.ts";

const SETTINGS = {
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.hover.above": false,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "agentmeta.provider": "anthropic",
};

const [codeServer, screenshot] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), "agentmeta-vscode-"));
const file = join(home, "agents/tides_agent.py");
for (const folder of ["User", "agents"]) mkdirSync(join(home, folder));
writeFileSync(join(home, "User/settings.json"), JSON.stringify(SETTINGS));
writeFileSync(file, readFileSync("fixtures/agents/tides_agent.py", "utf8").replace('"general"', '"genral"'));
const settingsFile = join(home, "agents/agentmeta.toml");
writeFileSync(settingsFile, "registry = true\n");

// It needs the Node that came with it. With no gallery it has no host to call.
const env = { ...process.env, PATH: dirname(codeServer) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: "{}" };
const folders = [
  "--config",
  join(home, "config.yaml"),
  "--user-data-dir",
  home,
  "--extensions-dir",
  join(home, "extensions"),
];
execFileSync(codeServer, [...folders, "--install-extension", "agentmeta.vsix"], { env });
const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
const server = spawn(codeServer, [...folders, ...quiet, "--auth", "none", "--bind-addr", "127.0.0.1:0"], {
  env,
  detached: true,
});
const browser = await launchBrowser();

async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout))
    if (line.includes("listening on http")) return /http\S+/.exec(line)[0];
  throw new Error("code-server did not start.");
}

async function runCommand(page, text) {
  await page.keyboard.press("Control+P");
  await page.locator(".quick-input-box input").fill(text);
  await page.locator(".quick-input-list .monaco-list-row").first().waitFor();
  await page.keyboard.press("Enter");
}

try {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  await page.goto(`${await addressOf(server)}?folder=${encodeURIComponent(dirname(file))}`);
  await page.getByRole("treeitem", { name: "tides_agent.py" }).dblclick();
  await page.keyboard.press("Control+B");
  await page.locator(".squiggly-error").waitFor({ timeout: 30_000 });
  console.log("The squiggle that the settings file asks for is shown.");

  await page.locator(".view-line span span", { hasText: "TidesAgent" }).first().hover();
  await page.locator(".monaco-hover", { hasText: "input_schema" }).waitFor();
  console.log("The hover shows the tool, for the provider in the settings.");
  if (screenshot) await page.screenshot({ path: screenshot, animations: "disabled" });

  await page.locator(".view-line span span", { hasText: "genral" }).click();
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget", { hasText: 'Change it to "general"' }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".squiggly-error").waitFor({ state: "detached" });
  assert.match(await page.locator(".view-lines").first().textContent(), /"general"/);
  console.log("The quick fix is applied.");

  // The second `__manifest__`, from which the description is taken.
  await runCommand(page, ":23:33");
  await page.keyboard.press("F12");
  await page.locator(".statusbar-item", { hasText: "Ln 4, Col 16" }).waitFor();
  console.log("Go to Definition leads to the value.");

  writeFileSync(settingsFile, "registery = true\n");
  await page.locator(".notification-toast", { hasText: "agentmeta.toml has an error on line 1" }).waitFor();
  console.log("A change to the settings file on disk is seen.");

  await runCommand(page, ">agentmeta: Show Tool JSON");
  await page.locator(".editor-instance .view-line", { hasText: "input_schema" }).waitFor();
  console.log("The command opens the tool.");
} finally {
  await browser.close();
  process.kill(-Number(server.pid));
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
