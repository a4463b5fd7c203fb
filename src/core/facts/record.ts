// The record of what one file holds. It is plain data, so that it can cross a thread and be stored.
import type { Parameter, Warning } from "../model.ts";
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
  /** In a notebook, from 1. */
  cell?: number;
  // Only the whole record has these.
  doc?: string;
  parameters?: Parameter[];
  aliases?: string[];
  complexity?: number;
}

/** The first tier of the record: what can be known without parsing every function body. */
export interface Outline {
  /** In source order, an outer one before those inside it. */
  definitions: Definition[];
  /**
   * Only in the whole record: the fields, enum members and tests that `definitions` lacks, in source order. Their
   * `parent` is an index into `definitions.concat(extras)`. None of `definitions` has one of them as its parent.
   */
  extras?: Definition[];
  /** The languages of the code inside it, if it can hold any. A notebook's own is first. */
  embedded?: string[];
  /** The index at which each of a notebook's cells starts. */
  cells?: number[];
  /** Its text says that a tool wrote it, or is minified. */
  generated?: true;
  /** The places where syntax errors or repairs may hide something. */
  warnings: Warning[];
}

/** A module that a file asks for. The span is that of `module`. */
export interface Import extends Span {
  /** As written, without quotes. */
  module: string;
  position: Position;
  /** The file that it means, where an expression builds its path: from this file's folder, with `*` for what is unknown. */
  path?: string;
}

/**
 * A name that stands for another, in this file or for those that import it.
 *
 * | code | link |
 * |---|---|
 * | `import { a as b } from "m"` | `{ from, name: "a", as: "b" }` |
 * | `import * as b from "m"` | `{ from, name: "", as: "b" }` |
 * | `from m import *` | `{ from, name: "*", as: "*" }` |
 * | `export { a as b }` | `{ name: "a", as: "b", exported: true }` |
 * | `Set-Alias b a` | `{ name: "a", as: "b" }` |
 */
export interface Link {
  /** The index of the import that `name` comes from. Without one, `name` is looked up in this file. */
  from?: number;
  name: string;
  as: string;
  exported?: true;
}

/** Every use of a name but those of locals, as numbers. `references/table.ts` writes and reads it. */
export interface ReferenceTable {
  names: string[];
  rows: number[];
}

/**
 * The whole record, from a parse of everything. Each name that the file defines, uses or links is a whole string in
 * it, so a search of its JSON for `"name"` can rule the file out.
 */
export interface Facts extends Outline {
  references: ReferenceTable;
  imports: Import[];
  links: Link[];
  /** The distinct words in its strings, joined by spaces. One that code adds to is there again, as `on*` or `*Done`. */
  mentions: string;
  /** The indexes of the definitions that have a decorator or an attribute. */
  decorated: number[];
  /** The starts of the names of what is handed on where it is made: `on(function f() {})`, `use(new Plugin())`. */
  handed?: number[];
  /** Where it calls a function, or a member of its own class, whose name only running it would tell. */
  anyName?: number[];
  anyMember?: number[];
  /** The package that it says it is in, in Java or Go. */
  package?: string;
}
