import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { agentmeta } from "./command.ts";
import { folderWith } from "./fixtures.ts";

/** A git repository with one commit on `main`, which has these files. */
export function repositoryWith(files) {
  const cwd = folderWith(files);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...words) => execFileSync("git", [...identity, ...words], { cwd, encoding: "utf8", stdio: "pipe" });
  const commit = () => {
    git("add", "--all");
    git("commit", "--message", "Change");
  };
  git("init", "--initial-branch", "main");
  commit();
  return {
    cwd,
    git,
    commit,
    run: (...words) => agentmeta(words, { cwd }),
    /** Null removes a file. */
    write: (changes: Record<string, string | null>) => {
      for (const [path, text] of Object.entries(changes)) {
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        if (text === null) rmSync(join(cwd, path));
        else writeFileSync(join(cwd, path), text);
      }
    },
  };
}
