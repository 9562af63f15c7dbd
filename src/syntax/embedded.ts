// A module of its own, so that a bundler can leave it unloaded when the caller supplies the binaries.
export { default as grammar } from "../../wasm/tree-sitter-python.wasm?binary";
export { default as runtime } from "../../wasm/web-tree-sitter.wasm?binary";
