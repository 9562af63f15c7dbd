// Writes dist/.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { noticesFor } from "./build/notices.js";
import { buildPlayground } from "./build/playground.js";
import { bundle, embeddedWasm, NODE_ESM, wasmFrom } from "./build/shared.js";

rmSync("dist", { recursive: true, force: true });
await import("./fill-wasm.js");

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
    ...NODE_ESM,
    entryPoints: { main: "src/cli/main.ts", jobs: "src/cli/jobs.ts", lsp: "src/lsp/main.ts" },
    outdir: "dist/cli",
    splitting: true,
    external: ["tinypool"],
    minify: true,
    plugins: [wasmFrom("../../wasm")],
  }),
]);
chmodSync("dist/cli/main.js", 0o755);
writeFileSync("dist/THIRD-PARTY-NOTICES.md", noticesFor(bundles));
await buildPlayground();
