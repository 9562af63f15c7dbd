import { Grammar, type Binaries } from "./grammar.ts";

/** A URL to fetch, or the bytes. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array;

export interface WasmSources {
  /** `agentmeta/wasm/web-tree-sitter.wasm` */
  runtime: WasmSource;
  /** `agentmeta/wasm/tree-sitter-python.wasm` */
  grammar: WasmSource;
}

export class GrammarUnavailable extends Error {}

let loading: Promise<Grammar> | undefined;

/** Tree-sitter has one runtime, and starting it twice at once corrupts it, so all callers share one promise. */
export function loadGrammar(sources?: WasmSources): Promise<Grammar> {
  loading ??= load(sources).catch((cause: unknown) => {
    loading = undefined;
    throw new GrammarUnavailable(
      `agentmeta could not load its WebAssembly (${String(cause)}). ${remedyFor(cause, sources)}`,
      {
        cause,
      },
    );
  });
  return loading;
}

async function load(sources: WasmSources | undefined): Promise<Grammar> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available.");
  const binaries: Binaries = sources
    ? { runtime: await bytesOf(sources.runtime), grammar: await bytesOf(sources.grammar) }
    : await (await import("./embedded.ts")).embeddedBinaries();
  return Grammar.load(binaries);
}

async function bytesOf(source: WasmSource): Promise<Uint8Array> {
  if (typeof source !== "string" && !(source instanceof URL)) return new Uint8Array(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${String(source)} answered with status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function remedyFor(cause: unknown, sources: WasmSources | undefined): string {
  if (typeof WebAssembly === "undefined") return "Turn WebAssembly on, or use a browser or runtime that has it.";
  // Only pages and their workers have a policy, and browsers differ in how they name it.
  const isInBrowser = "document" in globalThis || "WorkerGlobalScope" in globalThis;
  if (isInBrowser && (!sources || /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause)))) {
    return "If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src. Then call createAnalyzer again.";
  }
  return sources
    ? "Check that the `wasm` option gives this version's two binaries, or leave it out to use the embedded ones."
    : "Install agentmeta again, in case its files are damaged, and check that no limit on memory stops WebAssembly.";
}
