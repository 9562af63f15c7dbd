import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withLf, withLineEndsOf } from "../../src/playground/model/line-ends.ts";
import { encodeDraft, readBytes } from "../../src/playground/worker/bytes.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { startModel } from "../support/playground.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf8 = (text) => Buffer.from(text);

function saved(bytes, change) {
  const contents = readBytes(bytes);
  const encoded = encodeDraft(contents, change(withLf(contents.original)));
  return encoded.error ?? Buffer.from(encoded.bytes);
}

test.each([
  ["CRLF", utf8("a\r\nb\r\n"), utf8("a\r\né\r\nb\r\n")],
  ["CR", utf8("a\rb"), utf8("a\ré\rb")],
  ["mixed line ends", utf8("z\na\r\nb\r\nc\rd\r\n"), utf8("z\na\r\né\r\nb\r\nc\rd\r\n")],
  ["a byte order mark", utf8("\uFEFFa\nb\n"), utf8("\uFEFFa\né\nb\n")],
  ["Latin-1", latin1("# coding: latin-1 à\r\nb\r\n"), latin1("# coding: latin-1 à\r\né\r\nb\r\n")],
])("saving keeps %s", (_what, before, after) => {
  expect(saved(before, (text) => text.replace("b", "é\nb"))).toEqual(after);
});

test("a file keeps every line end if it is not edited, and any draft reads back as it is", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r", "\r\n"), maxLength: 30 });
  const property = fc.property(text, text.map(withLf), (original, draft) => {
    expect(withLineEndsOf(original, withLf(original))).toBe(original);
    expect(withLf(withLineEndsOf(original, draft))).toBe(draft);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the encoding follows an edited coding line", () => {
  const bytes = saved(latin1("# coding: latin-1\né"), (text) => text.replace("latin-1", "utf-8"));
  expect(bytes).toEqual(utf8("# coding: utf-8\né"));
});

test("a character that the encoding lacks is an error, and never becomes a question mark", () => {
  expect(saved(latin1("# coding: latin-1\né"), (text) => `${text}🌊`)).toMatchObject({
    code: "encoding-error",
    range: { start: { line: 1, character: 1 } },
  });
});

test("an encoding error stays until the character that could not be read is replaced", async () => {
  const { open, edit, codesIn } = startModel();
  const [{ key }] = await open({ "a_agent.py": latin1(agentWith({ description: '"Marées."' })) });
  await edit(key, (text) => `${text} `);
  expect(codesIn(key)).toEqual(["encoding-error"]);
  await edit(key, (text) => text.slice(0, -1));
  expect(codesIn(key)).toEqual(["encoding-error"]);
  await edit(key, (text) => text.replace("\uFFFD", "é"));
  expect(codesIn(key)).toEqual([]);
});

test("a file that cannot be read costs no other its result", async () => {
  const { open, keys, codesIn } = startModel();
  await open({ "a.png": Buffer.from([137, 80, 0]), "b_agent.py": agentWith(), "c.py": Buffer.alloc(9e6, "#") });
  expect(keys().map(codesIn)).toEqual([["encoding-error"], [], ["limit-exceeded"]]);
});
