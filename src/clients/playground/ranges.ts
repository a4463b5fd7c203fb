// Monaco counts lines and columns from 1; LSP and loraxd's results count from 0.
import type * as lsp from "vscode-languageserver";
import type { Position } from "../../core/text/lines.ts";
import { type editor, type IPosition, Range } from "./monaco.ts";

export function fromLsp({ start, end }: lsp.Range): Range {
  return new Range(start.line + 1, start.character + 1, end.line + 1, end.character + 1);
}

export function toLsp({ lineNumber, column }: IPosition): lsp.Position {
  return { line: lineNumber - 1, character: column - 1 };
}

export function rangeOf(extent: { startPosition: Position; endPosition: Position }): Range {
  const { startPosition: start, endPosition: end } = extent;
  return new Range(start.row + 1, start.column + 1, end.row + 1, end.column + 1);
}

export function select(source: editor.ICodeEditor, range: Range): void {
  source.setSelection(range);
  source.revealPositionInCenterIfOutsideViewport(range.getStartPosition());
}
