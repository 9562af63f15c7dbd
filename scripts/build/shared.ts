// What all the bundles have in common.

import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const wasmAs = (contentsFor) => ({
  name: "wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /\.wasm\?binary$/ }, ({ path, importer }) => ({
      path: basename(resolve(dirname(importer), path), "?binary"),
      namespace: "wasm",
    }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => contentsFor(path));
  },
});

/** Compressed first, because base64 of raw WASM is four times as long and compresses badly. */
export const embeddedWasmBy = (gzip) =>
  wasmAs(async (name) => {
    const bytes = readFileSync(`wasm/${name}`);
    return {
      resolveDir: "scripts/build",
      contents: `import { unpack } from "./unpack.ts";
        export default () => unpack("${(await gzip(bytes)).toString("base64")}", ${bytes.length});`,
    };
  });

export const embeddedWasm = embeddedWasmBy((bytes) => gzipSync(bytes, { level: 9 }));

/** For Node, where reading a file is quicker than decoding one. `folder` is relative to the bundle. */
export const wasmFrom = (folder) =>
  wasmAs((name) => ({
    contents: `import { readFileSync } from "node:fs";
      export default async () => readFileSync(new URL("${folder}/${name}", import.meta.url));`,
  }));

/**
 * web-tree-sitter is always handed its bytes. Its own ways to find them import Node's modules and
 * name a file, which would trip the bundlers of our users, so they are cut out.
 */
const treeSitterWithoutLoaders = {
  name: "tree-sitter without loaders",
  setup(bundler) {
    bundler.onLoad({ filter: /web-tree-sitter\.js$/ }, ({ path }) => {
      const cuts = [
        [/await import\("[\w/]+"\)/g, "undefined"],
        [/var ENVIRONMENT_IS_NODE = .*;/g, "const ENVIRONMENT_IS_NODE = false;"],
        [/new URL\("web-tree-sitter\.wasm", import\.meta\.url\)\.href|import\.meta\.url/g, '""'],
        [/\beval\(func\)/g, "undefined"],
      ];
      let contents = readFileSync(path, "utf8");
      for (const [pattern, replacement] of cuts) {
        if (!contents.match(pattern)) throw new Error(`web-tree-sitter no longer has ${pattern}`);
        contents = contents.replace(pattern, replacement);
      }
      return { contents };
    });
  },
};

/** Gives the folders of the packages that went in and, with `write: false`, the text. */
export async function bundle({ plugins = [], ...options }) {
  const { metafile, outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: "es2025",
    loader: { ".scm": "text", ".py": "text" },
    legalComments: "none",
    logLevel: "warning",
    metafile: true,
    plugins: [treeSitterWithoutLoaders, ...plugins],
    ...options,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (input) => /^node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  return { packages, text: outputFiles?.[0].text };
}

/** Node starts one CommonJS file sooner than it starts ES modules. */
export const NODE_CJS = {
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": "fileUrl" },
  banner: { js: '"use strict"; const fileUrl = require("node:url").pathToFileURL(__filename).href;' },
};

/** CommonJS dependencies need `require` and `__filename` inside an ES module. */
export const NODE_ESM = {
  platform: "node",
  define: { __filename: "import.meta.filename" },
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};
