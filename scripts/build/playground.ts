// The playground as one file, which opens from disk and whose policy allows no request.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { noticesFor } from "./notices.ts";
import { bundle, embeddedWasm } from "./shared.ts";

/** esbuild escapes `</script`. After `<!--`, though, a browser could read past the element's end. */
function inlinable({ text }) {
  if (text.includes("<!--")) throw new Error("A script of the playground has `<!--`, so it cannot be put in the page.");
  return text;
}

export async function buildPlayground() {
  const inline = { write: false, minify: true };
  const [script, worker, style] = await Promise.all([
    bundle({ ...inline, entryPoints: ["src/playground/main.ts"], format: "iife", plugins: [embeddedWasm] }),
    bundle({ ...inline, entryPoints: ["src/playground/worker/main.ts"], format: "iife", plugins: [embeddedWasm] }),
    bundle({ ...inline, entryPoints: ["src/playground/styles/index.css"] }),
  ]);
  const page = readFileSync("src/playground/index.html", "utf8")
    .replace("%SCRIPT_HASH%", `sha256-${createHash("sha256").update(script.text).digest("base64")}`)
    .replace("<!-- style -->", () => `<style>${style.text}</style>`)
    .replace("<!-- worker -->", () => `<script id="worker" type="text/plain">${inlinable(worker)}</script>`)
    .replace("<!-- script -->", () => `<script>${inlinable(script)}</script>`);
  writeFileSync("dist/playground.html", `${page}<!--\n${noticesFor([script, worker]).replaceAll("--", "- -")}-->\n`);
}
