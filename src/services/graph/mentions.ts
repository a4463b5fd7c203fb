import type { Facts } from "../../core/facts/record.ts";
import { findLanguage, languageOfName } from "../../core/language/detect.ts";
import type { Relation } from "../../core/resolve/units.ts";
import type { Reading } from "../index/reading.ts";
import type { Limits, Store } from "../index/store.ts";
import type { Examine } from "../run/each-file.ts";

/** The outcome for a file that has none of the names. */
export interface Lacking {
  isUnparsed: false;
}

const special = /[\\^$.*+?()[\]{}|]/g;

const lacking: Lacking = { isUnparsed: false };

/** How each relation shows in a record's JSON. A key is followed by a colon. */
const inRecord: Record<Relation, (name: string) => string> = {
  use: (name) => `"${name}"[^:]`,
  define: (name) => `"(?:name|as)":"${name}"`,
  import: (name) => `"(?:module|path)":"[^"]*${name}`,
};

/**
 * Reads the records of only those files that may have one of some names. An index's list of a file's names, or else its
 * stored record, is searched unpacked, and any other file as text, unparsed. `stored` spares asking the store again in a
 * later pass.
 */
export function readerOfMentions(
  wanted: readonly { relation: Relation; name: string }[],
  store: Store,
  limits: Limits,
  stored: Map<object, Reading<unknown>>,
): Examine<Reading<Facts> | Lacking> {
  const read = store.reader({ analysis: "factsOf" }, limits);
  const findNames = store.stored({ analysis: "namesOf" }, limits);
  const findFacts = store.stored({ analysis: "factsOf" }, limits);
  const escaped = (name: string): string => JSON.stringify(name).slice(1, -1).replace(special, "\\$&");
  const source = wanted.map(({ relation, name }) => inRecord[relation](escaped(name))).join("|");
  const testsFor = (ignoreCase: boolean): { pattern: RegExp; search: Examine<Reading<{ holds: boolean }>> } => {
    const literals = wanted.map(({ name, relation }) => [
      { texts: [name], ignoreCase, isIdentifier: relation !== "import" && /^\w+$/.test(name) },
    ]);
    const search = store.reader({ analysis: "holdsLiterals", options: { literals }, needs: "text" }, limits);
    return { pattern: new RegExp(source, ignoreCase ? "i" : ""), search };
  };
  const inText = new RegExp(wanted.map(({ name }) => name.replace(special, "\\$&")).join("|"), "i");
  const loose = testsFor(true);
  const exact = wanted.some(({ relation }) => relation === "import") ? loose : testsFor(false);
  return (target) => {
    const language = target.language ? findLanguage(target.language) : languageOfName(target.file);
    const { pattern, search } = language?.ignoreCase === false && !language.isWrapper ? exact : loose;
    const reading = stored.get(target) ?? findNames(target) ?? findFacts(target);
    if (reading?.mayContain(pattern)) return read(target);
    if (reading) stored.set(target, reading);
    // A name in the part that could not be parsed is not in the record, and makes the file a gap.
    if (reading && !reading.isUnparsed) return lacking;
    // Such files are few, and reading them here spares starting the workers.
    const text = reading && store.textOf(target, reading.record);
    if (text !== undefined && !inText.test(text)) return lacking;
    return Promise.resolve(search(target)).then((found) => {
      if ("skipped" in found) return found;
      return found.value.holds ? read(target) : lacking;
    });
  };
}
