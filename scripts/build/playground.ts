// The playground as one file, which opens from disk and whose policy allows no request.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { noticesFor } from "./notices.ts";
import { bundle, embeddedWasm } from "./shared.ts";

export async function buildPlayground() {
  const inline = { write: false, minify: true };
  const script = await bundle({
    ...inline,
    entryPoints: ["src/playground/main.ts"],
    format: "iife",
    plugins: [embeddedWasm],
  });
  const style = await bundle({ ...inline, entryPoints: ["src/playground/styles/index.css"] });
  const page = readFileSync("src/playground/index.html", "utf8")
    .replace("%SCRIPT_HASH%", `sha256-${createHash("sha256").update(script.text).digest("base64")}`)
    .replace("<!-- style -->", () => `<style>${style.text}</style>`)
    .replace("<!-- script -->", () => `<script>${script.text}</script>`);
  writeFileSync("dist/playground.html", `${page}<!--\n${noticesFor([script]).replaceAll("--", "- -")}-->\n`);
}
