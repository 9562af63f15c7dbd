// Writes src/text/codecs.json: CPython's names for encodings, and where iconv-lite reads one otherwise than CPython does.
import { writeFileSync } from "node:fs";
import iconv from "iconv-lite";
import { loadPyodide } from "pyodide";
import { codeOf, ENCODE_OPTIONS, type Codec } from "../src/text/codecs.ts";

/** Closer to CPython's than the ones that iconv-lite has under the same name. */
const STAND_INS: Record<string, string> = {
  latin_1: "cp28591",
  iso8859_1: "cp28591",
  iso8859_9: "cp28599",
  big5: "cp950",
  mac_roman: "macintosh",
};
/** They cannot write a Python file, or what a byte means depends on those before it. */
const LEFT_OUT = /^(?:utf|iso2022)|_codec$/;
const LAST_CODE_POINT = 0x2ffff;

const python = await loadPyodide();
python.runPython(`
import encodings, json, pkgutil
from encodings.aliases import aliases

def names():
    modules = [module.name for module in pkgutil.iter_modules(encodings.__path__)]
    return json.dumps({module: sorted(name for name in aliases if aliases[name] == module) for module in modules})

def decode(codec, sequences):
    return json.dumps([bytes.fromhex(each).decode(codec, "replace") for each in json.loads(sequences)])
`);
const ask = (name: string, ...words: string[]) => JSON.parse(python.globals.get(name)(...words));

const characters = Array.from({ length: LAST_CODE_POINT + 1 }, (_, code) => String.fromCodePoint(code)).filter((each) =>
  each.isWellFormed(),
);

/** As ranges of codes. A range may span codes that stand for no character. */
function differences(name: string, library: string): string {
  const known = characters
    .map((character) => ({ character, bytes: Buffer.from(iconv.encode(character, library, ENCODE_OPTIONS)) }))
    .filter(({ character, bytes }) => iconv.decode(bytes, library, { stripBOM: false }) === character)
    .toSorted((a, b) => codeOf(a.bytes) - codeOf(b.bytes));
  const read: string[] = ask("decode", name, JSON.stringify(known.map(({ bytes }) => bytes.toString("hex"))));
  const differs = known.map(({ character }, index) => read[index] !== character || character === "\uFFFD");
  const ranges: string[] = [];
  for (let first = differs.indexOf(true); first >= 0;) {
    let last = first;
    while (differs[last + 1]) last++;
    ranges.push([...new Set([first, last])].map((index) => known[index]!.bytes.toString("hex")).join("-"));
    first = differs.indexOf(true, last + 1);
  }
  return ranges.join(" ");
}

const codecs: Record<string, Codec> = {};
for (const [name, aliases] of Object.entries<string[]>(ask("names"))) {
  const library = STAND_INS[name] ?? name;
  if (LEFT_OUT.test(name) || !iconv.encodingExists(library)) continue;
  codecs[name] = { library, aliases: aliases.join(" "), differences: differences(name, library) };
}
writeFileSync("src/text/codecs.json", `${JSON.stringify(codecs, null, 2)}\n`);
