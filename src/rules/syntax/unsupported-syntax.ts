import { firstUnsupportedSyntax } from "../../syntax/validate/versions.ts";
import type { Rule } from "../rule.ts";
import { explainSyntaxError } from "./syntax-error.ts";

export const unsupportedSyntax: Rule = {
  code: "unsupported-syntax",
  severity: "error",
  summary: "The file uses syntax that the host's version of Python does not have.",
  details: `The file compiles on some versions of Python, but not on the one that will load it, so none of its tools
reaches the model. That version is the host's own, unless \`--python-version\` names another. The commonest case is an
f-string that repeats its own quote inside \`{...}\`, which needs Python 3.12. Only the first such place is reported.`,
  example: { source: 'port = {"name": "Oslo"}\ntitle = f"Tides of {port["name"]}"\n' },
  needsValidSyntax: true,
  check({ file: { module, pythonVersion, tools }, isCheck, report }) {
    const error = isCheck ? firstUnsupportedSyntax(module, pythonVersion) : undefined;
    if (error) report({ ...explainSyntaxError(module.file, error), stops: tools });
  },
};
