// `textwrap`, `inspect.cleandoc`, `re.escape` and the constants of `string`.
import type { Span } from "../../../text/span.ts";
import { withoutMargin } from "../../operations/docstrings.ts";
import { buildText } from "../../operations/operators.ts";
import { str } from "../../state/values.ts";
import { taking, type Library, type Model } from "../model.ts";

/** White space other than spaces and line feeds is treated differently by different versions. */
// oxlint-disable-next-line no-control-regex -- Python counts these as white space
const ODD_SPACE = /[^\S \n]|[\u001c-\u001f\u0085]/;

const onPlainText = (change: (lines: string[]) => string[] | undefined): Model =>
  taking(1, 1, ({ machine, at }, text) => {
    if (text.kind !== "str" || ODD_SPACE.test(text.value)) return undefined;
    machine.budget.spendOnText(text.value.length);
    const lines = change(text.value.split("\n"));
    return lines && str(lines.join("\n"), at);
  });

const dedent = onPlainText((lines) => withoutMargin(["", ...lines.map((line) => (line.trim() ? line : ""))]).slice(1));

const cleandoc = onPlainText((lines) => {
  const cleaned = withoutMargin(lines);
  return cleaned.slice(Math.max(cleaned.findIndex(Boolean), 0), cleaned.findLastIndex(Boolean) + 1);
});

const escape = taking(1, 1, ({ machine, at }, text) =>
  text.kind === "str"
    ? buildText(machine, 2 * text.value.length, at, () => text.value.replace(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, "\\$&"))
    : undefined,
);

const LOWERCASE = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";

const STRINGS = {
  "string.ascii_letters": LOWERCASE + LOWERCASE.toUpperCase(),
  "string.ascii_lowercase": LOWERCASE,
  "string.ascii_uppercase": LOWERCASE.toUpperCase(),
  "string.digits": DIGITS,
  "string.hexdigits": `${DIGITS}abcdefABCDEF`,
  "string.punctuation": "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
};

export const TEXT: Library = {
  functions: { "inspect.cleandoc": cleandoc, "re.escape": escape, "textwrap.dedent": dedent },
  constants: Object.fromEntries(Object.entries(STRINGS).map(([name, text]) => [name, (at: Span) => str(text, at)])),
};
