import { findLanguage } from "../../core/language/detect.ts";
import { readContext } from "../operations/read-context.ts";
import { Pacer } from "../run/pacer.ts";
import type { Document, IndexedSegment, SymbolPage } from "./model.ts";
import { ownersAgree, partsOf } from "./qualified-name.ts";
import { Fit, nameRanker } from "./rank-name.ts";

export interface SymbolSearch {
  /** A name, a part of one, or `Owner.name`. Empty finds all. */
  name: string;
  /** Only whole names, in any letter case. */
  exact?: boolean;
  types?: readonly string[];
  language?: string;
  offset?: number;
  limit?: number;
}

interface Hit {
  document: Pick<Document, "file" | "language">;
  segment: IndexedSegment;
}

const defaultLimit = 50;

/** These announce or mention a name that is defined elsewhere, or are no code. */
const minorTypes = new Set(["function_prototype", "export", "import", "impl", "key", "section", "heading"]);
/** Among names that fit equally, shorter ones come first, up to this length. */
const longName = 99;

/** The segments whose names fit, best first. Equally good ones keep the documents' order, so that pages are stable. */
export async function searchSymbols(
  documents: Iterable<Pick<Document, "file" | "language" | "segments">>,
  search: SymbolSearch,
  signal: AbortSignal,
): Promise<SymbolPage> {
  const { offset = 0, limit = defaultLimit } = search;
  const types = readContext({ filters: search.types }).selection?.types;
  const language = search.language && findLanguage(search.language).id;
  const newRanker = segmentRankers(search.name);
  const worstFit = search.exact ? Fit.otherCase : Fit.scattered;
  const pacer = new Pacer(signal);
  // Grouping by score takes the place of a sort, which could not give way to other requests.
  const byScore = new Map<number, Hit[]>();
  let total = 0;
  for (const document of documents) {
    if (pacer.due) await pacer.pause();
    if (language && document.language !== language) continue;
    const fitOf = newRanker();
    for (const segment of document.segments) {
      const fit = fitOf(segment);
      if (fit === undefined || fit > worstFit || (types && !types.includes(segment.type))) continue;
      const length = search.name ? Math.min(segment.name.length, longName) : 0;
      const score = (fit * 2 + Number(minorTypes.has(segment.type))) * (longName + 1) + length;
      const hits = byScore.get(score) ?? [];
      byScore.set(score, hits);
      if (hits.length < offset + limit) hits.push({ document, segment });
      total++;
    }
  }
  const symbols = [...byScore]
    .sort(([a], [b]) => a - b)
    .flatMap(([, hits]) => hits)
    .slice(offset, offset + limit)
    .map(({ document: { file, language = "" }, segment }) => ({ file, language, ...segment }));
  return { symbols, total, nextOffset: offset + limit < total ? offset + limit : undefined };
}

/**
 * Gives a ranker for the segments of one document, in their order. It goes by the name as asked for, and also, if that
 * reads as `Owner.name` or `Owner::name`, by its parts.
 */
function segmentRankers(wanted: string): () => (segment: IndexedSegment) => number | undefined {
  const rankWhole = nameRanker(wanted);
  const [member = "", ...owners] = partsOf(wanted);
  const qualifiers = owners.filter(Boolean).map((owner) => owner.toLowerCase());
  if (qualifiers.length === 0) return () => (segment) => rankWhole(segment.name);
  const rankMember = nameRanker(member);
  return () => {
    const earlier = new Map<string, IndexedSegment>();
    return (segment) => {
      const agreement = ownersAgree(segment, qualifiers, earlier);
      earlier.set(segment.name, segment);
      const fit = agreement === "no" ? undefined : rankMember(segment.name);
      if (fit === undefined) return rankWhole(segment.name);
      return agreement === "fully" ? fit : Math.max(fit, Fit.otherCase);
    };
  };
}
