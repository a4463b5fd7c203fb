// What the language service says about documents. A worker speaks in spans of indexes, and the service in ranges.
import type { Range } from "vscode-languageserver-textdocument";
import type { Definition } from "../../core/facts/record.ts";
import type { Span } from "../../core/text/blank.ts";

/** Lines and characters count from 0, the characters in UTF-16 code units. */
export type { Position, Range } from "vscode-languageserver-textdocument";

export interface Remark {
  severity: "error" | "warning" | "information" | "hint";
  message: string;
  /** For programs, such as `SyntaxError` or `MatchCount`. */
  code: string;
  /** Texts that could take its place, best first. */
  fixes?: string[];
}

export type Finding = Remark & Span;

export interface Diagnostic extends Remark {
  range: Range;
  /** Where its rule is explained. */
  url?: string | undefined;
  /** A rule's fixes, which may reach beyond its range. */
  actions?: { title: string; range: Range; newText: string }[];
}

export interface PatternCount {
  /** Its number in the query, from 0. */
  pattern: number;
  range: Range;
  matches: number;
}

/** The result of checking one version of a document. */
export interface Report {
  diagnostics: Diagnostic[];
  /** A slower check could still correct it. */
  provisional?: boolean;
  /** For a query that ran on its sample. */
  patterns?: PatternCount[];
}

/** A definition with those inside it. */
export interface OutlineNode {
  type: string;
  name: string;
  signature?: string | undefined;
  parent: string | undefined;
  range: Range;
  nameRange: Range;
  children: OutlineNode[];
}

/** A definition in an open document or in the workspace, as an editor is told of it. */
export interface Declaration
  extends Pick<OutlineNode, "type" | "name" | "signature" | "parent" | "range" | "nameRange"> {
  uri: string;
  language: string;
  doc?: string | undefined;
}

/** Without its text, a definition's range can only be given in whole lines. */
export function declarationOf(
  definition: Definition,
  where: Pick<Declaration, "uri" | "language" | "parent">,
): Declaration {
  const { type, name, signature, doc, namePosition, startLine, endLine } = definition;
  const range = { start: { line: startLine - 1, character: 0 }, end: { line: endLine, character: 0 } };
  return {
    ...where,
    type,
    name,
    signature,
    doc,
    range,
    nameRange: rangeAt(namePosition.row, namePosition.column, name),
  };
}

export function rangeAt(line: number, character: number, name: string): Range {
  return { start: { line, character }, end: { line, character: character + name.length } };
}

export interface Location {
  uri: string;
  range: Range;
}

/** The calls between a function and one other. The ranges are in the caller. */
export interface Calls {
  other: Declaration;
  ranges: Range[];
}

/** A part of a hover. Both kinds are plain text, whatever they hold. */
export type Paragraph = { code: string; language: string } | { prose: string };

export interface Explanation extends Span {
  paragraphs: Paragraph[];
}
