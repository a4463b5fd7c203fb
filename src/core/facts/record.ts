// The record of what one file holds. It is plain data, so that it can cross a thread and be stored.
import type { Warning } from "../model.ts";
import type { Span } from "../text/blank.ts";
import type { Position } from "../text/lines.ts";

/** Something that a file defines. Its span includes decorators and attributes. */
export interface Definition extends Span {
  type: string;
  name: string;
  /** Where the name is; empty, at the definition's start, if it has no name in the text. */
  nameSpan: Span;
  namePosition: Position;
  /** From 1, both included. */
  startLine: number;
  endLine: number;
  /** The index of the definition around it. */
  parent?: number;
  /** The owner that it names itself, as `Foo` in `Foo::bar`. */
  owner?: string;
  extends?: string;
  signature?: string;
  exported?: true;
}

/** The first tier of the record: what can be known without parsing every function body. */
export interface Outline {
  /** In source order, an outer one before those inside it. */
  definitions: Definition[];
  /** The places where syntax errors or repairs may hide something. */
  warnings: Warning[];
}
