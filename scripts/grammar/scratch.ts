// A scratch copy of a grammar's package. It is a git repository whose one commit is the package as published,
// and whose index is the state that the patch file holds.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fromRoot } from "../build/root.ts";

const notSources = ["node_modules", "prebuilds", "bindings", "parser.c", "grammar.json", "node-types.json"];
const ignored = [...notSources, "tree_sitter", "*.wasm", "*.o", "*.so"];

/** It lies under node_modules so that a grammar which extends another can import it. */
export function scratchFolder(packageName: string): string {
  return fromRoot("node_modules", ".cache", "grammars", packageName);
}

function git(scratch: string, ...args: string[]): string {
  // The user's own settings could change the patch's format.
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", ["--git-dir=.git", ...args], { cwd: scratch, env, encoding: "utf8", maxBuffer: 1 << 26 });
}

export function copyPackage(published: string, scratch: string): void {
  cpSync(published, scratch, { recursive: true, filter: (path) => !notSources.includes(basename(path)) });
  const ownPackages = join(published, "node_modules");
  if (existsSync(ownPackages)) symlinkSync(ownPackages, join(scratch, "node_modules"));
}

/** Makes the scratch folder anew: the source that `copySource` puts there, with the patch applied if there is one. */
export function checkOut(scratch: string, copySource: () => void, patch: string): void {
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  copySource();

  git(scratch, "init", "--quiet");
  mkdirSync(join(scratch, ".git", "info"), { recursive: true });
  writeFileSync(join(scratch, ".git", "info", "exclude"), ignored.join("\n"));
  git(scratch, "add", "--all");
  git(scratch, "-c", "user.name=loraxd", "-c", "user.email=", "commit", "--quiet", "--message", "As published");
  if (existsSync(patch)) git(scratch, "apply", "--index", "--whitespace=nowarn", patch);
}

export function unsavedEdits(scratch: string): boolean {
  return existsSync(scratch) && git(scratch, "ls-files", "--modified", "--others", "--exclude-standard") !== "";
}

export function savePatch(scratch: string, patch: string): void {
  git(scratch, "add", "--all");
  const changes = git(scratch, "diff", "--cached", "--patience");
  if (changes === "") rmSync(patch, { force: true });
  else writeFileSync(patch, changes);
}
