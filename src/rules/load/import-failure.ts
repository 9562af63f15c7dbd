import { BASE_NAME } from "../../agent/hosts.ts";
import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import { failuresOf, toolsStoppedBy } from "../failures.ts";
import type { Rule } from "../rule.ts";

export const importFailure: Rule = {
  code: "import-failure",
  severity: "error",
  summary: "An import is certain to fail on the host.",
  details: `The host loads an agent's file by its path, so a relative import fails. It supplies \`basic_agent\`,
\`agents.basic_agent\` and \`openrappter.agents.basic_agent\`, which hold \`BasicAgent\` alone. The other files of the
folder are reached as \`name\` or \`agents.name\`, and must exist, compile, and have what is asked of them. Files
are looked for only where they can be read: by the command, in an editor, or through the library's \`readFile\`.`,
  example: { source: agentWith().replace("agents.basic_agent", ".basic_agent") },
  check({ file, report }) {
    for (const failure of failuresOf(file, "import")) {
      const { message, at, source } = failure;
      const related = source && [{ message: "The error is here.", at: source }];
      report({ message, at, related, stops: toolsStoppedBy(file, failure) });
    }
    if (!file.surroundings.files) return;
    for (const { module, members, at } of file.packageImports) {
      if (!members.includes(BASE_NAME) || file.agents.length === 0) continue;
      const message = `${quote(module)} is not the host's, and no file of the project. Import \`BasicAgent\` from \`agents.basic_agent\`.`;
      report({ message, at, stops: file.agents.map(({ tool }) => tool) });
    }
  },
};
