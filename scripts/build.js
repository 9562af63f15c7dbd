// Writes dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { bundle, embeddedWasm, NODE_ESM, wasmFrom } from "./build/shared.js";

rmSync("dist", { recursive: true, force: true });
await import("./fill-wasm.js");

await Promise.all([
  bundle({ entryPoints: { index: "src/index.ts" }, outdir: "dist", chunkNames: "chunks/[name]-[hash]", splitting: true, plugins: [embeddedWasm] }),
  bundle({
    ...NODE_ESM,
    entryPoints: ["src/cli/main.ts", "src/cli/jobs.ts"],
    outdir: "dist/cli",
    splitting: true,
    external: ["tinypool"],
    plugins: [wasmFrom("../../wasm")],
  }),
]);
chmodSync("dist/cli/main.js", 0o755);
