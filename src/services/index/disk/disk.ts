import { basename, dirname, isAbsolute, join } from "node:path";
import { currentStamp, realPath, sizeIn } from "../../../host/files.ts";
import { indexFolder, indexNameOf, listIndexes } from "../../../host/index-folder.ts";
import type { Log } from "../../../host/log.ts";
import type { FileRecord } from "../../run/worker/tasks.ts";
import type { Settings } from "../../settings.ts";
import type { Target } from "../../sources/load-source.ts";
import { isWithin } from "../../sources/roots.ts";
import { FolderIndex } from "./folder-index.ts";

/** One request's access to the stored records of one analysis. */
export interface DiskShelf {
  find(target: Target): FileRecord | undefined;
  put(target: Target, record: FileRecord): void;
}

/** The indexes that `loraxd index` has made, in this process or any other. */
export class Disk {
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #byRoot = new Map<string, FolderIndex>();

  constructor(settings: Settings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Nothing, if no folder has an index. */
  shelf(analysis: string): DiskShelf | undefined {
    const indexAbove = this.finder();
    if (!indexAbove) return undefined;
    // An index holds each file as it reads by default, under its own name.
    const indexOf = ({ file, path, source, language, encoding }: Target): FolderIndex | undefined =>
      path && isAbsolute(path) && (source ?? language ?? encoding) === undefined && basename(file) === basename(path)
        ? indexAbove(dirname(path))
        : undefined;
    return {
      find: (target) => {
        const { path = "" } = target;
        const index = indexOf(target);
        const stamp = index && currentStamp(path);
        return stamp && sizeIn(stamp) <= this.#settings.maxFileBytes ? index.find(path, analysis, stamp) : undefined;
      },
      put: (target, record) => indexOf(target)?.put(target.path ?? "", analysis, record),
    };
  }

  /** Finds the index of a folder, or of the nearest one above it, among those that exist now. */
  finder(): ((folder: string) => FolderIndex | undefined) | undefined {
    if (!this.#settings.usesIndex) return undefined;
    const home = indexFolder();
    const names = new Set(listIndexes(home));
    if (names.size === 0) return undefined;
    const known = new Map<string, FolderIndex | undefined>();
    const find = (folder: string): FolderIndex | undefined => {
      if (known.has(folder)) return known.get(folder);
      const isIndexed = names.has(indexNameOf(folder)) && !isWithin(folder, realPath(home));
      const index = isIndexed ? this.at(folder) : dirname(folder) === folder ? undefined : find(dirname(folder));
      known.set(folder, index);
      return index;
    };
    return find;
  }

  /** The index that a folder has, or would have. */
  at(root: string): FolderIndex {
    const index = this.#byRoot.get(root) ?? new FolderIndex(root, join(indexFolder(), indexNameOf(root)), this.#log);
    this.#byRoot.set(root, index);
    return index;
  }

  close(): void {
    for (const index of this.#byRoot.values()) index.close();
  }
}
