// Compares what `check` refuses for each version of Python with what real interpreters refuse.
// Usage: node scripts/check-versions.ts PYTHON...   (after a build)
import * as fc from "fast-check";
import { createAnalyzer } from "../dist/index.js";
import { startCPython } from "../test/support/cpython.ts";
import { SNIPPETS } from "../test/syntax/snippets.ts";
import { inEachKindOfBlock, statements } from "../test/syntax/statements.ts";

const QUOTES = ['"', "'", '"""', "'''"];

/** The grammar of f-strings changed most, so many more are generated than the tests list. */
const { formatted } = fc.letrec((tie) => {
  const quoted = (prefixes, parts) =>
    fc
      .tuple(fc.constantFrom<string>(...prefixes), fc.constantFrom(...QUOTES), fc.array(parts, { maxLength: 2 }))
      .map(([letters, quote, inside]) => `${letters}${quote}${inside.join("")}${quote}`);
  const text = fc.constantFrom("a", " ", "#", "\\n", "{{", "}}", ":", "!");
  const plain = fc.oneof(fc.constantFrom("a", "a.b", "a != b", "(a := 1)", "*a, b"), quoted([""], text));
  const value = fc.oneof({ maxDepth: 2 }, plain, tie("formatted"));
  const space = fc.constantFrom("", "", "", "", " ", "\n", " # why\n");
  const ending = fc.constantFrom("", "", "=", "!r", "!r ", ":>9", ":{a}", ":{a!r}", ":{a:{b}}", ":\\t");
  const field = fc.tuple(value, space, ending).map((parts) => `{ ${parts.join("")}}`);
  return { formatted: quoted(["f", "rf"], fc.oneof(text, field, field)) };
});

const generated = (await fc.sample(formatted, { numRuns: 5000, seed: 1 })).map((text) => `x = ${text}\n`);
const sources = [
  ...SNIPPETS.map(({ source }) => source),
  ...generated,
  ...fc.sample(statements, { numRuns: 4000, seed: 1, unbiased: true }).flatMap(inEachKindOfBlock),
];
const analyzer = await createAnalyzer();
const interpreters = process.argv.slice(2);
if (interpreters.length === 0) throw new Error("Name one or more Python interpreters.");

for (const executable of interpreters) {
  const { options, errorLines } = await startCPython(executable);
  const refusals = errorLines(sources).map(Boolean);
  const isRefused = (source) => analyzer.check(source, options).diagnostics.some(({ code }) => code.includes("syntax"));
  const isMislabelled = (index) => SNIPPETS[index]?.acceptedBy.includes(options.pythonVersion) === refusals[index];
  const wrong = sources.filter((source, index) => isRefused(source) !== refusals[index] || isMislabelled(index));
  const refused = refusals.filter(Boolean).length;
  console.log(`${options.pythonVersion}: refuses ${refused} of ${sources.length}; ${wrong.length} judged otherwise`);
  for (const source of wrong.toSorted((a, b) => a.length - b.length).slice(0, 10))
    console.log(`  ${JSON.stringify(source)}`);
  if (wrong.length > 0) process.exitCode = 1;
}
