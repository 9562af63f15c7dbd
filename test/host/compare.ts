// The second promise: `tools` gives no tool but the host's, and after a clean `check` it gives them all.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { LOAD_ERRORS } from "../support/agreement.ts";
import { filesOf } from "./folders.ts";

const textsOf = (tools) => tools.map((tool) => JSON.stringify(tool));

/** `served` is what the host did in one environment, and `diagnostics` are those of all the folder's files. */
function disagreementsWithHost(served, given, diagnostics, isClean) {
  const [ours, theirs] = [textsOf(given), textsOf(served.tools)];
  // The one exception: a pasted snippet that never imports its base still gives its tool.
  if (diagnostics.some(({ code }) => code === "base-not-imported")) return [];
  const wrong = ours.filter((tool) => !theirs.includes(tool));
  if (wrong.length > 0) return [`wrong tool ${wrong[0]}, where the host sends [${theirs}]`];
  if (!isClean) return [];
  const [refusal] = served.refusals;
  if (refusal) return [`clean, but the host refuses ${JSON.stringify(refusal)}`];
  return String(ours) === String(theirs) ? [] : [`different list [${ours}], where the host sends [${theirs}]`];
}

/**
 * Code that is not followed is assumed to return. Where it raises instead, `check` has already reported that code as
 * unknown, but the host also loses the agents after it, which `tools` may give.
 */
function breaksAssumption({ tools, refusals }, given, diagnostics) {
  const sent = new Set(tools.map((tool) => tool?.function?.name));
  return (
    diagnostics.some(({ code }) => code === "unsupported-expression") &&
    refusals.some(({ reason }) => /^\w+Error\(/.test(reason)) &&
    given.some((tool) => !sent.has(tool.function.name))
  );
}

function falseLoadErrors(runs, [first, ...later]) {
  if (runs.some(({ refusals }) => refusals.length > 0)) return [];
  // A cycle of imports that fails for a file alone may work once an earlier file has entered it elsewhere.
  const ofLater = later.flatMap((report) => report.diagnostics).filter(({ code }) => code !== "import-failure");
  return [...(first?.diagnostics ?? []), ...ofLater]
    .filter(({ code, severity }) => LOAD_ERRORS.includes(code) && severity === "error")
    .map(({ code, message }) => `false ${code}: ${message}`);
}

/** Runs `check` and `tools`, each once for all the folders. */
function runCommand(command, projects, pythonVersion) {
  const root = mkdtempSync(join(tmpdir(), "agentmeta-folders-"));
  const folders = projects.map((_, index) => `${index}/agents`);
  // A search passes over tests, but the host loads them.
  const tests = projects.flatMap((files, index) =>
    Object.keys(files).flatMap((path) => (path.startsWith("agents/test_") ? `${index}/${path}` : [])),
  );
  const run = (...words) => {
    const all = [command, ...words, "--python-version", pythonVersion, "--jobs", "1", ...folders];
    const { status, stdout, stderr } = spawnSync(process.execPath, all, {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (status !== 0 && status !== 1) throw new Error(stderr.slice(-2000));
    return JSON.parse(stdout);
  };
  try {
    projects.forEach((files, index) => {
      mkdirSync(join(root, `${index}/agents`), { recursive: true });
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, `${index}/${path}`)), { recursive: true });
        writeFileSync(join(root, `${index}/${path}`), text);
      }
    });
    return { reports: run("check", "--format", "json", ...tests), tools: run("tools") };
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** Counts the host's tools and those of them that `tools` gives, and the folders whose `check` is clean. */
export function compareFolders(command, cpython, folders) {
  const projects = folders.map((folder, index) => filesOf(folder.replaceAll("_ID", `_ID${index}_`)));
  const { reports, tools } = runCommand(command, projects, cpython.options.pythonVersion);
  const indexOf = (tool) => /_ID(\d+)_/.exec(JSON.stringify(tool))?.[1];
  const tally = { sent: 0, given: 0, clean: 0, assumed: 0, wrong: [] };

  const served = cpython.serve(projects);
  const allSent = new Set(served.flat().flatMap((each) => textsOf(each.tools)));
  const strays = textsOf(tools.filter((tool) => indexOf(tool) === undefined)).filter((tool) => !allSent.has(tool));
  tally.wrong.push(...strays.map((tool) => ({ folder: "", message: `stray tool ${tool}` })));

  served.forEach((all, index) => {
    // The real host would install a missing package, and a tool without the mark was judged above.
    const runs = all
      .filter(({ refusals }) => !refusals.some(({ reason }) => /No module named '\w+'/.test(reason)))
      .map((each) => ({ ...each, tools: each.tools.filter((tool) => indexOf(tool) !== undefined) }));
    if (runs.length === 0) return;
    const given = tools.filter((tool) => indexOf(tool) === String(index));
    // A folder's other files are checked too, but the host does not load them.
    const loaded = reports.filter(({ file }) => new RegExp(`^${index}/agents/[^/]+_agent\\.py$`).test(file));
    const diagnostics = loaded.flatMap((report) => report.diagnostics);
    const isClean = diagnostics.every(({ severity }) => severity === "info");
    const [message] = [
      ...runs.flatMap((each) => disagreementsWithHost(each, given, diagnostics, isClean)),
      ...falseLoadErrors(runs, loaded),
    ];
    if (message && runs.some((each) => breaksAssumption(each, given, diagnostics))) tally.assumed++;
    // An agent that keeps the base's name has no mark, and may have lost that name to another folder.
    else if (message?.startsWith("different") && folders.length > 1)
      tally.wrong.push(...compareFolders(command, cpython, [folders[index]]).wrong);
    else if (message) tally.wrong.push({ folder: folders[index], message });
    tally.sent += runs[0].tools.length;
    tally.given += given.length;
    if (isClean) tally.clean++;
  });
  return tally;
}
