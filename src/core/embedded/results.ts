// What a search found in a program, as the file has it. What lies in the code around the pieces is left out.
import type { Capture } from "../model.ts";
import { lineAt } from "../search/query/captures.ts";
import type { Finding } from "../search/rules/findings.ts";
import type { TitledEdit } from "../search/rules/rule.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import type { Span } from "../text/blank.ts";
import { encodeSlice } from "../text/json-strings.ts";
import { embeddingOf } from "./each-program.ts";
import { cellAt } from "./piece.ts";
import type { Program } from "./program.ts";

export function capturesInFile(matches: readonly Capture[][], program: Program, host: ParsedSource): Capture[][] {
  const isReal = ({ startIndex, endIndex }: Capture): boolean =>
    program.owns(startIndex === endIndex ? startIndex - 1 : startIndex);
  return matches
    .filter((captures) => captures.every(isReal))
    .map((captures) =>
      captures.map((capture) => {
        const { start, end, text, lineText, cell } = placed(capture, program, host);
        return { ...capture, text, ...host.lines.extentOf({ startIndex: start, endIndex: end }), lineText, cell };
      }),
    );
}

export function findingsInFile(findings: readonly Finding[], program: Program, host: ParsedSource): Finding[] {
  return findings
    .filter(({ startIndex }) => program.owns(startIndex))
    .map((finding) => {
      const { start, end, text = "", lineText = "", cell } = placed(finding, program, host);
      const [from, to] = [host.lines.positionOf(start), host.lines.positionOf(end)];
      const edits = finding.edits.every((edit) => isInOnePiece(edit, program)) ? finding.edits : [];
      return {
        ...finding,
        line: from.row + 1,
        column: from.column + 1,
        endLine: to.row + 1,
        endColumn: to.column + 1,
        startIndex: start,
        endIndex: end,
        text,
        lineText,
        cell,
        language: program.pieces[0]?.language,
        edits: edits.map((edit) => editInFile(edit, program, host)),
      };
    });
}

function isInOnePiece({ start, end }: Span, program: Program): boolean {
  const piece = program.pieceAt(start);
  return piece !== undefined && (start === end || piece === program.pieceAt(end - 1));
}

/** A notebook's code is shown as it is read, without JSON's escapes. */
function placed(
  found: Pick<Capture, "startIndex" | "endIndex" | "text" | "lineText">,
  program: Program,
  host: ParsedSource,
): Span & Pick<Capture, "text" | "lineText" | "cell"> {
  const { start, end } = program.toFile({ start: found.startIndex, end: found.endIndex });
  const { cells } = embeddingOf(host);
  if (cells) return { start, end, text: found.text, lineText: found.lineText, cell: cellAt(cells, start) };
  return {
    start,
    end,
    text: found.text && host.text.slice(start, end),
    lineText: found.lineText && lineAt(host, start),
  };
}

/** New lines of a cell become strings of their own, indented as the first one is, so that Jupyter would save the same. */
function editInFile(edit: TitledEdit, program: Program, { text }: ParsedSource): TitledEdit {
  const piece = program.pieceAt(edit.start);
  const span = program.toFile(edit);
  if (!piece?.decoded) return { ...edit, ...span };
  const space = text[piece.start] === "[" ? text.slice(piece.start + 1, text.indexOf('"', piece.start)) : undefined;
  return { ...edit, ...span, text: encodeSlice(edit.text, space === undefined ? "" : `",${space}"`) };
}
