// Evaluates the modules of CPython's standard library, and compares their constants with the imported modules'.
import { disagreementOf, LOAD_ERRORS } from "../../support/agreement.ts";

const isJson = (value) => !JSON.stringify(value).includes('"$notJson"');

/** The names in capitals that the module's own text assigns, and that hold JSON once it is imported. */
function constantNames({ source, variables }) {
  const assigned = new Set([...source.matchAll(/^(_*[A-Z][A-Z\d_]*) *(?::[^=\n]+)?=/gm)].map(([, name]) => name));
  return [...assigned].filter((name) => name in variables && isJson(variables[name]));
}

/** The diagnostics of the source with a manifest appended. They say why a part of it is unknown, or why loading fails. */
const diagnosticsWith = (analyzer, source, manifest, options) =>
  analyzer.extract(`${source}\n__manifest__ = ${manifest}\n`, options).diagnostics;

export function reasonUnread(analyzer, { source, options, constant }) {
  const diagnostics = diagnosticsWith(analyzer, source, `{"value": ${constant}}`, options);
  const { message, range } = diagnostics.find(({ code }) => code === "unsupported-expression") ?? diagnostics[0] ?? {};
  return message ? `line ${range.start.line + 1}: ${message}` : "it is known only when it is a manifest";
}

export function compareStandardLibrary(analyzer, cpython) {
  const tally = { modules: 0, read: 0, unread: [] as any[], wrong: [] as string[], refused: [] as string[] };
  const names = cpython.standardModules();
  cpython.importModules(names).forEach((module, index) => {
    if (!module) return;
    const name = names[index];
    const filename = `${name.replaceAll(".", "/")}${module.isPackage ? "/__init__" : ""}.py`;
    const options = { ...cpython.options, filename };
    tally.modules++;

    const { constants } = analyzer.describe(module.source, options);
    for (const [constant, reading] of Object.entries(constants)) {
      tally.wrong.push(...disagreementOf(`${name}.${constant}`, reading, module.variables[constant]));
    }
    for (const constant of constantNames(module)) {
      if (constants[constant]?.complete) tally.read++;
      else tally.unread.push({ name, constant, source: module.source, options });
    }
    for (const { code, message, range } of diagnosticsWith(analyzer, module.source, "{}", options)) {
      if (!LOAD_ERRORS.includes(code)) continue;
      tally.refused.push(`${name}, line ${range.start.line + 1}: ${message}`);
    }
  });
  return { ...tally, shareRead: tally.read / (tally.read + tally.unread.length) };
}
