// A search for the calls of a function can tell from the text that most mentions of its name are no call.
import type { CallSyntax } from "../../language/manifest.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { MatchedNode } from "./predicates.ts";
import { type Pattern, patternsIn } from "./syntax/ast.ts";

/** For each capture that is a `function: (identifier)` wherever a rule has it: the type of the node with that field. */
export type Callees = ReadonlyMap<string, string | undefined>;

type FalseCallTest = (callees: Callees, captures: MatchedNode[]) => boolean;

export function calleesOf(root: Pattern | undefined): Callees {
  const parents = new Map<Pattern, string | undefined>();
  const calls = new Map<string, string | undefined>();
  for (const pattern of patternsIn(root)) {
    if (pattern.kind === "node") for (const child of pattern.children) parents.set(child, pattern.type?.text);
    const isCallee =
      pattern.kind === "node" && pattern.type?.text === "identifier" && pattern.field?.text === "function";
    const call = isCallee ? parents.get(pattern) : undefined;
    for (const { text } of pattern.captures)
      calls.set(text, !calls.has(text) || calls.get(text) === call ? call : undefined);
  }
  return calls;
}

const nextVisible = /[^\t-\r ]/g;

/** False if the name between two indexes is a member's, or has nothing after it that could begin a call. */
export function mayBeCalled(text: string, start: number, end: number, { openers }: CallSyntax): boolean {
  if (text[start - 1] === "." && text[start - 2] !== ".") return false;
  nextVisible.lastIndex = end;
  const at = nextVisible.exec(text)?.index ?? text.length;
  // Grammars take some characters beyond ASCII for spaces.
  return text.charCodeAt(at) > 127 || openers.some((opener) => text.startsWith(opener, at));
}

/**
 * Error recovery can join a name and a later bracket into a call. A scan would pass over that, so a match of it is
 * dropped wherever it is found.
 */
export function falseCallTest({ grammar, tree, text }: ParsedSource): FalseCallTest | undefined {
  const { calls } = grammar.manifest;
  if (!calls || !tree.rootNode.hasError) return undefined;
  return (callees, captures) =>
    captures.some(
      ({ name, node }) => callees.get(name) === calls.node && !mayBeCalled(text, node.startIndex, node.endIndex, calls),
    );
}
