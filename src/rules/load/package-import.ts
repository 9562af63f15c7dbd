import { BASE_NAME } from "../../agent/hosts.ts";
import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const packageImport: Rule = {
  code: "package-import",
  severity: "info",
  summary: "The agent needs a package that does not come with the host.",
  details: `When an import outside a \`try\` finds no module, the brainstem runs pip with the module's first name. A
misspelt import, or one of a file that was not copied along, therefore installs a stranger's package.`,
  example: { source: `import numpy\n${agentWith()}` },
  check({ file, report }) {
    if (file.agents.length === 0) return;
    const seen = new Set<string>();
    for (const { module, members, at } of file.packageImports) {
      const name = module.split(".", 1)[0]!;
      if (seen.has(name) || members.includes(BASE_NAME) || name in file.surroundings.host.imports.packages) continue;
      seen.add(name);
      const outcome = file.surroundings.host.installsPackages
        ? "the host will install it with pip"
        : "it must be installed first";
      report({ message: `${quote(name)} is not in the standard library or beside this file, so ${outcome}.`, at });
    }
  },
};
