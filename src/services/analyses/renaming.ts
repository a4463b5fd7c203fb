// The parts of a rename that need a file's text, its tree or its grammar.
import { eachProgram } from "../../core/embedded/each-program.ts";
import type { Program } from "../../core/embedded/program.ts";
import type { Grammar } from "../../core/language/grammar.ts";
import { applyEdits, type Edit } from "../../core/search/rewrite/edits.ts";
import type { ParsedSource } from "../../core/syntax/parse.ts";
import type { Span } from "../../core/text/blank.ts";
import { Lines } from "../../core/text/lines.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import { fingerprintOf } from "../sources/fingerprint.ts";
import type { LoadedSource } from "../sources/load-source.ts";

/** From 1. */
interface At {
  line: number;
  column: number;
}

/** A place that holds the old name, perhaps with a sigil or a scope. */
export interface Spot extends Span {
  /** In an import or an export, `{ a }` is a name, and no short form of `{ a: a }`. */
  isLink: boolean;
}

export interface Respelled {
  fingerprint: string;
  /** One for each spot that holds the name. */
  edits: (Edit & At)[];
  edited: string;
}

const escaped = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function placeAt(lines: Lines, index: number): At {
  const { row, column } = lines.positionOf(index);
  return { line: row + 1, column: column + 1 };
}

/** The edits that put `to` for `name` at some spots, which are in source order. */
export function respell(
  source: LoadedSource,
  { spots, name, to }: { spots: Spot[]; name: string; to: string },
  { engine, trees, budget }: TaskContext,
): Respelled {
  const { text, language } = source;
  const lastName = new RegExp(`${escaped(name)}(?=\\W*$)`, language.ignoreCase || language.isWrapper ? "i" : "");
  const sameAlias = new RegExp(`[ \\t]+as[ \\t]+${escaped(name)}(?![\\w$])`, "y");
  const shortEnds = new Set<number>();
  if (language.names.shorthands || language.embeds) {
    const note = ({ tree, grammar }: ParsedSource, program?: Program): [] => {
      for (const node of tree.rootNode.descendantsOfType([...(grammar.manifest.names.shorthands ?? [])]))
        shortEnds.add(program?.toFile({ start: node.startIndex, end: node.endIndex }).end ?? node.endIndex);
      return [];
    };
    trees.with(engine.grammar(language.id), source, budget, (parsed) => {
      note(parsed);
      eachProgram(engine, parsed, budget, note);
    });
  }
  const lines = new Lines(text);
  const edits = spots.flatMap((spot) => {
    const offset = text.slice(spot.start, spot.end).search(lastName);
    if (offset < 0) return [];
    const start = spot.start + offset;
    const edit = { ...placeAt(lines, start), start, end: start + name.length, text: to };
    sameAlias.lastIndex = edit.end;
    // `from m import a as a` passes the name on.
    const [alias] = (spot.isLink && sameAlias.exec(text)) || [];
    if (alias) return { ...edit, end: edit.end + alias.length, text: to + alias.slice(0, -name.length) + to };
    return !spot.isLink && shortEnds.has(spot.end) ? { ...edit, text: `${name}: ${to}` } : edit;
  });
  return { fingerprint: fingerprintOf(text), edits, edited: applyEdits(text, edits) };
}

/** Where a name stands as a word of its own, in code or not. It loads no grammar. */
export function wordsLike({ text, language }: LoadedSource, { name }: { name: string }): { found: (Span & At)[] } {
  const letter = name.includes("-") ? "[\\p{L}\\p{N}_-]" : "[\\p{L}\\p{N}_]";
  const word = new RegExp(
    `${escaped(name)}(?!${letter})(?<!${letter}.{${[...name].length}})`,
    language.ignoreCase ? "giu" : "gu",
  );
  const starts = [...text.matchAll(word)].map(({ index }) => index);
  if (starts.length === 0) return { found: [] };
  const lines = new Lines(text);
  return { found: starts.map((start) => ({ ...placeAt(lines, start), start, end: start + name.length })) };
}

/** Whether a language keeps a word for itself. Many grammars take a keyword for a name where only a name can stand. */
export function checkReserved(
  { language, name, type, isMember }: { language: string; name: string; type: string; isMember: boolean },
  { engine }: TaskContext,
): boolean {
  const grammar = engine.grammar(language);
  const { reserved, freeInMembers } = grammar.manifest.names;
  if (grammar.hooks.isReserved) return grammar.hooks.isReserved(name, type);
  if (isMember && freeInMembers) return false;
  return reserved === undefined ? isToken(grammar, name) : reserved.split(" ").includes(name);
}

function isToken({ language, manifest }: Grammar, name: string): boolean {
  return Boolean(language.idForNodeType(manifest.ignoreCase ? name.toLowerCase() : name, false));
}
