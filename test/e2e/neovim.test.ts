import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { COMMAND } from "../support/command.ts";
import { blocksIn } from "../support/docs.ts";
import { folderWith } from "../support/fixtures.ts";

const PRELUDE = `
vim.cmd.edit("tides_agent.py")
local agent = vim.api.nvim_get_current_buf()
local function errors() return vim.diagnostic.get(agent, { severity = vim.diagnostic.severity.ERROR }) end
local function await(what, holds) assert(vim.wait(60000, holds), what) end
await("no error came", function() return #errors() > 0 end)
`;

/** Runs a session in a new folder, with Neovim set up as the docs say. */
function runNeovim(files, session) {
  const cwd = folderWith({
    ...files,
    "init.lua": blocksIn("docs/editors.md", "lua")[0],
    "session.lua": PRELUDE + session,
  });
  symlinkSync(COMMAND, join(cwd, "agentmeta"));
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, XDG_STATE_HOME: cwd };
  const output = execFileSync(process.env.NVIM_PATH ?? "nvim", ["--headless", "-u", "init.lua", "-l", "session.lua"], {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
  return { cwd, output };
}

test("Neovim gets a diagnostic on the exact range and applies its fix", () => {
  // This is an error only if the docs' choice of provider reaches the server.
  const source = agentWith({ properties: '"days": {"description": "🌊 é", "type": "int"}' }).replaceAll("\n", "\r\n");
  const { cwd, output } = runNeovim(
    { "tides_agent.py": source },
    `local found = errors()[1]
io.write(found.code, " ", vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1])
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
await("the error stayed", function() return #vim.diagnostic.get(agent) == 0 end)
vim.cmd.write()`,
  );
  expect(output).toBe('unknown-type "int"');
  expect(readFileSync(join(cwd, "tides_agent.py"), "utf8")).toBe(source.replace('"int"', '"integer"'));
});

test("Neovim goes to a value in another file, where an unsaved edit mends the agent", () => {
  const { output } = runNeovim(
    {
      "tides_agent.py": `from kinds import KIND\n${agentWith({ properties: '"days": {"type": KIND}' })}`,
      "kinds.py": '# Types.\nKIND = "int"\n',
    },
    `vim.fn.search("KIND}")
vim.cmd.normal(vim.keycode("<C-]>"))
io.write(vim.fn.expand("%:t"), " ", vim.fn.line("."), ":", vim.fn.col("."))
vim.cmd.normal('ci"integer')
await("the error stayed", function() return #errors() == 0 end)`,
  );
  expect(output).toBe("kinds.py 2:8");
});
