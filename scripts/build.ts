// Writes dist/.
import { rmSync, writeFileSync } from "node:fs";
import { buildCommand } from "./build/command.ts";
import { noticesFor } from "./build/notices.ts";
import { buildOneFile } from "./build/one-file.ts";
import { buildPlayground } from "./build/playground.ts";
import { bundle, embeddedWasm } from "./build/shared.ts";

rmSync("dist", { recursive: true, force: true });
await import("./fill-wasm.ts");

const bundles = await Promise.all([
  bundle({
    entryPoints: { index: "src/index.ts", service: "src/service/index.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    plugins: [embeddedWasm],
  }),
  buildOneFile(),
  buildCommand(),
]);
writeFileSync("dist/THIRD-PARTY-NOTICES.md", noticesFor(bundles.flat()));
await buildPlayground();
