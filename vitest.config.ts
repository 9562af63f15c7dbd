import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Gives the source the same `?binary` imports that the build does. */
const binaries = {
  name: "binaries",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm?binary")) return undefined;
    const base64 = readFileSync(id.slice(0, -"?binary".length), "base64");
    return `export default async () => new Uint8Array(Buffer.from("${base64}", "base64"));`;
  },
};

const project = (name, test) => ({
  plugins: [binaries],
  test: { name, testTimeout: 120_000, hookTimeout: 120_000, ...test },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/scratch.ts",
    projects: [
      project("unit", { include: ["test/**/*.test.ts"], exclude: ["test/e2e/**"] }),
      project("e2e", { include: ["test/e2e/*.test.ts"], fileParallelism: false }),
    ],
  },
});
