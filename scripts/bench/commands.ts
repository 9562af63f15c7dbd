import { spawnSync } from "node:child_process";
import { COMMAND } from "../../test/support/command.ts";
import { PARSE_ALL, PYTHON, READ_FILES } from "./peers.ts";
import { against, duration, median, printTable, repeat, timeOf } from "./table.ts";

const COMMANDS = ["extract --jobs 1", "extract", "tools", "check"];

function timeProcess(program, words, input) {
  return timeOf(() => {
    const { status } = spawnSync(program, words, { input, stdio: ["pipe", "ignore", "ignore"] });
    if (status !== 0 && status !== 1) throw new Error(`${program} ${words[1]} exited with ${status}`);
  });
}

export function measure(inputs) {
  const rows = Object.values(inputs).map(({ title, path, files }) => {
    // They take turns, so that a busy moment on the machine is shared.
    const rounds = repeat(files.length === 1 ? 11 : files === inputs.tenfold.files ? 1 : 5, () => [
      timeProcess(PYTHON, ["-c", `${PARSE_ALL}\nparse_all(${READ_FILES})`], files.join("\n")),
      ...COMMANDS.map((command) => timeProcess(process.execPath, [COMMAND, ...command.split(" "), path])),
    ]);
    const [python, ...ours] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
    return [title, duration(python), ...ours.map((time) => against(python, time))];
  });
  const bare = median(repeat(11, () => timeProcess(process.execPath, ["-e", "0"])));
  printTable(
    `Whole processes. \`node -e 0\` takes ${duration(bare)}`,
    ["Input", "`python3`", ...COMMANDS.map((command) => `\`${command}\``)],
    rows,
  );
}
