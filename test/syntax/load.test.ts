import { afterEach, expect, test, vi } from "vitest";
import { Grammar } from "../../src/syntax/grammar/grammar.ts";
import { loadGrammar } from "../../src/syntax/grammar/load.ts";

vi.spyOn(Grammar, "load").mockRejectedValue(new Error("Out of memory"));
afterEach(() => void vi.unstubAllGlobals());

const failureOf = (sources?) => loadGrammar(sources).then(String, ({ message }) => message);

test("in Node, a failure to load gives its cause, and no advice that is meant for pages", async () => {
  const bytes = new Uint8Array();
  expect(await failureOf()).toMatch(/Out of memory\)\. Install agentmeta again/);
  expect(await failureOf({ runtime: bytes, grammar: bytes })).toMatch(/Out of memory\)\. Check that the `wasm` option/);
});

test("in a page, it names the Content-Security-Policy", async () => {
  vi.stubGlobal("document", {});
  expect(await failureOf()).toContain("Content-Security-Policy");
});
