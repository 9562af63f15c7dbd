import { member } from "../../tool/json-node.ts";
import type { Rule } from "../rule.ts";
import { checkFields } from "./fields.ts";

export const invalidSwarm: Rule = {
  code: "invalid-swarm",
  severity: "warning",
  summary: "A field of `__swarm__` is missing or wrong.",
  details:
    "It needs `schema`, `id`, `display_name`, `summary`, `category`, `publisher`, and `produced_by` with a `method`.",
  example: { source: '__swarm__ = {"schema": "rapp-swarm/1.0", "id": "tides"}\n' },
  check: (context) =>
    checkFields(context, "__swarm__", context.file.blocks.__swarm__, {
      schema: { oneOf: ["rapp-swarm/1.0"] },
      id: {},
      display_name: {},
      summary: {},
      category: {},
      publisher: {},
      produced_by: { must: ["a dict with a `method`", (json) => member(json, "method") !== undefined] },
    }),
};
