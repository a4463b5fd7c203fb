import { distance } from "fastest-levenshtein";

/** The candidates that look like `word`, best first: `nearest("pyton", ids)` gives `["python"]`. */
export function nearest(word: string, candidates: Iterable<string>, count = 3): string[] {
  const wanted = word.slice(0, 100).toLowerCase();
  const tolerance = Math.max(2, Math.floor(wanted.length / 2));
  return [...new Set(candidates)]
    .map((candidate) => {
      const known = candidate.toLowerCase();
      const edits = distance(wanted, known);
      const related = wanted.length > 2 && known.length > 2 && (known.includes(wanted) || wanted.includes(known));
      // `call` more likely means `call_expression` than `null`.
      const cost = known.startsWith(`${wanted}_`) ? 1 : 2;
      return { candidate, score: related ? Math.min(edits, cost + edits / 100) : edits, related };
    })
    .filter(({ score, related }) => related || score <= tolerance)
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
