// Writes dist/cli/: the command, its workers and the language server.
import { execFileSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { bundle, NODE_CJS, NODE_ESM, wasmFrom } from "./shared.ts";

/** Few runs need these, so each is a file of its own. */
const APART: Record<string, string> = { "iconv-lite": "./iconv.js", "./es-modules.ts": "./es-modules.js" };

const keptApart: Plugin = {
  name: "kept apart",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
      APART[path] && kind !== "entry-point" ? { path: APART[path], external: true } : undefined,
    );
  },
};

export async function buildCommand() {
  const common = { external: ["tinypool"], minify: true, plugins: [wasmFrom("../../wasm"), keptApart] };
  const entryPoints = {
    main: "src/cli/main.ts",
    program: "src/cli/program.ts",
    jobs: "src/cli/jobs.ts",
    "es-modules": "src/cli/es-modules.ts",
    iconv: "iconv-lite",
  };
  const bundles = await Promise.all([
    bundle({ ...NODE_CJS, ...common, entryPoints, outdir: "dist/cli" }),
    bundle({ ...NODE_ESM, ...common, entryPoints: ["src/lsp/main.ts"], outfile: "dist/cli/lsp.mjs" }),
  ]);
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  chmodSync("dist/cli/main.js", 0o755);
  const typicalRun = ["check", "fixtures/agents", "fixtures/faulty"];
  execFileSync(process.execPath, ["scripts/build/command-cache.ts", ...typicalRun]);
  return bundles;
}
