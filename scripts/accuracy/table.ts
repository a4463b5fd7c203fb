import type { Tally } from "./tally.ts";

export interface Row {
  language: string;
  corpora: string[];
  oracle: string;
  tally: Tally;
}

/** Rounded down, so that 100% means all. */
function share(part: number, whole: number): string {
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

/** The results in Markdown: a table, then what the oracles could not read or did not accept. */
export function renderTable(rows: readonly Row[]): string {
  const head = ["language", "corpora", "oracle", "files", "definitions", "recall", "precision", "valid files flagged"];
  const rule = head.map((_, column) => (column < 3 ? "---" : "--:"));
  const table = [head, rule, ...rows.map(cellsOf)].map((cells) => `| ${cells.join(" | ")} |`);
  const notes = rows.flatMap(({ language, tally: { unread, invalid, passed, skimDiffers } }) => [
    ...(unread > 0 ? [`- ${language}: files left out because the oracle could not read them: ${unread}`] : []),
    ...(invalid > 0 ? [`- ${language}: \`check\` flags ${invalid - passed} of the ${invalid} that it rejects`] : []),
    ...(skimDiffers > 0 ? [`- ${language}: FAILED, files whose segments change with skimming: ${skimDiffers}`] : []),
  ]);
  return [...table, "", ...notes].join("\n").trimEnd();
}
