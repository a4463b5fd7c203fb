import type { Node, Tree } from "web-tree-sitter";
import type { Span } from "../text/blank.ts";

function isComment(node: Node): boolean {
  return node.type.includes("comment");
}

/** The nodes that belong to a definition from outside its own node: wrappers around it, attributes before it. */
export class Surroundings {
  readonly #wrappers = new Map<number, { node: Node; exports: boolean }>();
  readonly #leading = new Set<number>();

  note(captures: ReadonlyMap<string, Node>): void {
    const leading = captures.get("leading");
    if (leading) this.#leading.add(leading.id);
    const wrapped = captures.get("wrapped");
    const node = captures.get("wrapper");
    if (wrapped && node) this.#wrappers.set(wrapped.id, { node, exports: captures.has("exported") });
  }

  of(node: Node): { outer: Node; start: number; exported: boolean } {
    let outer = node;
    let exported = false;
    for (let wrapper = this.#wrappers.get(node.id); wrapper; wrapper = this.#wrappers.get(outer.id)) {
      outer = wrapper.node;
      exported ||= wrapper.exports;
    }
    let start = outer.startIndex;
    for (let before = this.#leading.size > 0 ? outer.previousSibling : null; before; before = before.previousSibling) {
      if (this.#leading.has(before.id)) start = before.startIndex;
      else if (!isComment(before)) break;
    }
    return { outer, start, exported };
  }

  /** Where a node starts, not counting the attributes that are its first children. */
  startAfterLeading(node: Node): number {
    let child = this.#leading.size > 0 ? node.firstChild : null;
    while (child && (this.#leading.has(child.id) || isComment(child))) child = child.nextSibling;
    return (child ?? node).startIndex;
  }
}

/** Where a node's code ends. Grammars often let a node run on over comments and blank lines. */
export function codeEnd(node: Node, text: string): number {
  let end = node.endIndex;
  for (let comments = 0; ; comments++) {
    while (end > node.startIndex && text.charCodeAt(end - 1) <= 32) end--;
    const last =
      end > node.startIndex && mayEndInComment(text, end) ? node.namedDescendantForIndex(end - 1, end) : null;
    if (!last || !isComment(last) || last.startIndex <= node.startIndex) return end;
    end = comments < manyComments ? last.startIndex : startOfRun(last, node.startIndex, text);
  }
}

/** To look up a comment takes as long as its parent has children, so a long run is read from their list. */
const manyComments = 20;

/** Where the run of comments that ends with `last` starts, but not at `limit` or before. */
function startOfRun(last: Node, limit: number, text: string): number {
  let start = last.startIndex;
  for (const before of last.parent?.children.toReversed() ?? []) {
    if (before.startIndex >= start) continue;
    if (!isComment(before) || before.startIndex <= limit || text.slice(before.endIndex, start).trim()) break;
    start = before.startIndex;
  }
  return start;
}

const commentMark = /\/[/*]|\*[/)]|#|--|-\}|\]=*\]|=(?:end|cut)|^\s*;|!/;
const longLine = 300;

/** Whether the line that ends here has a mark that opens or closes a comment in some language. */
function mayEndInComment(text: string, end: number): boolean {
  const tail = text.slice(Math.max(0, end - longLine), end);
  const line = tail.slice(tail.lastIndexOf("\n") + 1);
  return line.length === longLine || commentMark.test(line);
}

/** A definition's header: through its `@header` capture, or else up to its body. */
export function headerOf(
  node: Node,
  captures: ReadonlyMap<string, Node>,
  surroundings: Surroundings,
  text: string,
): Span | undefined {
  const header = captures.get("header");
  const body = captures.get("body") ?? (captures.get("value") ?? node).childForFieldName("body");
  const end = header ? codeEnd(header, text) : body?.startIndex;
  return end === undefined ? undefined : { start: surroundings.startAfterLeading(node), end };
}

const commentOpener = /\/[/*]|<?#|--|\(\*|\{-|!/g;

/** The comments inside a span of a tree. */
export function commentsIn(tree: Tree, { start, end }: Span, text: string): Span[] {
  const comments: Span[] = [];
  // Looking only where a comment could open spares a walk over the header's nodes.
  const header = text.slice(start, end);
  commentOpener.lastIndex = 0;
  for (let opener = commentOpener.exec(header); opener; opener = commentOpener.exec(header)) {
    const { index } = opener;
    if (start + index < (comments.at(-1)?.end ?? 0)) continue;
    const leaf = tree.rootNode.namedDescendantForIndex(start + index, start + index + 1);
    if (leaf && isComment(leaf)) comments.push({ start: leaf.startIndex, end: leaf.endIndex });
  }
  return comments;
}
