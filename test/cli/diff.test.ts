import { describe, expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";
import { repositoryWith } from "../support/repository.ts";

const TIDES = agentWith();
const MOON = agentWith({ name: '"Moon"', description: '"Gives the phase."', properties: "" });
const UNREADABLE = `import os\n${agentWith({ name: '"Wind"', description: 'os.environ["HELP"]' })}`;

const diff = (before, after, ...words) =>
  agentmeta(["diff", "old.py", "new.py", ...words], { cwd: folderWith({ "old.py": before, "new.py": after }) });
const outline = ({ stdout }) => JSON.parse(stdout).map(({ file, tool, kind }) => `${file} ${tool} ${kind}`);

test.each([
  ["nothing", TIDES, `# Edited\n${TIDES}`, 0],
  ["a description", TIDES, agentWith({ description: '"Lists tides."' }), 0],
  ["a removed parameter", TIDES, agentWith({ properties: "" }), 1],
  ["an unknown value", UNREADABLE, UNREADABLE, 1],
  ["a file that is not text", TIDES, "\0", 1],
])("the exit status for %s", (_title, before, after, status) => {
  expect(diff(before, after).status).toBe(status);
});

test("the text has the worst first, and descriptions word by word", () => {
  const after = agentWith({
    description: '"Lists the high tides of a harbour."',
    properties: '"port": {"type": "integer"}',
  });
  expect(diff(TIDES, after).stdout).toBe(`--> new.py: Tides
  breaking    \`port\` has \`type\` \`"integer"\` in place of \`"string"\`.
  compatible  The tool has a new description.
              | Lists the {+high +}tides of a [-port-]{+harbour+}.

Found 2 changes: 1 breaking, 1 compatible.
`);
});

describe("text from the file stays text", () => {
  const text = JSON.stringify(
    "`</code><img src=x> [a](https://b.c) @d #1 **e** _f_ ~~g~~ | $h$\n\n# i\n::error::\u001B[2J",
  );
  const after = agentWith({
    description: text,
    properties: `${text}: {"enum": [${text}]}, "port": {"enum": [${text}]}`,
  });

  test("in Markdown", () => {
    const { stdout } = diff(TIDES, after, "--format", "markdown");
    const withoutOurs = stdout
      .replaceAll(/^(?:#{2,3} |- \*\*\w+\*\*|  > )/gm, "")
      .replaceAll(/<\/?(?:code|ins|del|wbr)>|&#\d+;/g, "");
    expect(withoutOurs).toContain("img src=x");
    expect(withoutOurs).not.toMatch(/[`<>[\]@#*_~|$]|:\/\/|[^\P{Cc}\n]/u);
    expect(stdout.split("<code>").length).toBe(stdout.split("</code>").length);
  });

  test("on a terminal", () => {
    expect(diff(TIDES, after).stdout).not.toMatch(/^\s*::|[^\P{Cc}\n]/mu);
  });
});

test("in two folders, a moved tool is no change and an untouched file is passed over", () => {
  const cwd = folderWith({
    "old/a_agent.py": TIDES,
    "old/moon_agent.py": MOON,
    "old/wind_agent.py": UNREADABLE,
    "new/b_agent.py": TIDES,
    "new/wind_agent.py": UNREADABLE,
  });
  expect(outline(agentmeta(["diff", "old", "new", "--format", "json"], { cwd }))).toEqual([
    "new/moon_agent.py Moon tool-removed",
  ]);
});

describe("--since", () => {
  const files = {
    "agents/tides_agent.py": TIDES,
    "agents/sky/moon_agent.py": MOON,
    "agents/wind_agent.py": UNREADABLE,
  };

  test("finds changed, new and removed files", () => {
    const repository = repositoryWith(files);
    const since = (path) => outline(repository.run("diff", path, "--since", "HEAD", "--format", "json"));
    expect(since("agents")).toEqual([]);
    repository.git("rm", "-r", "agents/sky");
    repository.write({
      "agents/tides_agent.py": agentWith({ properties: "" }),
      "agents/sun_agent.py": agentWith({ name: '"Sun"' }),
    });
    const removal = "agents/sky/moon_agent.py Moon tool-removed";
    expect(since("agents")).toEqual([
      removal,
      "agents/sun_agent.py Sun tool-added",
      "agents/tides_agent.py Tides parameter-removed",
    ]);
    expect([since("agents/sky"), since("agents/sky/moon_agent.py")]).toEqual([[removal], [removal]]);
  });

  test("reads the old version's imports from the revision", () => {
    const importing = `from texts import HELP\n${agentWith({ description: "HELP" })}`;
    const repository = repositoryWith({ "agents/tides_agent.py": importing, "agents/texts.py": 'HELP = "Old."\n' });
    repository.write({ "agents/texts.py": 'HELP = "New."\n' });
    for (const path of ["agents", "agents/tides_agent.py"]) {
      const changes = JSON.parse(repository.run("diff", path, "--since", "HEAD", "--format", "json").stdout);
      expect(changes).toMatchObject([{ file: "agents/tides_agent.py", before: "Old.", after: "New." }]);
    }
  });

  test("a new agent with the name of an untouched one may replace it", () => {
    const repository = repositoryWith(files);
    repository.write({ "agents/a_agent.py": TIDES });
    const { status, stdout } = repository.run("diff", "agents", "--since", "HEAD");
    expect([status, stdout]).toEqual([1, expect.stringContaining("same name as one in `agents/tides_agent.py`")]);
  });

  test("leaves out a removed file that the settings exclude", () => {
    const repository = repositoryWith({ ...files, "agentmeta.toml": 'exclude = ["sky"]\n' });
    repository.git("rm", "-r", "agents/sky");
    expect(repository.run("diff", ".", "--since", "HEAD").stdout).toBe("Nothing has changed for the model.\n");
  });
});

test.each([
  [["a.py"], "needs an old and a new path"],
  [["a.py", "."], "two files or two folders"],
  [["a.py", "absent.py"], "absent.py: no such file"],
])("diff %j cannot run", (words, reason) => {
  const { status, stderr } = agentmeta(["diff", ...words], { cwd: folderWith({ "a.py": TIDES }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
