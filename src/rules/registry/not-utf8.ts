import { declaredEncoding, isUtf8 } from "../../text/coding-line.ts";
import { quote } from "../../text/diagnostic.ts";
import { spanIn } from "../../text/span.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { withRegistry } from "./entry.ts";

export const notUtf8: Rule = {
  code: "not-utf8",
  severity: "error",
  summary: "The file is in another encoding than UTF-8.",
  details: `Reported with \`--registry\` only. Python follows a \`# coding:\` line, but the registry reads every file as
UTF-8, and its whole build stops at one that is not. A file with nothing but ASCII is the same in both.`,
  example: { source: `# coding: latin-1\n${manifestWith({ author: '"Acmé"' })}`, registry: true },
  check: withRegistry(({ file: { module }, report }) => {
    const declared = declaredEncoding(module.text);
    if (!declared || isUtf8(declared.name) || !/\P{ASCII}/u.test(module.text)) return;
    const message = `The registry reads only UTF-8, not ${quote(declared.name)}. Save the file as UTF-8, without this line.`;
    report({ message, at: spanIn(module.file, declared.at) });
  }),
};
