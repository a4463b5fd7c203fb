/** How well a name fits what was asked for; lower is better. */
export const Fit = { exact: 0, otherCase: 1, prefix: 2, wordStart: 3, inside: 4, scattered: 5 } as const;

/** Gives the function that says how a name fits `wanted`, or nothing if it does not. */
export function nameRanker(wanted: string): (name: string) => number | undefined {
  const folded = wanted.toLowerCase();
  return (name) => {
    if (name === wanted) return Fit.exact;
    if (name.length < wanted.length) return undefined;
    const lower = name.toLowerCase();
    if (lower === folded) return Fit.otherCase;
    const first = lower.indexOf(folded);
    if (first === 0) return Fit.prefix;
    if (first < 0) return isAbbreviation(folded, name, lower) ? Fit.scattered : undefined;
    for (let at = first; at >= 0; at = lower.indexOf(folded, at + 1)) if (startsWord(name, at)) return Fit.wordStart;
    return Fit.inside;
  };
}

/** Whether the letters come in order, from the start of a word on: `rdf` for `readFile`. */
function isAbbreviation(letters: string, name: string, lower: string): boolean {
  let at = lower.indexOf(letters.charAt(0));
  while (at >= 0 && !startsWord(name, at)) at = lower.indexOf(letters.charAt(0), at + 1);
  for (let next = 1; at >= 0 && next < letters.length; next++) at = lower.indexOf(letters.charAt(next), at + 1);
  return at >= 0;
}

const wordBoundary = /^(?:[^\p{L}\p{N}].|\P{Lu}\p{Lu}|\p{Lu}\p{Lu}\p{Ll})/u;

function startsWord(name: string, at: number): boolean {
  return at === 0 || wordBoundary.test(name.slice(at - 1, at + 2));
}
