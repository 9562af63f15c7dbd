import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { COMMAND } from "../support/command.ts";
import { blocksIn } from "../support/docs.ts";
import { folderWith } from "../support/fixtures.ts";

const SESSION = `
vim.cmd.edit("tides_agent.py")
local function errors() return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) end
assert(vim.wait(60000, function() return #errors() > 0 end), "no error came")
local found = errors()[1]
io.write(found.code, " ", vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1])
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == 0 end), "the error stayed")
vim.cmd.write()
`;

test("Neovim, set up as the docs say, gets a diagnostic on the exact range and applies its fix", () => {
  // This is an error only if the docs' choice of provider reaches the server.
  const source = agentWith({ properties: '"days": {"description": "🌊 é", "type": "int"}' }).replaceAll("\n", "\r\n");
  const cwd = folderWith({
    "init.lua": blocksIn("docs/editors.md", "lua")[0],
    "session.lua": SESSION,
    "tides_agent.py": source,
  });
  symlinkSync(COMMAND, join(cwd, "agentmeta"));
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, XDG_STATE_HOME: cwd };
  const output = execFileSync(process.env.NVIM_PATH ?? "nvim", ["--headless", "-u", "init.lua", "-l", "session.lua"], {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(output).toBe('unknown-type "int"');
  expect(readFileSync(join(cwd, "tides_agent.py"), "utf8")).toBe(source.replace('"int"', '"integer"'));
});
