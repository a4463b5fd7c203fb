import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderWith } from "./folder.ts";

/** A git repository with a commit for each set of files, tagged `v1`, `v2`, ... `null` removes a file. */
export function repositoryWith(...commits) {
  const folder = folderWith();
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: folder,
      env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      if (content === null) rmSync(join(folder, name));
      else writeFileSync(join(folder, name), content);
    }
  };
  let count = 0;
  const commit = (files) => {
    write(files);
    git("add", "--all", "--force");
    git("commit", "--allow-empty", "--message", `Commit ${++count}`);
    git("tag", "--annotate", "--message", "A tag", `v${count}`);
  };
  git("init", "--initial-branch=main");
  for (const files of commits) commit(files);
  return { folder, git, write, commit };
}
