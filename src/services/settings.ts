import { builtins } from "../host/builtins.ts";

/** What a user can set for the whole process. */
export interface Settings {
  threads: number;
  /** One budget for cached records and trees. */
  cacheBytes: number;
  maxFileBytes: number;
  maxResultBytes: number;
  maxMessageBytes: number;
  /** For one file, unless a request says otherwise. */
  timeoutMs: number;
  /** Whether the indexes on disk are read and kept current. */
  usesIndex: boolean;
  /** Entries such as `*.bzl=python`, for every request. */
  map?: readonly string[];
}

export const mebibyte = 1024 * 1024;

export function defaultSettings(): Settings {
  return {
    threads: globalThis.navigator?.hardwareConcurrency ?? builtins.os.availableParallelism(),
    cacheBytes: 128 * mebibyte,
    maxFileBytes: 32 * mebibyte,
    maxResultBytes: 128 * mebibyte,
    maxMessageBytes: mebibyte,
    timeoutMs: 25_000,
    usesIndex: true,
  };
}

/** The part of the cache's budget that holds records. The workers share the rest, for trees. */
export const recordShare = 1 / 2;
