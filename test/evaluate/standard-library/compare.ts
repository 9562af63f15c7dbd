// Evaluates the modules of CPython's standard library, and compares their constants with the imported modules'.
import { disagreementOf } from "../../support/agreement.ts";

const isJson = (value) => !JSON.stringify(value).includes('"$notJson"');

/** The names in capitals that the module's own text assigns, and that hold JSON once it is imported. */
function constantNames({ source, variables }) {
  const assigned = new Set([...source.matchAll(/^([A-Z][A-Z\d_]*) *(?::[^=\n]+)?=/gm)].map(([, name]) => name));
  return [...assigned].filter((name) => name in variables && isJson(variables[name]));
}

/** Reads one variable as a manifest, whose diagnostics say why a value is unknown. */
function readAsManifest(analyzer, source, names, options) {
  const manifest = `{${names.map((name) => `"${name}": ${name}`).join(", ")}}`;
  return analyzer.extract(`${source}\n__manifest__ = ${manifest}\n`, options);
}

function constantsOf(analyzer, module, options) {
  const names = constantNames(module);
  const { manifest } = readAsManifest(analyzer, module.source, names, options);
  const isKnown = (name) => manifest?.complete || manifest?.unresolved.every(({ path }) => (path[0] ?? name) !== name);
  const values = manifest?.value ?? manifest?.partial;
  return Object.fromEntries(names.filter(isKnown).map((name) => [name, { complete: true, value: values[name] }]));
}

export function reasonUnread(analyzer, { source, options, constant }) {
  const { diagnostics } = readAsManifest(analyzer, source, [constant], options);
  const { message, range } = diagnostics.find(({ code }) => code === "unsupported-expression") ?? diagnostics[0] ?? {};
  return message ? `line ${range.start.line + 1}: ${message}` : "it is known only when it is a manifest";
}

export function compareStandardLibrary(analyzer, cpython) {
  const tally = { modules: 0, read: 0, unread: [], wrong: [] as string[], refused: [] as string[] };
  const names = cpython.standardModules();
  cpython.importModules(names).forEach((module, index) => {
    if (!module) return;
    const name = names[index];
    const filename = `${name.replaceAll(".", "/")}${module.isPackage ? "/__init__" : ""}.py`;
    const options = { ...cpython.options, filename };
    tally.modules++;

    const constants = constantsOf(analyzer, module, options);
    for (const [constant, reading] of Object.entries(constants)) {
      tally.wrong.push(...disagreementOf(`${name}.${constant}`, reading, module.variables[constant]));
    }
    for (const constant of constantNames(module)) {
      if (constants[constant]?.complete) tally.read++;
      else tally.unread.push({ name, constant, source: module.source, options });
    }
    for (const { code, message, range } of readAsManifest(analyzer, module.source, [], options).diagnostics) {
      if (code !== "load-failure" && code !== "syntax-error") continue;
      tally.refused.push(`${name}, line ${range.start.line + 1}: ${message}`);
    }
  });
  return { ...tally, shareRead: tally.read / (tally.read + tally.unread.length) };
}
