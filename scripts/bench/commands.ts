import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { COMMAND } from "../../test/support/command.ts";
import { PARSE_ALL, PYTHONS, READ_FILES, RUFF_CHECK, versionOf } from "./peers.ts";
import { against, duration, median, printTable, repeat, timeOf } from "./table.ts";

const COMMANDS = ["extract --jobs 1", "extract", "tools", "check"];

function timeProcess(program, words, options = {}) {
  return timeOf(() => {
    const { status } = spawnSync(program, words, { ...options, stdio: ["pipe", "ignore", "ignore"] });
    if (status !== 0 && status !== 1) throw new Error(`${program} ${words[1]} exited with ${status}`);
  });
}

const timeCommand = (command, path, options = {}) =>
  timeProcess(process.execPath, [resolve(COMMAND), ...command.split(" "), path], options);

/** The programs take turns, so that a busy moment on the machine is shared. */
function mediansOf(count, timeEach) {
  const rounds = repeat(count, timeEach);
  return rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
}

export function measure(inputs) {
  const rows = Object.values(inputs).map(({ title, path, files }) => {
    const [bare, ...times] = mediansOf(files.length === 1 ? 11 : files === inputs.tenfold.files ? 1 : 5, () => [
      timeProcess(process.execPath, ["-e", "0"]),
      ...PYTHONS.map((python) =>
        timeProcess(python, ["-c", `${PARSE_ALL}\nparse_all(${READ_FILES})`], { input: files.join("\n") }),
      ),
      timeProcess("ruff", [...RUFF_CHECK, path]),
      ...COMMANDS.map((command) => timeCommand(command, path)),
    ]);
    const ours = times.splice(-COMMANDS.length);
    return [title, ...[bare, ...times].map(duration), ...ours.map((time) => against(times[0], time))];
  });
  const quoted = (command) => `\`${command}\``;
  printTable(
    "Whole processes",
    ["Input", "`node -e 0`", ...PYTHONS.map(versionOf), "ruff", ...COMMANDS.map(quoted)],
    rows,
  );
  measureSince(inputs);
}

function measureSince({ registry, typical }) {
  const cwd = mkdtempSync(join(tmpdir(), "agentmeta-bench-"));
  cpSync(registry.path, cwd, { recursive: true });
  const git = (words) => execFileSync("git", words.split(" "), { cwd, stdio: "ignore" });
  git("init");
  git("add .");
  git("-c user.name=bench -c user.email=bench@example.invalid commit --allow-empty --message=registry");
  appendFileSync(join(cwd, relative(registry.path, typical.path)), "\n# changed\n");
  const commands = ["extract", "check --since HEAD"];
  const times = mediansOf(7, () => commands.map((command) => timeCommand(command, ".", { cwd })));
  printTable("The registry in git, with one file changed", commands, [times.map(duration)]);
  rmSync(cwd, { recursive: true });
}
