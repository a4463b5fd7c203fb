import type { Defined, Unit } from "../../../core/resolve/unit.ts";
import { namesOf } from "./uses.ts";

/**
 * Makes the test of whether a string may name a definition: whole, or by a start or an end to which code adds the
 * rest, as in `"visit_" + kind`, `"Get-$noun"`, `"%s_display"` or `"on" + event`.
 */
export function namesInStrings(units: readonly Unit[]): (each: Defined) => boolean {
  const wordsOf = ({ facts }: Unit): string[] =>
    facts.mentions.split(" ").flatMap((word) => [word, ...word.split("-"), word.replace(/^s(?=_)/, "")]);
  const exact = new Set(units.flatMap(wordsOf));
  const folded = new Set([...exact].map((word) => word.toLowerCase()));
  return (each) => {
    const { unit } = each;
    const has = (word: string): boolean =>
      unit.language.ignoreCase ? folded.has(word.toLowerCase()) : exact.has(word);
    const isInParts = (name: string): boolean =>
      [...name.matchAll(/(?<=[^_-]_?)[_-](?=_?[^_-])/g)].some(
        ({ index }) => has(name.slice(0, index + 1)) || has(name.slice(index)),
      );
    const isInHumps = (name: string): boolean =>
      [...name.matchAll(/(?<=[a-z\d])[A-Z]/g)].some(
        ({ index }) => has(`${name.slice(0, index)}*`) || has(`*${name.slice(index)}`),
      );
    return namesOf(each).some((name) => has(name.replace(/^[#$]|[?!]$/g, "")) || isInParts(name) || isInHumps(name));
  };
}
