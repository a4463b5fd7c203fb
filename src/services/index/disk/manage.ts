// Making, describing and dropping indexes. Here a failure is an error, since the index is what was asked for.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { LoraxError } from "../../../core/errors.ts";
import { nameListOf } from "../../../core/facts/name-list.ts";
import { coarsestTickMs, realPath, settledStamp } from "../../../host/files.ts";
import { createIndex, indexFolder, listIndexes, removeIndex } from "../../../host/index-folder.ts";
import type { Gaps } from "../../protocol/results.ts";
import type { RunContext } from "../../run/context.ts";
import type { FileChoice } from "../../run/list-files.ts";
import { examineFiles } from "../../run/read-files.ts";
import { isWithin, realFolder } from "../../sources/roots.ts";
import type { IndexSummary } from "../model.ts";
import { Database, formatVersion } from "./database.ts";
import type { Disk } from "./disk.ts";
import type { FolderIndex } from "./folder-index.ts";

const patienceMs = 30_000;

/** Stores both tiers of the record of each file under a folder, unless they are there already. */
export async function buildIndex(
  folder: string,
  choice: FileChoice,
  maxBytes: number | undefined,
  context: RunContext,
): Promise<Gaps & { indexes: IndexSummary[] }> {
  const { store } = context.services;
  const root = realFolder(folder);
  const home = realPath(indexFolder());
  if (isWithin(root, home)) {
    throw new LoraxError("InvalidRequest", `The index would lie inside the folder, at ${home}`, {
      hint: "Index a folder further down, or set LORAXD_INDEX_DIR to a place outside.",
    });
  }
  const index = store.disk.finder()?.(root) ?? store.disk.at(root);
  const usualPatience = index.patienceMs;
  try {
    index.patienceMs = patienceMs;
    prepare(index, maxBytes);
    const gaps = await examineFiles(
      { ...choice, paths: [folder] },
      {
        start(limits) {
          const outline = store.reader({ analysis: "outlineOf", forIndex: true }, limits);
          const facts = store.reader({ analysis: "factsOf", forIndex: true }, limits);
          const names = store.disk.shelf("namesOf");
          const latest = Date.now() + coarsestTickMs;
          return async (target) => {
            // The record of a file that was written just now could not be kept.
            while (Date.now() < latest && settledStamp(target.path ?? "") === undefined) await setTimeout(20);
            const [, reading] = await Promise.all([outline(target), facts(target)]);
            // Made here, since a worker would read the facts a second time.
            if ("record" in reading && !names?.find(target)) {
              const { stamp, language, isUnparsed } = reading.record;
              names?.put(target, { stamp, language, isUnparsed, packed: JSON.stringify(nameListOf(reading.value)) });
            }
            return reading;
          };
        },
        take: () => index.failure === undefined,
      },
      context,
    );
    index.flush();
    const summary = describe(index);
    if (index.failure !== undefined) throw cannotWrite(index, index.failure);
    return { indexes: [summary], ...gaps };
  } finally {
    index.patienceMs = usualPatience;
    index.close();
  }
}

/** Leaves a sound index of today's format, without stale records. */
function prepare(index: FolderIndex, maxBytes: number | undefined): void {
  try {
    index.close();
    index.wake();
    createIndex(index.path);
    index.use((database) => database.verify());
    if (index.failure !== undefined && !String(index.failure).includes("locked")) index.reset();
  } catch (error) {
    throw error instanceof LoraxError ? error : cannotWrite(index, error);
  }
  index.prune();
  if (maxBytes !== undefined) index.use((database) => database.setBound(maxBytes));
}

function cannotWrite({ path }: FolderIndex, cause: unknown): LoraxError {
  return new LoraxError("AccessDenied", `Cannot write the index ${path}: ${reasonOf(cause)}`, {
    hint: "LORAXD_INDEX_DIR names another folder for it.",
  });
}

function reasonOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

function describe(index: FolderIndex): IndexSummary {
  const { root, path, isFull } = index;
  const figures = index.use(({ fileCount, bytes, maxBytes }) => ({ files: fileCount, bytes, maxBytes, formatVersion }));
  const problem = figures ? (isFull ? "it is full" : undefined) : reasonOf(index.failure);
  return { root, path, ...figures, problem };
}

/** The index that serves a folder, and those of the folders inside it. The folder need not exist any more. */
function indexesAround(folder: string, disk: Disk): FolderIndex[] {
  const root = realPath(folder);
  const home = indexFolder();
  const inside = listIndexes(home)
    .flatMap((name) => rootOfIndex(join(home, name)) ?? [])
    .filter((other) => isWithin(root, other))
    .sort();
  return [...new Set([disk.finder()?.(root) ?? [], inside.map((other) => disk.at(other))].flat())];
}

function rootOfIndex(path: string): string | undefined {
  try {
    const database = new Database(path, undefined, patienceMs);
    database.close();
    return database.root;
  } catch {
    return undefined;
  }
}

export function describeIndexes(folder: string, disk: Disk): IndexSummary[] {
  return indexesAround(folder, disk).map(describe);
}

export function dropIndexes(folder: string, disk: Disk): IndexSummary[] {
  const indexes = indexesAround(folder, disk);
  const outer = indexes.find(({ root }) => !isWithin(realPath(folder), root));
  if (outer && indexes.length === 1) {
    throw new LoraxError("InvalidRequest", `${folder} is only a part of the index of ${outer.root}`, {
      hint: "Name that folder to drop its index.",
    });
  }
  return indexes
    .filter((index) => index !== outer)
    .map((index) => {
      const { root, path } = index;
      try {
        index.close();
        removeIndex(path);
      } catch (error) {
        throw new LoraxError("AccessDenied", `Cannot remove the index ${path}: ${reasonOf(error)}`);
      }
      return { root, path, dropped: true };
    });
}
