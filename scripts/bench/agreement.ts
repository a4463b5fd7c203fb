// Whether loraxd and ast-grep find the same: each match's place, its metavariables and its fix. It fails below 99%.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { LintFinding } from "../../src/services/protocol/match-results.ts";
import { binaryPath } from "../build/compile.ts";
import { installCorpus } from "../corpus/install.ts";
import { type LanguageCases, languageCases } from "./patterns/cases.ts";
import { rulesOf, withRuleFolder } from "./patterns/rule-folder.ts";
import { jsonLines } from "./support/compare-results.ts";
import { demand, printHeader, printRow } from "./support/figures.ts";
import { astGrep } from "./support/peers.ts";
import { timeProcess } from "./support/processes.ts";

interface Bytes {
  start: number;
  end: number;
}

interface TheirMatch {
  file: string;
  ruleId: string;
  range: { byteOffset: Bytes };
  replacement?: string;
  replacementOffsets?: Bytes;
  metaVariables?: {
    transformed: Record<string, string>;
    single: Record<string, { text: string }>;
    multi: Record<string, { range: { byteOffset: Bytes } }[]>;
  };
}

/** For each match, by its rule and place, what is said of it. */
type Found = Map<string, string>;

const described = (variables: [string, string][], fix: unknown): string =>
  JSON.stringify([variables.filter(([, text]) => text !== "").sort(), fix]);

function ours(rules: string, folder: string, extension: string): Found {
  const { output } = timeProcess(binaryPath, ["lint", "--json", `--rules=${rules}`, `--include=*${extension}`, folder]);
  return new Map(
    jsonLines<LintFinding>(output).map((found) => {
      const { startIndex, endIndex } = found.replaces ?? found;
      const fix = found.replacement === undefined ? undefined : [startIndex, endIndex, found.replacement];
      const variables = Object.entries(found.variables);
      const place = `${relative(folder, found.file)}@${found.startIndex}-${found.endIndex}`;
      return [`${found.ruleId} ${place}`, described(variables, fix)];
    }),
  );
}

function theirs(rules: string, folder: string, extension: string): Found {
  const { output } = astGrep(["scan", "--json=stream", `--config=${rules}`, `--globs=*${extension}`, folder]);
  const files = new Map<string, Buffer>();
  return new Map(
    jsonLines<TheirMatch>(output).map(({ file, ruleId, range, replacement, replacementOffsets, metaVariables }) => {
      const bytes = files.get(file) ?? readFileSync(file);
      files.set(file, bytes);
      // Their offsets count bytes, and ours UTF-16 code units after the byte order mark.
      const indexes = ({ start, end }: Bytes): number[] =>
        [start, end].map((offset) => new TextDecoder().decode(bytes.subarray(0, offset)).length);
      const { secondary: _related, ...lists } = metaVariables?.multi ?? {};
      const variables = [
        ...Object.entries(metaVariables?.transformed ?? {}),
        ...Object.entries(metaVariables?.single ?? {}).map(([name, { text }]): [string, string] => [name, text]),
        ...Object.entries(lists).map(([name, nodes]): [string, string] => [
          name,
          bytes.toString("utf8", nodes[0]?.range.byteOffset.start ?? 0, nodes.at(-1)?.range.byteOffset.end ?? 0),
        ]),
      ];
      const fix = replacementOffsets && [...indexes(replacementOffsets), replacement];
      return [`${ruleId} ${relative(folder, file)}@${indexes(range.byteOffset).join("-")}`, described(variables, fix)];
    }),
  );
}

/** Gives the number of matches that either tool has, and for each in which they differ, why. */
function compare({ language, extension, cases, corpus }: LanguageCases): [number, string[]] {
  const folder = installCorpus(corpus);
  const rules = rulesOf(language, cases);
  return withRuleFolder(rules, (file) => {
    const [left, right] = [ours(file, folder, extension), theirs(file, folder, extension)];
    const keys = [...new Set([...left.keys(), ...right.keys()])];
    const reasons = keys
      .filter((key) => left.get(key) !== right.get(key))
      .map((key) => {
        const rule = rules.find(({ id }) => key.startsWith(`${id} `));
        const both = `loraxd has ${left.get(key)}, ast-grep ${right.get(key)}`;
        demand(rule?.note !== undefined, `no reason is known for ${key} of ${JSON.stringify(rule)}: ${both}`);
        return `${language}: ${rule?.note}`;
      });
    return [keys.length, reasons];
  });
}

export async function run(): Promise<void> {
  const reasons: string[] = [];
  let [patterns, total] = [0, 0];
  const print = (title: string, count: number, matches: number, differing: number): void =>
    printRow(title, `${count}`, `${matches}`, `${differing}`, `${(100 - (100 * differing) / matches).toFixed(2)}%`);
  printHeader("language", "patterns and rules", "matches", "differ", "same");
  for (const each of languageCases) {
    const [matches, own] = compare(each);
    print(`${each.language} (${each.corpus.name})`, each.cases.length, matches, own.length);
    reasons.push(...own);
    patterns += each.cases.length;
    total += matches;
  }
  print("all", patterns, total, reasons.length);
  console.log();
  for (const reason of new Set(reasons))
    console.log(`- ${reasons.filter((each) => each === reason).length} in ${reason}`);
  demand(reasons.length <= total / 100, "more than 1% of the matches differ");
}
