import { basename, sep } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { contentDecides, findLanguage, languageOfName, withHosts } from "../../core/language/detect.ts";
import { isFolder, realPath } from "../../host/files.ts";
import type { Kept } from "../index/memory.ts";
import { languageMap, type Mapping, mapEntries } from "../sources/language-map.ts";
import type { Target } from "../sources/load-source.ts";
import { asPrefix, byName, exclusionTest, type Located, type Walked, type WalkOptions, walk } from "../sources/walk.ts";
import type { RunContext } from "./context.ts";
import { GapLog } from "./gap-log.ts";
import { Pacer } from "./pacer.ts";

/** Which files a request is about. */
export interface FileChoice extends WalkOptions, Mapping {
  /** Default: `.`, which under roots stands for all of them. */
  paths?: readonly string[] | undefined;
  language?: string | readonly string[] | undefined;
  encoding?: string | undefined;
  /** Texts that stand for the files of these names. Without `paths`, they are all that is read. */
  sources?: Readonly<Record<string, string>> | undefined;
  /** Named files of unknown type are skipped, as those in a folder are. */
  skipUnknown?: boolean | undefined;
  /** `language` also takes in the files that can hold code in it, such as pages and notebooks. */
  withEmbedded?: boolean | undefined;
  /** For one file. */
  timeoutMs?: number | undefined;
}

export interface ListedFile extends Target {
  path: string;
  /** Whether the client named this very file. */
  isNamed?: boolean;
}

/** The files to read, and what has been left out so far. */
export interface FileList {
  /** Sorted by name, each once. */
  files: readonly ListedFile[];
  /** The folders that were asked for, by where they are. */
  folders: string[];
  /** The ids of the languages whose files are wanted, if not all are. */
  only: string[] | undefined;
  gaps: GapLog;
}

/** A walk whose files have been sorted out by their names. */
interface Listing extends Kept, Omit<Walked, "files"> {
  files: ListedFile[];
}

const bytesPerEntry = 200;

/** The ids of the languages that a choice names, if it names any. */
export function askedLanguages({ language = [] }: Pick<FileChoice, "language">): string[] | undefined {
  const names = [language].flat().filter(Boolean);
  return names.length > 0 ? [...new Set(names.map((name) => findLanguage(name).id))] : undefined;
}

/** Finds the files of a choice. With `hold`, the walks stay in memory as an open workspace's records do. */
export async function listFiles(choice: FileChoice, context: RunContext, hold = false): Promise<FileList> {
  const { roots, signal } = context;
  const overlays = overlaysOf(choice, context);
  const { encoding, skipUnknown } = choice;
  const asked = askedLanguages(choice);
  const only = asked && choice.withEmbedded ? withHosts(asked) : asked;
  const given = choice.paths?.length ? choice.paths : choice.sources ? Object.keys(choice.sources) : ["."];
  const isExcluded = exclusionTest(choice);
  const mapped = languageMap(mapEntries(context.services.settings, choice));
  const [gaps, pacer] = [new GapLog(), new Pacer(signal)];
  const folders: string[] = [];
  const parts: Pick<Listing, "files" | "skips">[] = [];
  for (const file of new Set(roots?.expand(given) ?? given)) {
    if (pacer.due) await pacer.pause();
    const place = { file, path: realPath(roots?.locate(file) ?? file) };
    const kind = !overlays?.has(file) && attempt(() => isFolder(place.path, file));
    const named = { ...place, language: mapped(file), encoding };
    if (kind instanceof LoraxError) gaps.failures.push({ file, error: kind });
    else if (kind) {
      const listing = await listFolder(place, choice, only, context, hold);
      for (const failure of listing.failures) gaps.failures.push(failure);
      folders.push(place.path);
      parts.push(listing);
    } else if (isExcluded(file, basename(file), false))
      parts.push({ files: [], skips: [{ ...place, reason: "excluded" }] });
    else if (!mayHaveLanguage(named, only) && languageUnread(named))
      parts.push({ files: [], skips: [{ ...place, reason: "other language" }] });
    else if (skipUnknown && !overlays?.has(file)) {
      const isKnown = mayHaveLanguage(named, only);
      parts.push({
        files: isKnown ? [named] : [],
        skips: isKnown ? [] : [{ ...place, reason: "unsupported" }],
      });
    } else {
      const language = asked?.length === 1 && (contentDecides(file) || !languageOfName(file)) ? asked[0] : undefined;
      parts.push({ files: [{ ...named, language: named.language ?? language, isNamed: true }], skips: [] });
    }
  }
  const { files, skips } = parts.length === 1 ? (parts[0] as Listing) : joined(parts);
  for (const { reason, file } of skips) gaps.skip(reason, file);
  return { files: overlays?.size ? files.map((file) => overlaid(file, overlays)) : files, folders, only, gaps };
}

