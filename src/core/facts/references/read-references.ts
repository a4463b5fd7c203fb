import type { Budget } from "../../budget.ts";
import type { Engine } from "../../language/engine.ts";
import { type ParsedSource, parseSource } from "../../syntax/parse.ts";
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
  const read = (reading: ParsedSource): void => {
    const { grammar } = reading;
    if (!grammar.manifest.hasReferences) return;
    const { seen, unseen } = sightAll(reading, budget);
    for (const piece of unseen) hidden.push(piece);
    bind(seen, gathered, grammar.manifest.ignoreCase);
    packageName ??= seen.regions.package[0] && seen.textOf(seen.regions.package[0]);
    addMentions(seen, text, mentions);
    addDecorated(seen, definitions, decorated);
    for (const kind of ["handed", "anyName", "anyMember"] as const) {
      if (seen.regions[kind].length > 0) places[kind] = seen.regions[kind].map(({ start }) => start);
    }
    for (const language of new Set(seen.embedded.map((span) => span.language))) {
      const spans = seen.embedded.filter((span) => span.language === language);
      const scripts = parseSource(engine.grammar(language), { text: onlyScripts(text, spans), file: "" }, budget);
      try {
        read(scripts);
      } finally {
        scripts.tree.delete();
      }
    }
  };
  read(parsed);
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
const maxWordLength = 100;

function addMentions({ regions, spelled }: Sightings, text: string, mentions: Set<string>): void {
  const ignored = new Sweep([...regions.ignore, ...spelled].sort(outerFirst));
  let done = 0;
  for (const { start, end } of regions.string.sort(outerFirst)) {
    // What is ignored may be the string without its quotes.
    if (start < done || (ignored.around(Math.min(start + 1, end - 1))?.end ?? 0) >= end - 1) continue;
    done = end;
    for (const found of text.slice(start, end).match(word) ?? [])
      if (found.length <= maxWordLength) mentions.add(found);
  }
}

/** A decorator belongs to the definition around it whose name is still to come. */
function addDecorated({ regions }: Sightings, definitions: readonly Definition[], decorated: Set<number>): void {
  if (regions.decorator.length === 0) return;
  const sweep = new Sweep(definitions.map(({ start, end, nameSpan }, index) => ({ start, end, nameSpan, index })));
  for (const { start } of regions.decorator.sort(outerFirst)) {
    const around = sweep.around(start);
    if (around && around.nameSpan.start > start) decorated.add(around.index);
  }
}

/** The scripts of a page share their names, so they are read as one text, each at its place and ended by a `;`. */
function onlyScripts(text: string, spans: Span[]): string {
  let result = "";
  for (const { start, end } of spans.sort(outerFirst)) {
    const gap = start - result.length;
    result += "\n;".slice(0, gap).padEnd(gap) + text.slice(start, end);
  }
  return result;
}
