// Writes dist/.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { noticesFor } from "./build/notices.ts";
import { buildPlayground } from "./build/playground.ts";
import { bundle, embeddedWasm, NODE_CJS, NODE_ESM, wasmFrom } from "./build/shared.ts";

rmSync("dist", { recursive: true, force: true });
await import("./fill-wasm.ts");

// Few runs need these two packages, so they stay out of the files that every run loads.
const COMMAND = { external: ["iconv-lite", "tinypool"], minify: true, plugins: [wasmFrom("../../wasm")] };

const bundles = await Promise.all([
  bundle({
    entryPoints: { index: "src/index.ts", service: "src/service/index.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    plugins: [embeddedWasm],
  }),
  bundle({
    entryPoints: ["src/global.ts"],
    outfile: "dist/agentmeta.global.js",
    format: "iife",
    globalName: "AgentMeta",
    minify: true,
    banner: {
      js: "/*! agentmeta, MIT. It includes tree-sitter and others: see THIRD-PARTY-NOTICES.md in the package. */",
    },
    plugins: [embeddedWasm],
  }),
  bundle({
    ...NODE_CJS,
    ...COMMAND,
    entryPoints: ["src/cli/main.ts", "src/cli/jobs.ts"],
    outdir: "dist/cli",
  }),
  bundle({ ...NODE_ESM, ...COMMAND, entryPoints: ["src/lsp/main.ts"], outfile: "dist/cli/lsp.mjs" }),
]);
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli/main.js", 0o755);
writeFileSync("dist/THIRD-PARTY-NOTICES.md", noticesFor(bundles));
await buildPlayground();
