import { firstUnsupportedSyntax } from "../../syntax/validate/versions.ts";
import type { Rule } from "../rule.ts";
import { explainSyntaxError } from "./syntax-error.ts";

export const unsupportedSyntax: Rule = {
  code: "unsupported-syntax",
  severity: "error",
  summary: "The file uses syntax that the host's version of Python does not have.",
  details: `The file compiles on some versions of Python, but not on the one that will load it, so none of its tools
reaches the model. That version is the host's own, unless \`--python-version\` names another. The commonest case is an
f-string that repeats its own quote inside \`{...}\`, which needs Python 3.12. Only the first such place is reported.
A file whose tools are written as data is held to a version only if one is stated.`,
  example: { source: 'port = {"name": "Oslo"}\ntitle = f"Tides of {port["name"]}"\n' },
  needsValidSyntax: true,
  check({ file: { module, pythonVersion, surroundings, agents, written, tools }, isCheck, report }) {
    // No host loads a file of written tools, so its project's version is not known unless it is stated.
    const isVersionKnown = surroundings.isVersionStated || agents.length > 0 || written.length === 0;
    const error = isCheck && isVersionKnown ? firstUnsupportedSyntax(module, pythonVersion) : undefined;
    if (error) report({ ...explainSyntaxError(module.file, error), stops: tools });
  },
};
