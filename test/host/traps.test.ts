// Each trap in traps.txt is a folder. `AGENT(value)` stands for an agent whose schema holds that value.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND } from "../support/command.ts";
import { startCPython } from "../support/cpython.ts";
import { compareFolders } from "./compare.ts";

const agentWith = (value, offset) => `from basic_agent import BasicAgent
class Agent(BasicAgent):
    name = "Agent${offset}_ID"
    metadata = {"description": "d", "parameters": {"type": "object", "properties": {"a": {"const": ${value}}}}}`;

const traps = readFileSync("test/host/traps.txt", "utf8")
  .replaceAll(/^AGENT\((.*)\)$/gm, (_line, value, offset) => agentWith(value, offset))
  .split(/^(?=# --- )/m);

const { wrong, sent } = compareFolders(COMMAND, await startCPython(), traps);

test.each(traps.map((trap) => [trap.slice("# --- ".length, trap.indexOf("\n")), trap]))("%s", (_title, trap) => {
  expect(wrong.filter(({ folder }) => folder === trap).map(({ message }) => message)).toEqual([]);
});

test("the host has tools to send", () => {
  expect(sent).toBeGreaterThanOrEqual(traps.length);
});
