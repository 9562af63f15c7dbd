// Compares the constants that agentmeta reads in CPython's standard library with those of the imported modules.
// usage: node scripts/stdlib.ts [--python PATH] [--unread]     (after a build; Python 3.10 or newer)

import { parseArgs } from "node:util";
import { createAnalyzer } from "../dist/index.js";
import { compareStandardLibrary, reasonUnread } from "../test/evaluate/standard-library/compare.ts";
import { startCPython } from "../test/support/cpython.ts";

const { values: options } = parseArgs({ options: { python: { type: "string" }, unread: { type: "boolean" } } });
const analyzer = await createAnalyzer();
const cpython = await startCPython(options.python);
const { modules, read, unread, wrong, refused, shareRead } = compareStandardLibrary(analyzer, cpython);

for (const each of options.unread ? unread : []) {
  console.log(`unread: ${each.name}.${each.constant}, ${reasonUnread(analyzer, each)}`);
}
for (const each of wrong) console.log(`wrong: ${each}`);
for (const each of refused) console.log(`false failure: ${each}`);
console.log(
  `Python ${cpython.options.pythonVersion}, ${modules} modules: ${read} of ${read + unread.length} constants read`,
  `(${(100 * shareRead).toFixed(1)}%), ${wrong.length} wrong, ${refused.length} false failures`,
);
process.exitCode = wrong.length + refused.length > 0 ? 1 : 0;
