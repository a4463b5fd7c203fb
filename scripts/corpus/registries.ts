// Each of these downloads one package into an empty folder, unpacks it without running any of its scripts,
// and returns the folder that holds its files.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cachePath, makeOnce } from "./cache.ts";
import { outputOf } from "./output-of.ts";

function downloaded(folder: string, pattern: RegExp): string {
  const name = readdirSync(folder, { recursive: true, encoding: "utf8" }).find((path) => pattern.test(path));
  if (!name) throw new Error(`The download left no file like ${pattern} in ${folder}`);
  return join(folder, name);
}

/** Unpacks an archive beside itself, and gives its one top folder if it has one. */
function untar(archive: string): string {
  const folder = join(dirname(archive), "files");
  mkdirSync(folder);
  outputOf("tar", ["-xf", archive, "--no-same-owner", "-C", folder]);
  const [first, second] = readdirSync(folder, { withFileTypes: true });
  return first?.isDirectory() && !second ? join(folder, first.name) : folder;
}

function npm(name: string, version: string, cwd: string): string {
  outputOf("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd, `${name}@${version}`], { cwd });
  return untar(downloaded(cwd, /\.tgz$/));
}

/** The mirror that this machine takes Debian's main archive from. */
function debianMirror(): string {
  const mirrors = outputOf("apt-get", ["indextargets", "--no-release-info", "--format=$(REPO_URI)"]).split("\n");
  const mirror = mirrors.find((uri) => uri.endsWith("/debian/"));
  if (!mirror) throw new Error("Debian's corpora need a Debian mirror among apt's sources");
  return mirror;
}

/** Options that point apt at our own index of a Debian release, so that it needs no root and changes nothing else. */
export function aptOptions(release = "bookworm", home = cachePath("apt")): string[] {
  const optionsFor = (folder: string): string[] => [
    "-qq",
    `-oDir::Etc::SourceList=${join(folder, "sources.list")}`,
    "-oDir::Etc::SourceParts=-",
    `-oDir::State::Lists=${join(folder, "lists")}`,
    `-oDir::Cache=${folder}`,
  ];
  const index = makeOnce(home, (folder) => {
    const archive = `[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${debianMirror()}`;
    writeFileSync(join(folder, "sources.list"), `deb ${archive} ${release} main\ndeb-src ${archive} ${release} main\n`);
    mkdirSync(join(folder, "lists", "partial"), { recursive: true });
    outputOf("apt-get", [...optionsFor(folder), "update", "--error-on=any"]);
    return folder;
  });
  return optionsFor(index);
}

function debian(name: string, version: string, cwd: string): string {
  outputOf("apt-get", [...aptOptions(), "download", `${name}=${version}`], { cwd });
  outputOf("dpkg-deb", ["--extract", downloaded(cwd, /\.deb$/), "files"], { cwd });
  return join(cwd, "files");
}

/** The upstream project's own archive, without Debian's patches. */
function debianSource(name: string, version: string, cwd: string): string {
  const flags = ["--download-only", "--only-source", "--tar-only"];
  outputOf("apt-get", [...aptOptions(), "source", ...flags, `${name}=${version}`], { cwd });
  return untar(downloaded(cwd, /(?<!\.orig-[\w-]+)\.tar\.(?:gz|xz|bz2)$/));
}

function conda(name: string, version: string, cwd: string, ...otherFlags: string[]): string {
  const packages = join(cwd, "packages");
  const flags = ["-y", "-q", "--no-deps", "--download-only", "--override-channels", "-c", "conda-forge"];
  const env = { ...process.env, CONDA_PKGS_DIRS: packages };
  outputOf("micromamba", ["create", ...flags, ...otherFlags, "-p", join(cwd, "env"), `${name}==${version}`], {
    cwd,
    env,
  });
  return dirname(dirname(downloaded(packages, /repodata_record\.json$/)));
}

function condaForWindows(name: string, version: string, cwd: string): string {
  return conda(name, version, cwd, "--platform=win-64");
}

export const registries = { npm, debian, "debian-source": debianSource, conda, "conda-windows": condaForWindows };
