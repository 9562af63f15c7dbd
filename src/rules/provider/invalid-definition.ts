import { isText, type JsonNode } from "../../tool/json-node.ts";
import { writtenToolWith } from "../examples.ts";
import { mismatch } from "../helpers.ts";
import { hasStrayComma } from "../load/stray-comma.ts";
import type { Rule } from "../rule.ts";

const isNone = (json: JsonNode): boolean => json.kind === "scalar" && json.value === null;

export const invalidDefinition: Rule = {
  code: "invalid-definition",
  severity: "error",
  summary: "A tool that is written out as data has a part of the wrong kind.",
  details: `Every provider wants a string for the name, a string for the description, and a dict for the schema. The
last two may be \`None\`. In an agent, this is reported as \`invalid-name\` or \`invalid-metadata\`.`,
  example: { filename: "tools.py", source: writtenToolWith({ description: '["Lists the tides of a port."]' }) },
  check({ file, report }) {
    for (const tool of file.tools) {
      if (tool.isCheckedByLoader) continue;
      const expect = (
        subject: string,
        wanted: string,
        json: JsonNode | undefined,
        holds: (json: JsonNode) => boolean,
      ): void => {
        if (!json || json.kind === "unknown" || holds(json) || hasStrayComma(json)) return;
        report({ message: mismatch(subject, wanted, json), at: json.origin, stops: [tool] });
      };
      expect("The name", "a string", tool.name, isText);
      expect("The description", "a string", tool.description, (json) => isText(json) || isNone(json));
      expect("The schema", "a dict", tool.parameters, (json) => json.kind === "dict" || isNone(json));
    }
  },
};
