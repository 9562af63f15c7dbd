// The benchmark shows what these files cost. Here they must give the right answer, within a small heap.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { HOSTILE } from "./support/hostile.js";

test.each(Object.entries(HOSTILE))("%s", (name, [, { code, value }]) => {
  const output = execFileSync(process.execPath, ["--max-old-space-size=512", "test/support/check-hostile.js", name], {
    encoding: "utf8",
  });
  const { codes, probe, next } = JSON.parse(output);
  expect(code ? codes : [probe]).toContainEqual(code ?? value);
  expect(next).toBe("Tides");
});
