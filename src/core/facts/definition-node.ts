import type { Node } from "web-tree-sitter";
import type { Span } from "../text/blank.ts";

export interface Header extends Span {
  /** Used in place of the source's text, where that has marks in it that are no part of a signature. */
  text?: string;
}

/** A definition in a tree: what a segment is made from. Its span includes decorators and attributes. */
export interface DefinitionNode extends Span {
  type: string;
  name: string;
  /** The node that `segments.scm` captured as `@segment.<type>`. */
  node: Node;
  nameNode: Node | undefined;
  /** The function bound to the name, in `f = function () {}`. */
  valueNode: Node | undefined;
  /** What the signature is made from, if the definition has one. */
  header: Header | undefined;
  /** The owner that the definition names itself, as `Foo` in `Foo::bar`. */
  owner: string | undefined;
  extends: string | undefined;
  exported: boolean;
  /** The innermost definition around this one. Not yet known when the `refine` hook runs. */
  enclosing: DefinitionNode | undefined;
}
