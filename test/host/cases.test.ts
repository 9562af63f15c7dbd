// The files and folders in fixtures/host, against what the brainstem was recorded to do with them.
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { agentmeta, jsonLines } from "../support/command.ts";
import { fixture } from "../support/fixtures.ts";

/** One agent file changes what another imported, so it is enough to give no wrong tool. */
const MAY_GIVE_UP = "shared_mutable/agents";

const printed = (...words) => JSON.parse(agentmeta(words, { cwd: "fixtures/host" }).stdout);

describe.each(jsonLines(fixture("host/sent.jsonl")))("$path", ({ path, tools, refusals }) => {
  test("`tools` gives the host's tools and no other", () => {
    const given = printed("tools", path);
    expect(tools).toEqual(expect.arrayContaining(given));
    expect(given.length === tools.length || path === MAY_GIVE_UP).toBe(true);
  });

  test("`check` explains each file that the host refuses, and calls no other a failure", () => {
    const reports = printed("check", path, "--format", "json").filter(({ file }) => file.endsWith("_agent.py"));
    const filesWith = (isMeant) =>
      reports.filter((each) => each.diagnostics.some(isMeant)).map(({ file }) => basename(file));
    const refused = refusals.map(({ file }) => file);
    expect(filesWith(({ severity }) => severity === "error")).toEqual(expect.arrayContaining(refused));
    expect(refused).toEqual(expect.arrayContaining(filesWith(({ code }) => code === "load-failure")));
  });
});
