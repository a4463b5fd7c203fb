import type { Warning } from "../../core/model.ts";
import { reword } from "../../services/protocol/reword.ts";
import { counted, maxColoured, tinted } from "./captures-view.ts";
import { element, oneLine } from "./dom.ts";
import { forThePage } from "./hints.ts";
import { type editor, Range } from "./monaco.ts";
import { select } from "./ranges.ts";
import { type Row, RowList } from "./row-list.ts";

interface Match {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  text: string;
  variables: Record<string, string>;
}

export interface SearchResult {
  matches: Match[];
  diff?: string;
  unparsed?: string[];
  warnings?: Warning[];
}

const lineClasses: Record<string, string> = { "+": "part-added", "-": "part-removed", " ": "" };

/** A pattern's matches: coloured in the source, listed with their metavariables, and rewritten in a diff. */
export class MatchesView {
  readonly #inSource: editor.IEditorDecorationsCollection;
  readonly #list: RowList<Match>;
  readonly #diff = new RowList(element("diff"), diffRow, () => {});

  constructor(source: editor.ICodeEditor) {
    this.#inSource = source.createDecorationsCollection();
    this.#list = new RowList(element("matches"), matchRow, (match) => select(source, rangeOfMatch(match)));
  }

  show({ matches, diff, unparsed = [], warnings = [] }: SearchResult): void {
    const limit = matches.length > maxColoured ? `; the first ${maxColoured} are coloured` : "";
    const problems = warnings.map(({ message }) => reword(message, forThePage));
    if (unparsed.length > 0) problems.push("Syntax errors in the source may hide matches");
    this.#update(matches, diff, counted(matches.length, "match", "matches") + limit, problems.join(". "));
  }

  showNothing(): void {
    this.#update([], undefined, "Write the code to find", "");
  }

  showProblem(message: string): void {
    this.#update([], undefined, "", message);
  }

  #update(matches: Match[], diff: string | undefined, summary: string, problem: string): void {
    element("match-summary").textContent = summary;
    element("match-problem").textContent = problem;
    this.#list.show(matches);
    this.#inSource.set(matches.slice(0, maxColoured).map((match) => tinted(rangeOfMatch(match), "captured tint-0")));
    element("diff").hidden = !diff;
    // The first two lines name a file, which the page has not.
    this.#diff.show(diff ? diff.split(/\r?\n/).slice(2, -1) : []);
  }
}

function rangeOfMatch({ line, column, endLine, endColumn }: Match): Range {
  return new Range(line, column, endLine, endColumn);
}

function matchRow({ line, column, text, variables }: Match): Row {
  const bound = Object.entries(variables).flatMap(([name, value]): Row["parts"] => [
    ["part-field", `$${name}`],
    ["part-text", oneLine(value)],
  ]);
  return {
    depth: 0,
    parts: [["part-faint", `${line}:${column}`.padEnd(6)], ["captured tint-0", oneLine(text)], ...bound],
  };
}

function diffRow(line: string): Row {
  return { depth: 0, parts: [[lineClasses[line.charAt(0)] ?? "part-faint", line]] };
}
