import type { FileModel } from "../../agent/model.ts";
import type { Module } from "../../syntax/lower/module.ts";
import { linesAround } from "../../syntax/query.ts";
import { spanOf, textAt, type Span } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { placeOf } from "../fixes/statement.ts";
import type { Finding, Rule } from "../rule.ts";

export const PYTHON_SPELLINGS = new Map([
  ["true", "True"],
  ["false", "False"],
  ["null", "None"],
]);

/** A JSON document is also a Python expression, as far as syntax goes. */
export const isJsonFile = ({ module: { lines, text } }: FileModel): boolean =>
  lines.length === 1 && text[lines[0]!.start] === "{" && text[lines[0]!.end - 1] === "}";

/** What follows a variable and never a constant: an augmented assignment, an attribute, an index or a call. */
const AFTER_VARIABLE = /^(?:[.[(]|(?:[-+*/%&|^@]+|<<|>>)=)$/;

/** What to say of one of JSON's three words, at a place where it is an undefined name. */
export function explainJsonLiteral(module: Module, at: Span): Finding {
  const { file, start, end } = at;
  const written = textAt(at);
  const spelling = PYTHON_SPELLINGS.get(written)!;
  const place = placeOf(module, at);
  if (!place && textAt(spanOf(file, start - 1, end + 1)) === `{${written}}`) {
    return {
      message: `In an f-string \`{${written}}\` reads a variable, and Python stops here with NameError. Double the braces to keep them as text.`,
      at,
      fix: { title: "Double the braces", safe: false, edits: [{ at, text: `{${written}}` }] },
    };
  }
  if (place && (place.statement.word(0) === "del" || AFTER_VARIABLE.test(place.statement.word(place.last + 1))))
    return {
      message: `\`${written}\` is used as a variable but has no value, so Python stops here with NameError.`,
      at,
    };
  // A file that binds the name somewhere may mean that variable, and one that catches the error may be working.
  const isInTry = linesAround(module.lines, start).some((line) =>
    /^try\b/.test(module.text.slice(line.start, line.start + 4)),
  );
  const safe = place !== undefined && !isInTry && !module.scope.complete().bound.has(written);
  return {
    message: `\`${written}\` is JSON. Python spells it \`${spelling}\`, and stops here with NameError.`,
    at,
    fix: { title: `Change it to ${spelling}`, safe, edits: [{ at, text: spelling }] },
  };
}

export const jsonLiteral: Rule = {
  code: "json-literal",
  severity: "error",
  summary: "JSON's `true`, `false` or `null` stands in Python code.",
  details: "Python takes these for undefined names, and raises a `NameError`. Write `True`, `False` and `None`.",
  example: { source: agentWith({ properties: '"metric": {"type": "boolean", "default": true}' }) },
  check({ file, report }) {
    if (isJsonFile(file)) return;
    for (const { type, at } of file.failures.filter(({ cause }) => cause !== "sending")) {
      if (type === "NameError" && PYTHON_SPELLINGS.has(textAt(at)))
        report({ ...explainJsonLiteral(file.module, at), stops: file.tools });
    }
  },
};
