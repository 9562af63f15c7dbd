import { member } from "../../tool/json-node.ts";
import type { Rule } from "../rule.ts";
import { entryKindOf, startOf } from "./entry.ts";
import { checkFields, type Field } from "./fields.ts";

const SWARM_FIELDS: Record<string, Field> = {
  schema: { oneOf: ["rapp-swarm/1.0"] },
  id: {},
  display_name: {},
  summary: {},
  category: {},
  publisher: {},
  produced_by: { must: ["a dict with a `method`", (json) => member(json, "method") !== undefined] },
};

export const invalidSwarm: Rule = {
  code: "invalid-swarm",
  severity: "warning",
  summary: "A field of `__swarm__` is missing or wrong.",
  details:
    "A swarm is several agents in one file. Its block needs `schema`, `id`, `display_name`, `summary`, `category`, `publisher`, and `produced_by` with a `method`.",
  example: { source: '__swarm__ = {"schema": "rapp-swarm/1.0", "id": "tides"}\n' },
  check(context) {
    const { file, options, report } = context;
    const isExpected = options.registry && !file.module.syntaxError && entryKindOf(file, options) === "swarm";
    if (isExpected && !file.blocks.__swarm__)
      report({ message: "The registry needs a `__swarm__` in each file under `swarms/`.", at: startOf(file) });
    checkFields(context, "__swarm__", file.blocks.__swarm__, SWARM_FIELDS);
  },
};
