// Vitest's global set-up: one folder for all that the tests write, removed afterwards.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setUp() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "agentmeta-test-")));
  process.env.AGENTMETA_SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
