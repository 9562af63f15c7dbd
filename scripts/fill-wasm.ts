// Copies the two WASM binaries into wasm/ from the pinned packages, and checks them against
// wasm/provenance.json. After changing a pin, run it with --update to record the new ones.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const RECORD = "wasm/provenance.json";
const updating = process.argv.includes("--update");

function copyFrom(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const binary = readFileSync(`${folder}/${name}.wasm`);
  writeFileSync(`wasm/${name}.wasm`, binary);
  if (updating) copyFileSync(`${folder}/LICENSE`, `wasm/${name}.LICENSE`);
  return { package: name, version, license, sha256: createHash("sha256").update(binary).digest("hex") };
}

const found = `${JSON.stringify(["web-tree-sitter", "tree-sitter-python"].map(copyFrom), null, 2)}\n`;
if (updating) writeFileSync(RECORD, found);
else if (found !== readFileSync(RECORD, "utf8")) {
  throw new Error(`The installed binaries differ from ${RECORD}:\n${found}`);
}
