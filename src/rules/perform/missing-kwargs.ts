import { performOf } from "../../agent/discover.ts";
import { quote } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { offeredBy } from "./contract.ts";

export const missingKwargs: Rule = {
  code: "missing-kwargs",
  severity: "warning",
  summary: "`perform` does not take `**kwargs`.",
  details: `\`perform\` gets the model's arguments as keywords. Some hosts add their own, such as \`user_guid\`, and
models add stray ones. Without \`**kwargs\`, such a call raises a \`TypeError\`.`,
  example: { source: agentWith({ perform: "def perform(self, port):\n        return port" }) },
  check({ file, report }) {
    for (const agent of file.agents) {
      const perform = performOf(agent);
      if (!perform || perform.parameters.some(({ role }) => role === "**")) continue;
      const refused = [...(offeredBy(agent) ?? [])].filter(
        (name) => !perform.parameters.some((each) => each.name === name),
      );
      const which =
        refused.length > 0
          ? `${listed(refused.slice(0, 3).map(quote), "or")}, which the schema offers`
          : "a keyword that a host adds";
      const last = perform.parameters.at(-1);
      const end = (last?.fallback ?? last)?.end;
      // An annotation or a parenthesis may stand between the parameter and the end of the list.
      const canAppend = end !== undefined && /^\)\s*(?::|->)/.test(file.module.text.slice(end, end + 20));
      const fix = canAppend
        ? { title: "Add **kwargs", safe: false, edits: [{ at: { start: end, end }, text: ", **kwargs" }] }
        : undefined;
      report({ message: `\`perform\` raises if it is given ${which}. Add \`**kwargs\`.`, at: perform.target, fix });
    }
  },
};