/** A listed file's path from the folder that was asked for, with slashes. For a file that was named, its last part. */
export function innerPath({ folders }: Pick<FileList, "folders">, path: string): string {
  const slashed = (each: string): string => each.replaceAll(sep, "/");
  const folder = folders.map((each) => slashed(asPrefix(each))).find((prefix) => slashed(path).startsWith(prefix));
  return folder === undefined ? basename(path) : slashed(path).slice(folder.length);
}

function overlaysOf({ sources }: FileChoice, { overlays }: RunContext): RunContext["overlays"] {
  return sources ? new Map([...(overlays ?? []), ...Object.entries(sources)]) : overlays;
}

function overlaid(listed: ListedFile, overlays: ReadonlyMap<string, string>): ListedFile {
  const source = overlays.get(listed.file) ?? overlays.get(listed.path);
  return source === undefined ? listed : { ...listed, source };
}

function attempt<Result>(call: () => Result): Result | LoraxError {
  try {
    return call();
  } catch (error) {
    return LoraxError.from(error);
  }
}

type Named = Pick<Target, "file" | "language">;

/** The id of a file's language, as far as that is known before it is read. */
export function languageUnread({ file, language }: Named): string | undefined {
  return language ?? languageOfName(file)?.id;
}

export function mayHaveLanguage(target: Named, only: readonly string[] | undefined): boolean {
  const language = languageUnread(target);
  const isWanted = language !== undefined && (!only || only.includes(language));
  return isWanted || (!target.language && contentDecides(target.file));
}

async function listFolder(
  folder: Located,
  { include, exclude, ignoreGlobCase, noIgnore, encoding, map }: FileChoice,
  only: string[] | undefined,
  { services: { store, settings }, signal }: RunContext,
  hold: boolean,
): Promise<Listing> {
  const choices = [include ?? [], exclude ?? [], ignoreGlobCase, noIgnore ?? false, encoding, only, map ?? []];
  const key = JSON.stringify([folder, ...choices]);
  let listing = store.memory.get(key) as Listing | undefined;
  if (!listing?.witnesses.areUnchanged) {
    const {
      files: found,
      skips,
      ...walked
    } = await walk(folder, { include, exclude, ignoreGlobCase, noIgnore }, signal);
    const files: ListedFile[] = [];
    const entries = mapEntries(settings, { map });
    const mapped = entries.length > 0 ? languageMap(entries) : undefined;
    for (const { file, path } of found) {
      const language = mapped?.(file, path.slice(asPrefix(folder.path).length).replaceAll(sep, "/"));
      const listed = { file, path, language, encoding };
      if (mayHaveLanguage(listed, only)) files.push(listed);
      else skips.push({ file, path, reason: languageUnread(listed) ? "other language" : "unsupported" });
    }
    listing = { ...walked, files, skips, path: folder.path, bytes: (1 + files.length + skips.length) * bytesPerEntry };
  }
  // Only the plain walk is held, or each new glob would add one for good.
  store.memory.set(key, listing, hold && !include?.length && !exclude?.length && !map?.length);
  return listing;
}

/** Of paths that overlap, the first names a file. What one of them reads, no other has skipped. */
function joined(parts: Pick<Listing, "files" | "skips">[]): Pick<Listing, "files" | "skips"> {
  const seen = new Set<string>();
  const isNew = ({ path }: Located): boolean => !seen.has(path) && Boolean(seen.add(path));
  const files = parts.flatMap((part) => part.files.filter(isNew)).sort(byName);
  return { files, skips: parts.flatMap((part) => part.skips.filter(isNew)) };
}
