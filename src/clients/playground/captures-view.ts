import type { Capture } from "../../core/model.ts";
import type { QueryResult } from "../../services/protocol/results.ts";
import { create, element, excerpt } from "./dom.ts";
import { type editor, Range } from "./monaco.ts";
import { rangeOf, select } from "./ranges.ts";
import { type Row, RowList } from "./row-list.ts";

/** As many as style.css has. */
const tintCount = 8;
/** The editor slows down with many more. The list has them all. */
export const maxColoured = 5000;

/** A query's captures: coloured in the source and in the query, with a legend and a list. */
export class CapturesView {
  readonly #query: editor.ICodeEditor;
  readonly #inSource: editor.IEditorDecorationsCollection;
  readonly #inQuery: editor.IEditorDecorationsCollection;
  readonly #list: RowList<Capture>;
  readonly #hidden = new Set<string>();
  #captures: Capture[] = [];
  #classNames = new Map<string, string>();

  constructor(source: editor.ICodeEditor, query: editor.ICodeEditor) {
    this.#query = query;
    this.#inSource = source.createDecorationsCollection();
    this.#inQuery = query.createDecorationsCollection();
    const pick = (capture: Capture): void => select(source, rangeOf(capture));
    this.#list = new RowList(element("captures"), (capture) => this.#rowOf(capture), pick);
  }

  show({ queryResults, warnings = [] }: Pick<QueryResult, "queryResults" | "warnings">): void {
    const matchCount = new Set(queryResults.map(({ match }) => match)).size;
    const counts = `${counted(queryResults.length, "capture", "captures")} in ${counted(matchCount, "match", "matches")}`;
    const limit = queryResults.length > maxColoured ? `; the first ${maxColoured} are coloured` : "";
    this.#update(queryResults, counts + limit, warnings.map(({ message }) => message).join(" "));
  }

  showNothing(): void {
    this.show({ queryResults: [] });
  }

  unhideAll(): void {
    this.#hidden.clear();
  }

  /** Earlier captures go, since they are not those of the query that is shown. */
  showProblem(message: string): void {
    this.#update([], "", message);
  }

  #update(captures: Capture[], summary: string, problem: string): void {
    element("summary").textContent = summary;
    element("problem").textContent = problem;
    this.#captures = captures;
    const counts = new Map<string, number>();
    for (const { name } of captures) counts.set(name, (counts.get(name) ?? 0) + 1);
    const written = this.#capturesInQuery();
    // By their order in the query, so that an edit of the source changes no colour.
    const names = [...new Set([...written.map(({ name }) => name), ...counts.keys()])];
    this.#classNames = new Map(names.map((name, index) => [name, `captured tint-${index % tintCount}`]));
    this.#inQuery.set(
      written.map(({ name, range }) => ({ range, options: { className: this.#classNames.get(name) } })),
    );
    const shown = summary ? names : [];
    element("legend").replaceChildren(...shown.map((name) => this.#legendButton(name, counts.get(name) ?? 0)));
    this.#draw();
  }

  #capturesInQuery(): { name: string; range: Range }[] {
    const model = this.#query.getModel();
    if (!model) return [];
    const tokens = [...model.getValue().matchAll(/;.*|"(?:[^"\\\n]|\\.)*"?|@([\w.-]+)/g)];
    return tokens.flatMap(({ 0: token, 1: name, index }) => {
      if (!name) return [];
      return {
        name,
        range: Range.fromPositions(model.getPositionAt(index), model.getPositionAt(index + token.length)),
      };
    });
  }

  #legendButton(name: string, count: number): HTMLElement {
    const button = create("button", this.#classNames.get(name) ?? "", `@${name} ${count}`);
    button.title = "Show or hide this capture";
    button.ariaPressed = String(!this.#hidden.has(name));
    button.onclick = () => {
      if (!this.#hidden.delete(name)) this.#hidden.add(name);
      button.ariaPressed = String(!this.#hidden.has(name));
      this.#draw();
    };
    return button;
  }

  #draw(): void {
    const visible = this.#captures.filter(({ name }) => !this.#hidden.has(name));
    this.#list.show(visible);
    this.#inSource.set(
      visible.slice(0, maxColoured).map((capture) => {
        const { range, options } = tinted(rangeOf(capture), this.#classNames.get(capture.name) ?? "");
        return { range, options: { ...options, hoverMessage: { value: `\`@${capture.name}\`` } } };
      }),
    );
  }

  #rowOf({ name, text = "", startPosition: { row, column }, parent }: Capture): Row {
    const parts: Row["parts"] = [
      ["part-faint", `${row + 1}:${column + 1}`.padEnd(6)],
      [this.#classNames.get(name) ?? "", `@${name}`],
      ["part-text", excerpt(text)],
      ["part-faint", parent && parent !== text ? `in ${parent}` : ""],
    ];
    return { depth: 0, parts };
  }
}

export function tinted(range: Range, className: string): editor.IModelDeltaDecoration {
  return {
    range,
    options: { className: range.startLineNumber < range.endLineNumber ? `${className} several-lines` : className },
  };
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
