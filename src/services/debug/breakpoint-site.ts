import { resolve } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import type { Position } from "../../core/text/lines.ts";
import { nearest } from "../../core/text/nearest.ts";
import { realPath } from "../../host/files.ts";
import { type DebugQuery, isChangedOnDisk, type Launch } from "./launch.ts";
import type { MatchedFile } from "./matched-file.ts";
import type { DebugMatch } from "./model.ts";

/** Where a client asked to stop. */
export type Site =
  /** A line of the query, or of a source. Without a file, it is the query's. */
  | { kind: "line"; file: string | undefined; row: number; column?: number }
  /** A pattern's number, or a capture such as `@name`. */
  | { kind: "name"; name: string }
  | { kind: "matches" }
  | { kind: "rejections" };

/** A site, once the query and the files are known. */
export interface BoundSite {
  /** Where it has moved to. */
  position?: Position;
  /** The captures that its matches can have. */
  captures: string[];
  covers(match: DebugMatch, file: MatchedFile): boolean;
}

/** Throws `InvalidRequest` for a site at which no match of this launch can stop. */
export function bindSite(site: Site, { query, cwd, list, lineCountOf }: Launch): BoundSite {
  const captures = [...new Set(query.patterns.flatMap((_, index) => capturesOf(query, index)))];
  if (site.kind === "matches") return { captures, covers: ({ rejection }) => !rejection };
  if (site.kind === "rejections") return { captures, covers: ({ rejection }) => rejection !== undefined };
  if (site.kind === "name") {
    if (/^\d+$/.test(site.name)) return atPattern(query, Number(site.name));
    const wanted = requireCapture(site.name.replace(/^@/, ""), captures);
    return { captures, covers: (match) => !match.rejection && match.captures.some(({ name }) => name === wanted) };
  }
  const path = site.file && realPath(resolve(cwd, site.file));
  if (!path || path === (query.file && realPath(query.file))) {
    if (path && isChangedOnDisk(query)) {
      throw new LoraxError("InvalidRequest", "The query has changed since its launch", { hint: "Launch it again." });
    }
    const index = query.lines.startOf(site.row) + (site.column ?? 0);
    const pattern = query.patterns.findIndex(({ end }) => end > index);
    if (pattern < 0) throw new LoraxError("InvalidRequest", "There is no pattern on this line or after it");
    return atPattern(query, pattern);
  }
  const target = list.files.find((each) => each.path === path);
  if (!target) throw new LoraxError("InvalidRequest", "The query does not run on this file");
  const count = lineCountOf(target);
  if (site.row >= count)
    throw new LoraxError("InvalidRequest", `The file has only ${count === 1 ? "1 line" : `${count} lines`}`);
  const covers: BoundSite["covers"] = (match, file) =>
    file.target === target &&
    !match.rejection &&
    match.captures.some(({ node }) => file.positionOf(node.start).row === site.row);
  return { captures, covers };
}

export function requireCapture(name: string, captures: readonly string[]): string {
  if (captures.includes(name)) return name;
  const [guess] = nearest(name, captures);
  throw new LoraxError("InvalidRequest", `There is no capture @${name.slice(0, 60)} here`, {
    hint: guess && `Did you mean @${guess}?`,
  });
}

function atPattern(query: DebugQuery, index: number): BoundSite {
  const { patterns, lines } = query;
  const pattern = patterns[index];
  if (!pattern) throw new LoraxError("InvalidRequest", `The patterns are numbered from 0 to ${patterns.length - 1}`);
  return {
    position: lines.positionOf(pattern.start),
    captures: capturesOf(query, index),
    covers: (match) => !match.rejection && match.pattern === index,
  };
}

function capturesOf({ patterns }: DebugQuery, index: number): string[] {
  const names = [...(patterns[index]?.counts.keys() ?? [])];
  return names.length > 0 ? names : ["match"];
}
