import { qualifiedNames, qualify } from "../../core/facts/names.ts";
import type { Definition } from "../../core/facts/record.ts";
import { Standing, standingOf } from "../../core/facts/standing.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { needsDetail } from "../protocol/read-context.ts";
import type { RunContext } from "../run/context.ts";
import { type FileChoice, type FileList, innerPath } from "../run/list-files.ts";
import { Pacer } from "../run/pacer.ts";
import { type SymbolPage, symbolsOf } from "./model.ts";
import { exportsFinder } from "./module-exports.ts";
import { type FileOutline, heldOutlines } from "./outlines.ts";
import { Fit, nameRanker } from "./rank-name.ts";
import { workspacesOf } from "./workspaces.ts";

export interface SymbolSearch {
  /** A name, a part of one, or `Owner.name`. Empty finds all. */
  name: string;
  /** Only whole names, in any letter case. */
  exact?: boolean | undefined;
  types?: readonly string[] | undefined;
  /** Where the files are, so that a folder above them that is named `test` does not count. */
  folders?: string[];
  offset?: number | undefined;
  limit?: number | undefined;
}

/** A definition, by its place in its file's list. */
export interface Hit {
  outline: FileOutline;
  index: number;
  /** Lower is better. */
  score: number;
}

const defaultLimit = 50;

/** These announce or mention a name that is defined elsewhere, or are no code. */
export const minorTypes = new Set(["function_prototype", "export", "import", "impl", "key", "section", "heading"]);

const declaringTypes = new Set(["interface", "protocol"]);

/** Whether a definition only announces something, as a line of an interface does. */
function isMinor({ type, parent = -1 }: Definition, definitions: readonly Definition[]): boolean {
  return minorTypes.has(type) || declaringTypes.has(definitions[parent]?.type ?? "");
}

/** No more definitions of one name than this are put in the order of their use. */
const maxNamesakes = 50;

/** Among names that fit equally, shorter ones come first, up to this length. */
const longName = 99;

/** Searches the files of a choice as they are now. */
export function findSymbols(search: SymbolSearch & FileChoice, context: RunContext): Promise<SymbolPage> {
  return workspacesOf(context.services).read(search, context, async (list) => {
    const { name, offset = 0, limit = defaultLimit } = search;
    const outlines = await heldOutlines(list, context, search.timeoutMs, needsDetail(search.types));
    const first = { ...search, folders: list.folders, offset: 0, limit: Math.max(offset + limit, maxNamesakes + 1) };
    const { hits: ranked, total } = await rankDefinitions(outlines, first, context.signal);
    const hits = (name ? await withMostUsedFirst(ranked, list, search, context) : ranked).slice(offset, offset + limit);
    const page = { total, nextOffset: offset + limit < total ? offset + limit : undefined };
    const segments = new Map<FileOutline, ReturnType<typeof symbolsOf>>();
    const exportsOf = exportsFinder(context);
    for (const outline of new Set(hits.map((hit) => hit.outline))) {
      segments.set(outline, symbolsOf((await exportsOf(outline))?.apply(outline.definitions) ?? outline.definitions));
    }
    const symbols = hits.flatMap(({ outline, index }) => {
      const symbol = segments.get(outline)?.[index];
      return symbol ? { file: outline.file, language: outline.language, ...symbol } : [];
    });
    return { symbols, ...page, ...list.gaps.summary() };
  });
}

/** Where the best hits are equally good, and have the very name that was asked for, their references decide. */
async function withMostUsedFirst(hits: Hit[], list: FileList, choice: FileChoice, context: RunContext): Promise<Hit[]> {
  const best = hits.filter(({ score }) => score === hits[0]?.score && score < scoreOf(Fit.prefix, Standing.source));
  if (best.length < 2 || best.length > maxNamesakes) return hits;
  const { weighNamesakes } = await import("../map/weigh-namesakes.ts");
  const namesakes = best.map(({ outline: { path = "", definitions }, index }) => ({
    path,
    definition: definitions[index] as Definition,
  }));
  const weights = (await weighNamesakes(namesakes, list, choice, context)) ?? [];
  const weightOf = (hit: Hit): number => weights[best.indexOf(hit)] ?? 0;
  return [...best.toSorted((a, b) => weightOf(b) - weightOf(a)), ...hits.slice(best.length)];
}

