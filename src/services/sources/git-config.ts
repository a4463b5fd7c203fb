// The few of git's settings that decide what it ignores. They are read here because git may not be installed.
import { dirname, join, resolve } from "node:path";
import picomatch from "picomatch";
import { builtins } from "../../host/builtins.ts";

/** Gives a file's text, or nothing if there is none. */
export type ReadText = (path: string) => string | undefined;

export interface Repository {
  /** The ignore files that are no part of its work tree, the one with the last word first. */
  excludeFiles: string[];
  ignoreCase: boolean;
}

const maxIncludeDepth = 10;

/** The repository whose work tree begins at `top`. In a submodule or a linked work tree, `.git` only points to it. */
export function readRepository(top: string, dotGitIsFile: boolean, read: ReadText): Repository {
  const { env } = process;
  const dotGit = join(top, ".git");
  const pointer = dotGitIsFile ? /^gitdir: (.+)/.exec(read(dotGit) ?? "")?.[1] : undefined;
  const own = pointer ? resolve(top, pointer) : dotGit;
  const common = resolve(own, (pointer && read(join(own, "commondir"))?.trim()) || ".");
  const userFolder = join(env.XDG_CONFIG_HOME || join(home(), ".config"), "git");
  const files = [
    ...(env.GIT_CONFIG_NOSYSTEM ? [] : [env.GIT_CONFIG_SYSTEM ?? "/etc/gitconfig"]),
    ...(env.GIT_CONFIG_GLOBAL ? [env.GIT_CONFIG_GLOBAL] : [join(userFolder, "config"), join(home(), ".gitconfig")]),
    join(common, "config"),
  ];
  const core = new Map(files.flatMap((file) => coreSettings(file, own, read, 0)));
  const userFile = core.get("excludesfile") ?? join(userFolder, "ignore");
  return {
    excludeFiles: [join(common, "info", "exclude"), ...(userFile ? [resolve(top, expand(userFile))] : [])],
    ignoreCase: /^(?:true|yes|on|1)$/i.test(core.get("ignorecase") ?? ""),
  };
}

function home(): string {
  return process.env.HOME || builtins.os.homedir();
}

function expand(path: string): string {
  return path.replace(/^~(?=\/)/, home);
}

const sectionOrSetting = /^[ \t]*(?:\[([\w.-]+)(?:[ \t]+"(.*?)")?\][ \t]*)?(?:([a-z][\w-]*)[ \t]*(?:=(.*))?)?/gim;

/** The settings of a file's `[core]` section and of the files that it includes, in order. */
function coreSettings(file: string, gitFolder: string, read: ReadText, depth: number): [string, string][] {
  const settings: [string, string][] = [];
  let section = "";
  for (const [, name, condition, written, raw = "true"] of (read(file) ?? "").matchAll(sectionOrSetting)) {
    if (name) section = name.toLowerCase();
    if (name && section === "includeif" && applies(condition ?? "", gitFolder, file)) section = "include";
    const key = written?.toLowerCase();
    if (key && section === "core") settings.push([key, unquoted(raw)]);
    if (key === "path" && section === "include" && depth < maxIncludeDepth) {
      settings.push(...coreSettings(resolve(dirname(file), expand(unquoted(raw))), gitFolder, read, depth + 1));
    }
  }
  return settings;
}

function unquoted(raw: string): string {
  const [beforeComment = ""] = /^(?:"(?:\\.|[^"\\])*"|\\.|[^#;"\\])*/.exec(raw) ?? [];
  return beforeComment.trim().replace(/\\(.)|"/g, "$1");
}

/** Only a condition on the repository's place can hold here. */
function applies(condition: string, gitFolder: string, file: string): boolean {
  const [, anyCase, written] = /^gitdir(\/i)?:(.+)/.exec(condition) ?? [];
  if (!written) return false;
  const placed = expand(written)
    .replace(/^\.(?=\/)/, () => dirname(file))
    .replaceAll("\\", "/");
  const glob = (/^(?:\/|\w:)/.test(placed) ? placed : `**/${placed}`).replace(/\/$/, "/**");
  return picomatch.isMatch(gitFolder.replaceAll("\\", "/"), glob, { dot: true, nocase: anyCase !== undefined });
}
