// CPython is the judge: it compiles the same bytes, or decodes them with the codec that it would pick.
import iconv from "iconv-lite";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { CODECS } from "../../src/text/codecs.ts";
import { decode, encode } from "../../src/text/encoding.ts";

const python = await loadPyodide();
python.runPython(`
import json
from encodings.aliases import aliases

def each(question, items):
    def answer(item):
        try:
            return question(bytes.fromhex(item))
        except (SyntaxError, ValueError):
            return None
    return json.dumps([answer(item) for item in json.loads(items)])

def value_of_x(sources):
    return each(lambda source: (scope := {}, exec(source, scope))[0]["x"], sources)

def decoded(sequences, codec):
    return each(lambda sequence: sequence.decode(codec), sequences)

def aliases_of(codecs):
    return json.dumps([alias for alias in aliases if aliases[alias] in json.loads(codecs)])
`);
const ask = (name, items, ...rest) => JSON.parse(python.globals.get(name)(JSON.stringify(items), ...rest));
const hex = (list) => list.map((bytes) => Buffer.from(bytes).toString("hex"));

const sourceWith = (name, bytes, start = "") =>
  Buffer.concat([Buffer.from(`${start}# coding: ${name}\nx = '`), Buffer.from(bytes), Buffer.from("'\n")]);

function valueOfX(source) {
  const { text, error } = decode(source, () => iconv);
  return error ? null : /x = '(.*)'\n$/s.exec(text)[1];
}

const HIGH_BYTES = Array.from({ length: 128 }, (_, index) => [128 + index]);

test.each(["ascii", "latin-1", "iso-8859-1", "cp1252", "iso-8859-9", "iso-8859-15", "cp1251", "mac-roman"])(
  "%s equals CPython's for every byte",
  (name) => {
    const sources = HIGH_BYTES.map((bytes) => sourceWith(name, bytes));
    expect(sources.map(valueOfX)).toEqual(ask("value_of_x", hex(sources)));
  },
);

const MULTI_BYTE = /^(?:big5|big5hkscs|cp932|cp949|cp950|euc_jp|euc_kr|gb18030|gb2312|gbk|shift_jis)$/;
const PAIRS = HIGH_BYTES.flatMap(([lead]) => Array.from({ length: 192 }, (_, index) => [lead, 64 + index]));
const LONGER = {
  euc_jp: PAIRS.filter(([lead, trail]) => lead > 0xa0 && trail > 0xa0).map((pair) => [0x8f, ...pair]),
  gb18030: [0x81, 0x82, 0x83, 0x84].flatMap((first) =>
    HIGH_BYTES.flatMap(([third]) =>
      Array.from({ length: 100 }, (_, index) => [first, 48 + Math.floor(index / 10), third, 48 + (index % 10)]),
    ),
  ),
};

test.each(Object.keys(CODECS))("in %s no character becomes another, and most are read", (name) => {
  const sequences = MULTI_BYTE.test(name) ? [...HIGH_BYTES, ...PAIRS, ...(LONGER[name] ?? [])] : HIGH_BYTES;
  const theirs = ask("decoded", hex(sequences), name);
  const ours = sequences.map((bytes) => valueOfX(sourceWith(name, bytes)));
  expect(hex(sequences.filter((_bytes, index) => ours[index] !== null && ours[index] !== theirs[index]))).toEqual([]);
  const count = (values) => values.filter((value) => value !== null).length;
  expect(count(ours)).toBeGreaterThanOrEqual(0.75 * count(theirs));
});

test("a name means what it means to CPython, with or without a byte order mark", () => {
  const written = "iso-latin-1 latin-1-unix Latin_1 ISO-8859-1-dos utf-8-sig UTF_8-unix utf8 U8 Shift-JIS iso-8859-15";
  const unknown = "klingon latin-2-unix win1252 x-sjis binary base64 hex utf-16 constructor - cp28591";
  const names = [...`${written} ${unknown}`.split(" "), ...ask("aliases_of", [...Object.keys(CODECS), "utf_8"])];
  const sources = names.flatMap((name) => ["", "\uFEFF"].map((start) => sourceWith(name, [0xc4, 0xa4], start)));
  const theirs = ask("value_of_x", hex(sources));
  expect(sources.filter((source, index) => valueOfX(source) !== theirs[index]).map(String)).toEqual([]);
});

test.each([
  ["ascii", [0x63, 0xc3, 0xa9]],
  ["cp1252", [0xe9, 0x81]],
  ["shift_jis", [0x82, 0xa0, 0x81, 0x60]],
  ["utf-8", [0xef, 0xbf, 0xbd, 0xff]],
])("the message about %s stands at the character", (name, bytes) => {
  expect(decode(sourceWith(name, bytes), () => iconv).error).toMatchObject({
    code: "encoding-error",
    range: { start: { line: 1, character: 6 }, end: { line: 1, character: 7 } },
  });
});

test("text is written back in the encoding that it declares", () => {
  const bytes = sourceWith("latin-1", [0x80, 0xe9]);
  const { text } = decode(bytes, () => iconv);
  expect(Buffer.from(encode(text, text, () => iconv))).toEqual(bytes);
});
