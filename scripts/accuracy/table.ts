import type { BrokenCode } from "./lost-tokens.ts";
import type { Tally } from "./tally.ts";

export interface Row {
  language: string;
  corpora: string[];
  oracle: string;
  tally: Tally;
  broken?: BrokenCode | undefined;
}

/** Rounded down, so that 100% means all. */
export function share(part: number, whole: number): string {
  return whole === 0 ? "-" : `${(Math.floor((part * 10_000) / whole) / 100).toFixed(2)}%`;
}

function cellsOf({ language, corpora, oracle, tally }: Row): string[] {
  const { files, expected, found, agreed, valid, flagged } = tally;
  return [
    language,
    corpora.join(", "),
    oracle,
    files.toLocaleString("en"),
    expected.toLocaleString("en"),
    share(agreed, expected),
    share(agreed, found),
    valid === 0 ? "-" : `${flagged} of ${valid.toLocaleString("en")} (${((flagged * 100) / valid).toFixed(1)}%)`,
  ];
}

/** The lines of a Markdown table whose first `words` columns are text, and the others figures. */
export function markdownTable(head: string[], words: number, rows: string[][]): string[] {
  const rule = head.map((_, column) => (column < words ? "---" : "--:"));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
}

function measuresTable(rows: readonly Row[]): string[] {
  const cells = rows.flatMap(({ language, tally }) =>
    [...tally.scores]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([measure, { expected, found, agreed }]) => [
        language,
        measure,
        expected.toLocaleString("en"),
        share(agreed, expected),
        share(agreed, found),
      ]),
  );
  return cells.length > 0
    ? ["", ...markdownTable(["language", "measure", "count", "recall", "precision"], 2, cells)]
    : [];
}

function brokenCodeTable(rows: readonly Row[]): string[] {
  const cells = rows.flatMap(({ language, broken: { rejected = 0, passed = 0 } = {} }) =>
    rejected > 0
      ? [[language, rejected.toLocaleString("en"), `${passed} (${((passed * 100) / rejected).toFixed(2)}%)`]]
      : [],
  );
  return cells.length > 0 ? ["", ...markdownTable(["language", "broken files", "passed by `check`"], 1, cells)] : [];
}

/** The results in Markdown: the definitions, what the oracles could not read or did not accept, and the other measures. */
export function renderTable(rows: readonly Row[]): string {
  const head = ["language", "corpora", "oracle", "files", "definitions", "recall", "precision", "valid files flagged"];
  const table = markdownTable(head, 3, rows.map(cellsOf));
  const notes = rows.flatMap(({ language, tally: { unread, invalid, passed, skimDiffers } }) => [
    ...(unread > 0 ? [`- ${language}: files left out because the oracle could not read them: ${unread}`] : []),
    ...(invalid > 0 ? [`- ${language}: \`check\` flags ${invalid - passed} of the ${invalid} that it rejects`] : []),
    ...(skimDiffers > 0 ? [`- ${language}: FAILED, files whose results change with skimming: ${skimDiffers}`] : []),
  ]);
  return [...table, ...(notes.length > 0 ? ["", ...notes] : []), ...brokenCodeTable(rows), ...measuresTable(rows)].join(
    "\n",
  );
}
