// Fits the best of a project's definitions into a number of characters.
import type { Defined } from "../../../core/resolve/unit.ts";
import type { Introduction } from "../../map/introduction.ts";
import type { Entry } from "../../map/rank.ts";
import { summaryOf } from "./file-lines.ts";
import { excerpt } from "./page.ts";
import { printable } from "./paint.ts";

/** The share of a map that may go to other things than definitions. */
const introductionShare = 0.2;

const legend = "Most used first, as line: definition (uses)";
const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);

/** `entries` come best first. With a line end after it, the text still has at most `maxCharacters`. */
export function renderMap(
  introduction: Introduction,
  entries: Entry[],
  unmet: string[],
  maxCharacters: number,
): string {
  const footer = (count: number): string => `[${count} more; ask with focus or a path]`;
  const missed = unmet.length > 0 ? [`[Not found: ${excerpt(unmet.join(", "), 100)}]`] : [];
  const head: string[] = [];
  for (const line of [...missed, ...introductionLines(introduction), legend].map(printable)) {
    if (sizeOf([...head, line]) <= maxCharacters * (missed.length > head.length ? 1 : introductionShare))
      head.push(line);
  }
  const room = maxCharacters - sizeOf(head);
  const all = fit(entries, room);
  const reserved = sizeOf([footer(entries.length)]);
  if (all.taken === entries.length || reserved > maxCharacters * introductionShare)
    return [...head, ...all.lines].join("\n");
  const { lines, taken } = fit(entries, room - reserved);
  return [...head, ...lines, footer(entries.length - taken)].join("\n");
}

function introductionLines({ fileCount, languages, folders, readme }: Introduction): string[] {
  const list = (counts: [string, number][], most: number): string =>
    [
      ...counts.slice(0, most).map(([name, count]) => `${excerpt(name, 60)} ${count}`),
      ...(counts.length > most ? ["..."] : []),
    ].join(", ");
  return [
    `${fileCount} ${fileCount === 1 ? "file" : "files"}${languages.length > 0 ? `: ${list(languages, 6)}` : ""}`,
    ...(readme ? [`${readme.file}: ${excerpt(readme.text, 300)}`] : []),
    ...(folders.length > 1 ? [`Folders: ${list(folders, 12)}`] : []),
  ];
}

/** The lines of as many of the first entries as fit, by file, each under the definitions around it. */
function fit(entries: Entry[], room: number): { lines: string[]; taken: number } {
  const uses = new Map(entries.map((entry) => [entry.definition, entry.uses]));
  const files = new Map<string, Map<Defined, string>>();
  let [left, taken] = [room, 0];
  for (const { file, definition } of entries) {
    const shown = files.get(file) ?? new Map<Defined, string>();
    const chain: Defined[] = [];
    for (let each = definition; each; each = each.outer) if (uses.has(each)) chain.unshift(each);
    const added = chain.flatMap((each, depth): [Defined, string][] =>
      shown.has(each) ? [] : [[each, lineOf(each, depth, uses.get(each))]],
    );
    left -= sizeOf([...(files.has(file) ? [] : [printable(file)]), ...added.map(([, line]) => line)]);
    if (left < 0) break;
    for (const [each, line] of added) shown.set(each, line);
    files.set(file, shown);
    taken++;
  }
  const lines = [...files].flatMap(([file, shown]) => [
    printable(file),
    ...[...shown].sort(([a], [b]) => a.start - b.start).map(([, line]) => line),
  ]);
  return { lines, taken };
}

function lineOf(definition: Defined, depth: number, uses = 0): string {
  const { type, name, signature, parameters = [], doc, namePosition } = definition;
  let header = signature?.includes(name) ? signature : `${type} ${name}`;
  // A `param()` block is no part of the signature.
  if (parameters.length > 0 && !header.includes("(")) header += `(${parameters.map((each) => each.name).join(", ")})`;
  const shown = excerpt(header, Math.max(100, Math.min(header.indexOf(name) + name.length, 300)));
  const summary = doc && depth === 0 ? summaryOf(doc, 80) : "";
  const line = `${"  ".repeat(depth + 1)}${namePosition.row + 1}: ${shown}`;
  return printable(`${line}${uses > 0 ? ` (${uses})` : ""}${summary && ` - ${summary}`}`);
}
