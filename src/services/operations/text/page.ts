// Keeps every answer small enough for an agent's context.
import * as v from "valibot";
import type { ErrorData } from "../../../core/errors.ts";
import { optional, wholeNumber } from "../../protocol/fields.ts";

const maxPageCharacters = 16_000;

export function pageFields(items: string, defaultLimit: number): PageFields {
  return {
    offset: optional(wholeNumber(0), `How many ${items} to pass over, for a later page.`),
    limit: v.optional(
      v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000), v.description(`The most ${items} to show.`)),
      defaultLimit,
    ),
  };
}

type PageFields = {
  offset: v.OptionalSchema<v.GenericSchema<number>, undefined>;
  limit: v.OptionalSchema<v.GenericSchema<number>, number>;
};

export interface Window<Item> {
  /** Those from `offset` on. */
  items: readonly Item[];
  offset?: number | undefined;
  /** How many there are in all, if that is known. */
  total: number | undefined;
}

export function windowOf<Item>(
  all: readonly Item[],
  { offset = 0, limit }: { offset?: number; limit: number },
): Window<Item> {
  return { items: all.slice(offset, offset + limit), offset, total: all.length };
}

/** As many of the items as fit, and a last line that says how to get the rest. */
export function renderPage<Item>(
  { items, offset = 0, total }: Window<Item>,
  noun: string,
  render: (item: Item, previous: Item | undefined) => string,
): string[] {
  if (items.length === 0) return [offset > 0 && total !== 0 ? `No ${noun} from offset ${offset} on.` : `No ${noun}.`];
  const lines: string[] = [];
  let characters = 0;
  for (const [index, item] of items.entries()) {
    const line = clip(render(item, items[index - 1]), maxPageCharacters);
    characters += line.length + 1;
    if (characters > maxPageCharacters && index > 0) break;
    lines.push(line);
  }
  const end = offset + lines.length;
  if (end === total) return lines;
  return [...lines, `[${noun} ${offset + 1}-${end} of ${total ?? "more"}; for the next page, set offset to ${end}]`];
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}...` : text;
}

/** The start of a text, on one line. */
export function excerpt(text: string, length = 160): string {
  return clip(text.slice(0, length * 10).replace(/\s+/g, " "), length);
}

export function describeError({ code, message, hint }: ErrorData): string {
  return clip(`${code}: ${message}${hint ? `\n${hint}` : ""}`, 2000);
}

/** One line about the first few of some files or faults, or none if there are none. */
export function note(heading: string, subjects: readonly string[], maxListed = 5): string[] {
  if (subjects.length === 0) return [];
  const more = subjects.length > maxListed ? `; and ${subjects.length - maxListed} more` : "";
  return [
    `[${heading}: ${subjects
      .slice(0, maxListed)
      .map((subject) => clip(subject, 400))
      .join("; ")}${more}]`,
  ];
}
