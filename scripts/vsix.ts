// Writes agentmeta.vsix, with the server and the WASM inside.

import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { noticesFor } from "./build/notices.ts";
import { bundle, embeddedWasm, NODE_ESM } from "./build/shared.ts";

await import("./fill-wasm.ts");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const folder = mkdtempSync(join(tmpdir(), "agentmeta-vsix-"));
try {
  const bundles = await Promise.all([
    bundle({
      entryPoints: ["src/vscode/extension.ts"],
      outfile: join(folder, "extension.cjs"),
      platform: "node",
      format: "cjs",
      external: ["vscode"],
      minify: true,
    }),
    bundle({
      ...NODE_ESM,
      entryPoints: ["src/lsp/main.ts"],
      outfile: join(folder, "server/lsp.mjs"),
      minify: true,
      plugins: [embeddedWasm],
    }),
  ]);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ ...readJson("src/vscode/manifest.json"), version: readJson("package.json").version }),
  );
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.md"), noticesFor(bundles));
  copyFileSync("src/vscode/README.md", join(folder, "README.md"));
  copyFileSync("LICENSE", join(folder, "LICENSE"));
  await createVSIX({
    cwd: folder,
    packagePath: resolve("agentmeta.vsix"),
    dependencies: false,
    allowMissingRepository: true,
  });
} finally {
  rmSync(folder, { recursive: true });
}
