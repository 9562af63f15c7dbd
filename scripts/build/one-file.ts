// The library as one classic script, which must stay under 300 kB gzipped.
import { writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";
import { minify, parseAst } from "vite";
import { bundle, embeddedWasmBy } from "./shared.ts";

const BANNER = "/*! agentmeta, MIT. It includes tree-sitter and others: see THIRD-PARTY-NOTICES.md in the package. */";
/** The parts of a rule that are there for the command and the docs. */
const DOCUMENTATION = ["summary", "details", "example"];

/** Zopfli writes plain gzip, about 7% smaller than zlib's. More iterations take seconds and gain little. */
const tightlyEmbeddedWasm = embeddedWasmBy(async (bytes) =>
  Buffer.from(await zopfli.gzipAsync(bytes, { numiterations: 1 })),
);

function nodesIn(node, found: any[] = []) {
  if (node?.type) found.push(node);
  for (const child of Object.values(node ?? {})) if (typeof child === "object") nodesIn(child, found);
  return found;
}

const keysOf = ({ properties }) => properties.map(({ key }) => key?.name);

/** A bundler keeps every property of an object, so this takes out those of each rule that no code reads. */
function withoutRuleDocumentation(code) {
  const nodes = nodesIn(parseAst(code));
  const ofType = (wanted) => nodes.filter(({ type }) => type === wanted);
  const read = new Set([
    ...ofType("MemberExpression").map(({ property }) => property.name),
    ...ofType("ObjectPattern").flatMap(keysOf),
  ]);
  const rules = ofType("ObjectExpression").filter((node) =>
    ["code", "details"].every((key) => keysOf(node).includes(key)),
  );
  const unread = rules
    .flatMap(({ properties }) => properties)
    .filter(({ key }) => DOCUMENTATION.includes(key?.name) && !read.has(key.name));

  let kept = "";
  let done = 0;
  for (const { start, end } of unread) {
    kept += code.slice(done, start);
    done = code[end] === "," ? end + 1 : end;
  }
  return kept + code.slice(done);
}

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export async function buildOneFile() {
  const bundled = await bundle({
    entryPoints: ["src/global.ts"],
    write: false,
    format: "iife",
    globalName: "AgentMeta",
    plugins: [tightlyEmbeddedWasm],
  });
  // Its output compresses 5% better than that of esbuild's minifier.
  const { code } = await minify("agentmeta.js", withoutRuleDocumentation(bundled.text), {
    // web-tree-sitter names each of its functions with this helper, which would keep the unused ones in.
    compress: { target: "es2025", treeshake: { manualPureFunctions: ["__name"] } },
  });
  // With ASCII alone, a page's charset cannot change the script.
  writeFileSync("dist/agentmeta.global.js", `${BANNER}\n${code.replace(/[\u0080-\uffff]/g, escaped)}\n`);
  return bundled;
}
