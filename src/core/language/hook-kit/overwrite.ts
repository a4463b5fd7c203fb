/** Text to put at an index, in place of as many characters. */
export interface Overwrite {
  start: number;
  text: string;
}

/** Applies overwrites in any order. Of two that overlap, the one that starts first is made. */
export function overwrite(text: string, changes: readonly Overwrite[]): string {
  let result = "";
  let done = 0;
  for (const change of changes.toSorted((a, b) => a.start - b.start)) {
    if (change.start < done) continue;
    result += text.slice(done, change.start) + change.text;
    done = change.start + change.text.length;
  }
  return result + text.slice(done);
}

/** A pattern with the `g` flag, and what its matches become. That is padded with spaces to the match's length. */
export type Rule = readonly [pattern: RegExp, replace: (match: RegExpExecArray) => string];

/**
 * What rules change in `code`, which is usually a text with its comments and literals masked. Only the characters
 * that differ are changes, so a match may span a literal, and another rule's match.
 */
export function changesBy(rules: readonly Rule[], code: string): Overwrite[] {
  const changes: Overwrite[] = [];
  for (const [pattern, replace] of rules) {
    for (const match of code.matchAll(pattern)) {
      const [old] = match;
      const text = replace(match).padEnd(old.length);
      if (text === old || text.length > old.length) continue;
      for (let at = 0; at < old.length; at++) {
        if (text[at] !== old[at]) changes.push({ start: match.index + at, text: text.charAt(at) });
      }
    }
  }
  return changes;
}
