import type { Budget } from "../../budget.ts";
import { readEmbedded } from "../../embedded/references.ts";
import type { Engine } from "../../language/engine.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { outerFirst } from "../draft.ts";
import { oneLine } from "../names.ts";
import type { Definition, Facts, Outline } from "../record.ts";
import { bind, type Gathered } from "./bind.ts";
import { sightAll } from "./hidden-code.ts";
import type { LocalName } from "./locals.ts";
import { isNaming } from "./naming.ts";
import type { Sightings } from "./sightings.ts";
import { Sweep } from "./sweep.ts";
import { type Reference, tabulate } from "./table.ts";

/**
 * What a source uses, imports and mentions. Its references name `definitions` by their indexes. `unseen` is the
 * code that repairs took out, and that did not parse by itself. `locals` is filled with what the record drops.
 */
export function readReferences(
  engine: Engine,
  parsed: ParsedSource,
  definitions: readonly Definition[],
  budget: Budget,
  locals?: LocalName[],
): Omit<Facts, keyof Outline> & { unseen: Span[] } {
  const { text, lines } = parsed;
  const definitionAt = indexByName(definitions);
  const gathered: Gathered = {
    definitions,
    definitionAt,
    references: new Map(),
    imports: new Map(),
    links: [],
    locals,
  };
  const mentions = new Set<string>();
  const decorated = new Set<number>();
  const places: Pick<Facts, "handed" | "anyName" | "anyMember"> = {};
  let packageName: string | undefined;
  const hidden: Span[] = [];
  const read = (reading: ParsedSource, into: Gathered, toFile = (span: Span): Span => span): void => {
    const { grammar } = reading;
    if (!grammar.manifest.hasReferences) return;
    const { seen, unseen } = sightAll(reading, budget);
    for (const piece of unseen) hidden.push(toFile(piece));
    if (reading !== parsed) for (const name of seen.names) parsed.grammar.hooks.refineEmbeddedName?.(name);
    bind(seen, into, grammar.manifest.ignoreCase);
    packageName ??= seen.regions.package[0] && seen.textOf(seen.regions.package[0]);
    addMentions(seen, reading.text, mentions);
    addDecorated(seen.regions.decorator.map(toFile), definitions, decorated);
    for (const kind of ["handed", "anyName", "anyMember"] as const) {
      const starts = seen.regions[kind].map((region) => toFile(region).start);
      if (starts.length > 0) places[kind] = starts.concat(places[kind] ?? []);
    }
  };
  read(parsed, gathered);
  readEmbedded(engine, parsed, budget, gathered, read, hidden);
  const imports = [...gathered.imports.values()].sort(outerFirst);
  const importIndexes = new Map(imports.map((sighted, index) => [sighted, index]));
  return {
    references: tabulate(asWritten(gathered.references.values(), text).sort(outerFirst), lines),
    imports: imports.map(({ start, end, path }) => {
      return { module: oneLine(text.slice(start, end)), start, end, position: lines.positionOf(start), path };
    }),
    links: gathered.links.map((link) => ({ ...link, from: link.from && importIndexes.get(link.from) })),
    mentions: [...mentions].join(" "),
    decorated: [...decorated],
    ...places,
    package: packageName,
    unseen: hidden,
  };
}

/** A repair may have put a made-up name in the text. It stands for the word that it replaced, or for nothing. */
function asWritten(references: Iterable<Reference>, text: string): Reference[] {
  return [...references].filter((reference) => {
    if (text.startsWith(reference.name, reference.start)) return true;
    reference.name = text.slice(reference.start, reference.end);
    const isWord = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(reference.name);
    return isWord && !/\w/.test(`${text[reference.start - 1] ?? ""}${text[reference.end] ?? ""}`);
  });
}

function indexByName(definitions: readonly Definition[]): Map<number, number> {
  const indexes = new Map<number, number>();
  for (const [index, { type, nameSpan }] of definitions.entries()) {
    if (nameSpan.end > nameSpan.start && isNaming(type)) indexes.set(nameSpan.start, index);
  }
  return indexes;
}

const word = /[\p{L}_][\p{L}\p{N}_-]*/gu;
const joinedBefore = /(?<=[)}]|\+ ?["']|## ?)/y;
const joinedAfter = /[${]|%s|["'] ?\+| ?##/y;
const maxWordLength = 100;

function addMentions({ regions, spelled }: Sightings, text: string, mentions: Set<string>): void {
  const ignored = new Sweep([...regions.ignore, ...spelled].sort(outerFirst));
  let done = 0;
  for (const { start, end } of regions.string.sort(outerFirst)) {
    // What is ignored may be the string without its quotes.
    if (start < done || (ignored.around(Math.min(start + 1, end - 1))?.end ?? 0) >= end - 1) continue;
    done = end;
    for (const { 0: found, index } of text.slice(start, end).matchAll(word)) {
      if (found.length > maxWordLength) continue;
      mentions.add(found);
      joinedBefore.lastIndex = start + index;
      joinedAfter.lastIndex = start + index + found.length;
      if (joinedBefore.test(text)) mentions.add(`*${found}`);
      if (joinedAfter.test(text)) mentions.add(`${found}*`);
    }
  }
}

/** A decorator belongs to the definition around it whose name is still to come. */
function addDecorated(decorators: Span[], definitions: readonly Definition[], decorated: Set<number>): void {
  if (decorators.length === 0) return;
  const sweep = new Sweep(definitions.map(({ start, end, nameSpan }, index) => ({ start, end, nameSpan, index })));
  for (const { start } of decorators.sort(outerFirst)) {
    const around = sweep.around(start);
    if (around && around.nameSpan.start > start) decorated.add(around.index);
  }
}
