import { compare, without } from "./compare.ts";
import type { Findings } from "./examine.ts";
import type { Verdict } from "./reference.ts";

export interface Score {
  expected: number;
  found: number;
  agreed: number;
}

/** Counts over one language's files. */
export class Tally {
  /** Files whose definitions the oracle gave. */
  files = 0;
  /** Files that it could not read. */
  unread = 0;
  expected = 0;
  found = 0;
  agreed = 0;
  valid = 0;
  /** Valid files in which `check` finds an error. */
  flagged = 0;
  invalid = 0;
  /** Invalid files in which `check` finds none. */
  passed = 0;
  /** Files whose segments or search results change when bodies are skimmed. */
  skimDiffers = 0;
  /** By the measure's name. */
  readonly scores = new Map<string, Score>();

  /** Counts one file, and returns a `path:line: what` for each way in which the two sides differ. */
  add(file: string, verdict: Verdict, findings: Findings, types: readonly string[]): string[] {
    const notes = [
      ...this.#addDefinitions(verdict, findings, types),
      ...this.#addMeasures(verdict, findings),
      ...this.#addValidity(verdict, findings),
      ...this.#addSkim(findings),
    ];
    return notes.map((note) => `${file}:${note}`);
  }

  #addDefinitions({ definitions }: Verdict, { segments }: Findings, types: readonly string[]): string[] {
    if (!definitions) {
      this.unread++;
      return ["1: unread by the oracle"];
    }
    const found = segments.filter(({ type }) => types.includes(type));
    const { agreed, disagreements } = compare(definitions, found);
    this.files++;
    this.expected += definitions.length;
    this.found += found.length;
    this.agreed += agreed;
    return disagreements.map(({ line, message }) => `${line}: ${message}`);
  }

  #addMeasures({ measures = {} }: Verdict, findings: Findings): string[] {
    return Object.entries(measures).flatMap(([measure, expected]) => {
      const found = findings.measures?.[measure] ?? [];
      const [missing, extra] = [without(expected, found, String), without(found, expected, String)];
      const score = this.scores.get(measure) ?? { expected: 0, found: 0, agreed: 0 };
      this.scores.set(measure, score);
      score.expected += expected.length;
      score.found += found.length;
      score.agreed += expected.length - missing.length;
      return [
        ...missing.map(([line, text]) => `${line}: missing from ${measure}: ${text}`),
        ...extra.map(([line, text]) => `${line}: extra in ${measure}: ${text}`),
      ];
    });
  }

  #addValidity({ valid }: Verdict, { diagnostics: [first, ...more] }: Findings): string[] {
    if (valid === true) this.valid++;
    if (valid === false) this.invalid++;
    if (valid === true && first) {
      this.flagged++;
      return [`${first.line}: flagged ${first.message}${more.length > 0 ? ` (and ${more.length} more)` : ""}`];
    }
    if (valid === false && !first) {
      this.passed++;
      return ["1: passed, though the oracle rejects it"];
    }
    return [];
  }

  #addSkim({ segments, unskimmed, excerptFaults = [] }: Findings): string[] {
    if (excerptFaults.length > 0) {
      this.skimDiffers++;
      return excerptFaults.map((search) => `1: skimming changes the results of ${search}`);
    }
    if (JSON.stringify(segments) === JSON.stringify(unskimmed)) return [];
    this.skimDiffers++;
    const [lost] = without(unskimmed, segments, JSON.stringify);
    const [gained] = without(segments, unskimmed, JSON.stringify);
    const line = (lost ?? gained)?.startLine ?? 1;
    return [`${line}: skim gives ${JSON.stringify(gained) ?? "nothing"} for ${JSON.stringify(lost) ?? "nothing"}`];
  }
}
