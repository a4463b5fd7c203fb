// Finds the files whose bytes differ between two places, without parsing any.
import { basename, join, relative, resolve, sep } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { kindOf, readRegularFile, realPath } from "../../host/files.ts";
import type { Skipped } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { GapLog } from "../run/gap-log.ts";
import { type FileChoice, type FileList, type ListedFile, languageUnread, mayHaveLanguage } from "../run/list-files.ts";
import { Pacer } from "../run/pacer.ts";
import { type Git, hasBlobId, type TreeEntry } from "../sources/git.ts";
import { dependencyFolders } from "../sources/ignore-rules.ts";
import { languageMap, mapEntries } from "../sources/language-map.ts";
import { asPrefix, byName, exclusionTest, type Located, walk } from "../sources/walk.ts";
import type { Place, Scope } from "./scopes.ts";

/** A file on the disk, or in a commit. */
export interface FileVersion extends Located {
  blob?: TreeEntry & { git: Git };
}

/** It has the name of its newer version. */
export interface ChangedFile extends ListedFile {
  before?: FileVersion | undefined;
  after?: FileVersion | undefined;
}

/** By the way down from a place, with slashes. The way to a place that is a file is empty. */
type Versions = Map<string, FileVersion>;

export async function listChangedFiles(
  scopes: Scope[],
  choice: FileChoice,
  context: RunContext,
): Promise<Omit<FileList, "files"> & { files: ChangedFile[] }> {
  const wanted = [choice.language ?? []].flat().filter(Boolean);
  const only = wanted.length > 0 ? wanted.map((name) => findLanguage(name).id) : undefined;
  const isExcluded = exclusionTest(choice);
  const mapped = languageMap(mapEntries(context.services.settings, choice));
  const [gaps, pacer] = [new GapLog(), new Pacer(context.signal)];
  const files = new Map<string, ChangedFile>();
  for (const scope of scopes) {
    const [olds, news] = await listBoth(scope, choice, gaps, context);
    for (const way of new Set([...olds.keys(), ...news.keys()])) {
      if (pacer.due) await pacer.pause();
      const [before, after] = [olds.get(way), news.get(way)];
      const { file, path, blob } = (after ?? before) as FileVersion;
      if (files.has(path)) continue;
      const named = { file, language: mapped(file, way) };
      let reason: Skipped["reason"] | undefined;
      if (
        !choice.noIgnore &&
        way
          .split("/")
          .slice(0, -1)
          .some((name) => dependencyFolders.has(name))
      )
        reason = "ignored";
      else if (isExcluded(file, way || basename(file), false)) reason = "excluded";
      // The walk has told of these already.
      if (reason && way && !scope[1].commit) continue;
      if (before && after && areSame(before, after, context.services.settings.maxFileBytes)) continue;
      if (blob?.kind === "symlink" || before?.blob?.kind === "symlink") reason ??= "symlink";
      else if (blob?.kind === "submodule" || before?.blob?.kind === "submodule") reason ??= "ignored";
      else if (!mayHaveLanguage(named, only) && (way || languageUnread(named)))
        reason ??= languageUnread(named) ? "other language" : "unsupported";
      if (reason) gaps.skip(reason, file);
      else files.set(path, { ...named, path, before, after, isNamed: !way });
    }
  }
  return { files: [...files.values()].sort(byName), folders: [], only, gaps };
}

async function listBoth(
  scope: Scope,
  choice: FileChoice,
  gaps: GapLog,
  context: RunContext,
): Promise<[Versions, Versions]> {
  const [old, now] = scope;
  const failed = gaps.failures.length;
  const both: [Versions, Versions] = [
    await listVersions(old, choice, { failures: gaps.failures, skip: () => {} }, context),
    await listVersions(now, choice, gaps, context),
  ];
  if (both.every(({ size }) => size === 0) && !kindOf(old.path) && !kindOf(now.path))
    gaps.failures.push({ file: now.file, error: new LoraxError("FileNotFound", `File not found: ${now.file}`) });
  const unread = gaps.failures.slice(failed).map(({ file }) => asPrefix(file));
  for (const side of [0, 1] as const) {
    const [place, own, other, others] = [scope[side], both[side], scope[1 - side] as Place, both[1 - side] as Versions];
    if (place.commit) continue;
    const nested = [...others.values()].filter(({ blob }) => blob?.kind === "submodule").map(({ path }) => path + sep);
    if (!other.commit && other.path.startsWith(place.path + sep)) nested.push(other.path + sep);
    for (const [way, { path }] of own) if (nested.some((folder) => path.startsWith(folder))) own.delete(way);
    let unchecked: Set<string> | undefined;
    for (const [way, { blob }] of others) {
      if (own.has(way)) continue;
      const version = versionAt(place, way);
      const kind = kindOf(version.path);
      // Ignore rules do not hide a file that the other side has.
      if (kind === "file" && realPath(version.path) === version.path) own.set(way, version);
      else if ((blob && blob.kind !== "file") || unread.some((folder) => version.file.startsWith(folder)))
        others.delete(way);
      else if (other.commit && other.path === place.path) {
        const { git, folder } = other.commit;
        unchecked ??= new Set(
          (await git.listUnchecked(relative(folder, other.path) || ".")).map((name) => join(folder, name)),
        );
        if (unchecked.has(version.path)) others.delete(way);
      }
    }
  }
  return both;
}

async function listVersions(
  place: Place,
  { include, exclude, noIgnore }: FileChoice,
  gaps: Pick<GapLog, "failures" | "skip">,
  { signal }: RunContext,
): Promise<Versions> {
  const versions: Versions = new Map();
  if (place.commit) {
    const { id, git, folder } = place.commit;
    const start = relative(folder, resolve(place.path)).replaceAll(sep, "/");
    for (const entry of await git.list(id, start || ".")) {
      const way = entry.name.slice(start ? start.length + 1 : 0);
      // Git refuses to check out such a name, but a tree can hold it.
      if (!/(?:^|[\\/])\.\.(?:[\\/]|$)/.test(way))
        versions.set(way, { ...versionAt(place, way), blob: { ...entry, git } });
    }
  } else if (kindOf(place.path) === "file") versions.set("", place);
  else if (kindOf(place.path) === "folder") {
    const { files, failures, skips } = await walk(place, { include, exclude, noIgnore }, signal);
    for (const file of files) versions.set(file.path.slice(asPrefix(place.path).length).replaceAll(sep, "/"), file);
    for (const failure of failures) gaps.failures.push(failure);
    for (const { reason, file } of skips) gaps.skip(reason, file);
  }
  return versions;
}

function versionAt({ file, path }: Located, way: string): Located {
  const prefix = asPrefix(file);
  if (!way) return { file, path };
  return { file: prefix + (prefix.endsWith("/") ? way : way.replaceAll("/", sep)), path: join(path, way) };
}

/** A file that cannot be read counts as changed, so that the reason comes out when it is analysed. */
function areSame(a: FileVersion, b: FileVersion, maxBytes: number): boolean {
  if (a.blob && b.blob) return a.blob.id === b.blob.id;
  const bytesOf = ({ file, path }: FileVersion): Uint8Array => readRegularFile(path, file, maxBytes).bytes;
  const blob = a.blob ?? b.blob;
  try {
    return blob ? hasBlobId(bytesOf(a.blob ? b : a), blob) : Buffer.compare(bytesOf(a), bytesOf(b)) === 0;
  } catch {
    return false;
  }
}
