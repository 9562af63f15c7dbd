// The quick run. scripts/folders.ts does the same with many more folders, on the host's own Python.
import { expect, test } from "vitest";
import { COMMAND } from "../support/command.ts";
import { startCPython } from "../support/cpython.ts";
import { sample } from "../support/templates.ts";
import { compareFolders } from "./compare.ts";
import { FOLDERS } from "./folders.ts";

const COUNT = 250;

test("generated folders give the tools that the host sends", async () => {
  const { sent, given, clean, wrong } = compareFolders(COMMAND, await startCPython(), await sample(FOLDERS, COUNT, 7));
  expect(wrong).toEqual([]);
  // The floors keep a command that refuses everything from passing.
  expect(given / sent).toBeGreaterThan(0.6);
  expect(clean / COUNT).toBeGreaterThan(0.15);
});