/** Each part counts only where those before it are equal. */
function scoreOf(fit: number, standing: number, minor = false, length = 0): number {
  return ((fit * (Standing.data + 1) + standing) * 2 + Number(minor)) * (longName + 1) + length;
}

/** The definitions whose names fit, best first. Equally good ones keep the files' order, so that pages are stable. */
export async function rankDefinitions(
  outlines: Iterable<FileOutline>,
  { name, exact, types, folders = [], offset = 0, limit = defaultLimit }: SymbolSearch,
  signal: AbortSignal,
): Promise<{ hits: Hit[]; total: number; nextOffset: number | undefined }> {
  const rankerFor = definitionRankers(name);
  const worstFit = exact ? Fit.otherCase : Fit.scattered;
  const pacer = new Pacer(signal);
  // Grouping by score takes the place of a sort, which could not give way to other requests.
  const byScore = new Map<number, Hit[]>();
  let total = 0;
  for (const outline of outlines) {
    if (pacer.due) await pacer.pause();
    const { definitions, file, path = file, language } = outline;
    let standing: number | undefined;
    const fitOf = rankerFor(definitions);
    for (let index = 0; index < definitions.length; index++) {
      const definition = definitions[index] as Definition;
      const fit = fitOf(definition);
      if (fit === undefined || fit > worstFit || (types && !types.includes(definition.type))) continue;
      const length = name ? Math.min(definition.name.length, longName) : 0;
      standing ??= standingOf(innerPath({ folders }, path), findLanguage(language), outline);
      const score = scoreOf(fit, standing, isMinor(definition, definitions), length);
      const hits = byScore.get(score) ?? [];
      byScore.set(score, hits);
      if (hits.length < offset + limit) hits.push({ outline, index, score });
      total++;
    }
  }
  const hits = [...byScore].sort(([a], [b]) => a - b).flatMap(([, equal]) => equal);
  return {
    hits: hits.slice(offset, offset + limit),
    total,
    nextOffset: offset + limit < total ? offset + limit : undefined,
  };
}

/** The parts of `A.b`, `A::b` or `A#b`, the last one first. */
function partsOf(name: string): string[] {
  return name.split(/\.|::|#/).reverse();
}

type Ranker = (definition: Definition) => number | undefined;

/** Gives a ranker for the definitions of a file. It goes by the name as asked for, and by its parts if it has owners. */
function definitionRankers(wanted: string): (definitions: readonly Definition[]) => Ranker {
  const rankWhole = nameRanker(wanted);
  const [member = "", ...written] = partsOf(wanted);
  const qualifiers = written.filter(Boolean).map((owner) => owner.toLowerCase());
  const byName: Ranker = ({ name }) => rankWhole(name);
  if (qualifiers.length === 0) return () => byName;
  const rankMember = nameRanker(member);
  return (definitions) => {
    let names: string[] | undefined;
    return (definition) => {
      const fit = rankMember(definition.name);
      if (fit === undefined) return byName(definition);
      names ??= qualifiedNames(definitions);
      const owners = partsOf(qualify(names[definition.parent ?? -1], { ...definition, name: "" }).toLowerCase()).slice(
        1,
      );
      if (owners.length === 0 || owners.some((owner, at) => owner !== (qualifiers[at] ?? owner)))
        return byName(definition);
      // The owners run out first where a name starts with its module's.
      return owners.length >= qualifiers.length ? fit : Math.max(fit, Fit.otherCase);
    };
  };
}
