// A module of its own, so that a bundler can leave it unloaded when the caller supplies the binaries.
import grammar from "../../../wasm/tree-sitter-python.wasm?binary";
import runtime from "../../../wasm/web-tree-sitter.wasm?binary";
import type { Binaries } from "./grammar.ts";

export const embeddedBinaries = async (): Promise<Binaries> => ({ runtime: await runtime(), grammar: await grammar() });
