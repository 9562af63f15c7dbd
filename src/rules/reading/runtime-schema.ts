import { quote } from "../../text/diagnostic.ts";
import { isText } from "../../tool/json-node.ts";
import type { Rule } from "../rule.ts";

export const runtimeSchema: Rule = {
  code: "runtime-schema",
  severity: "info",
  summary: "A library makes this tool's schema when the program runs.",
  details: `What \`Model.model_json_schema()\` gives, or a decorator such as \`@mcp.tool\`, \`@tool\` or \`@function_tool\`,
depends on the version of the library that is installed. Such a tool is listed, with its name if that is certain, but
its schema is not checked and \`tools\` leaves it out.`,
  example: { source: "from server import mcp\n\n@mcp.tool\ndef tides(port: str): ...\n" },
  check({ file, report }) {
    for (const { tool, madeAtRunTime: at } of file.written) {
      const subject = isText(tool.name) ? quote(tool.name.value) : "this tool";
      if (at)
        report({
          message: `A library makes the schema of ${subject} when the program runs, so it is not checked.`,
          at,
          stops: [tool],
        });
    }
  },
};
