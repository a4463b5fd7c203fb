import type { Node, Tree } from "web-tree-sitter";
import { type Budget, checkBudget } from "../budget.ts";
import type { Grammar } from "../language/grammar.ts";
import type { Warning } from "../model.ts";
import type { Parsed } from "../syntax/parse.ts";
import { nodesDeeperThan } from "../syntax/too-deep.ts";
import type { Span } from "../text/blank.ts";
import type { Lines } from "../text/lines.ts";
import type { DefinitionNode } from "./definition-node.ts";
import { codeEnd, headerOf, Surroundings } from "./extent.ts";

export interface Found {
  /** In source order, an outer one before those inside it. */
  definitions: DefinitionNode[];
}

interface Candidate {
  pattern: number;
  type: string;
  node: Node;
  captures: Map<string, Node>;
  settings: Readonly<Record<string, string | null>>;
}

/** The query cursor is quadratic in a tree's depth, and counts depth in 16 bits. */
export const maxDefinitionDepth = 10_000;

const tooDeepByTree = new WeakMap<Tree, Span[]>();

/** The code that nests too deep to be searched for definitions, as one span or none. */
export function tooDeepForDefinitions(tree: Tree, budget: Budget): Span[] {
  let spans = tooDeepByTree.get(tree);
  if (!spans) {
    const nodes = nodesDeeperThan(maxDefinitionDepth, tree, budget);
    spans = nodes.slice(0, 1).map(({ start, end }) => ({ start, end: nodes.at(-1)?.end ?? end }));
    tooDeepByTree.set(tree, spans);
  }
  return spans;
}

/** The warning for such a span of a source. */
export function tooDeepWarning({ start, end }: Span, lines: Lines): Warning {
  const [startLine, endLine] = [lines.rowOf(start) + 1, lines.rowOf(Math.max(start, end - 1)) + 1];
  return {
    code: "Unparsed",
    message: `The code at line ${startLine} nests more than ${maxDefinitionDepth} levels deep; definitions there are missing`,
    ranges: [{ startLine, endLine, startIndex: start, endIndex: end }],
  };
}

/**
 * Runs a language's `segments.scm` on a tree. docs/adding-a-language.md lists the captures that it reads.
 * With `ranges`, only the patterns that touch them are matched.
 */
export function findDefinitions(
  grammar: Grammar,
  { tree, repaired }: Parsed,
  budget: Budget,
  ranges?: readonly Span[],
): Found {
  const matches = (ranges ?? [undefined]).flatMap((range) =>
    grammar.segmentRules.matches(tree.rootNode, {
      startIndex: range?.start,
      endIndex: range?.end,
      maxStartDepth: maxDefinitionDepth,
      progressCallback: () => budget() !== undefined,
    }),
  );
  checkBudget(budget);
  const surroundings = new Surroundings();
  const candidates = new Map<number | string, Candidate>();
  for (const { captures: captured, patternIndex: pattern, setProperties: settings = noSettings } of matches) {
    const captures = new Map<string, Node>();
    let candidate: Candidate | undefined;
    for (const { name, node } of captured) {
      if (!captures.has(name)) captures.set(name, node);
      const type = segmentTypeOf(name);
      if (type) candidate ??= { pattern, type, node, captures, settings };
    }
    surroundings.note(captures);
    if (candidate) addCandidate(candidates, candidate);
  }
  const definitions: DefinitionNode[] = [];
  const allowedParents = new Map<DefinitionNode, string[]>();
  for (const candidate of candidates.values()) {
    checkBudget(budget);
    const definition = define(candidate, surroundings, repaired);
    if (grammar.hooks.refine?.(definition, candidate.captures, repaired) === false || definition.name === "") continue;
    definitions.push(definition);
    if (candidate.settings.within) allowedParents.set(definition, candidate.settings.within.split(" "));
  }
  return { definitions: nest(definitions, allowedParents, grammar.manifest.methodOwners) };
}

const noSettings = {};
const segmentTypes = new Map<string, string>();

/** The type in a capture's name `segment.<type>`. It is empty for other captures. */
function segmentTypeOf(name: string): string {
  let type = segmentTypes.get(name);
  if (type === undefined) {
    type = name.startsWith("segment.") ? name.slice("segment.".length) : "";
    segmentTypes.set(name, type);
  }
  return type;
}

/** Of the matches for one node and name, the earliest pattern decides, and the others add what it lacks. */
function addCandidate(candidates: Map<number | string, Candidate>, candidate: Candidate): void {
  const { node, captures } = candidate;
  const nameStart = captures.get("name")?.startIndex;
  // Nearly every node has one name, and a number is a much cheaper key than a string.
  const first = candidates.get(node.id);
  const key = !first || first.captures.get("name")?.startIndex === nameStart ? node.id : `${node.id} ${nameStart}`;
  const known = candidates.get(key);
  const winner = known && known.pattern <= candidate.pattern ? known : candidate;
  candidates.set(key, winner);
  if (!known) return;
  for (const [name, part] of (winner === known ? candidate : known).captures) {
    if (!winner.captures.has(name)) winner.captures.set(name, part);
  }
}

function define(
  { type, node, captures, settings }: Candidate,
  surroundings: Surroundings,
  text: string,
): DefinitionNode {
  const textOf = (part: Node | undefined): string | undefined => part && text.slice(part.startIndex, part.endIndex);
  const { outer, start, exported } = surroundings.of(node);
  const nameNode = captures.get("name");
  const end = codeEnd(captures.get("end") ?? outer, text);
  return {
    type,
    name: textOf(nameNode) ?? settings.name ?? "",
    start,
    end,
    node,
    nameNode,
    valueNode: captures.get("value"),
    header: headerOf(node, captures, surroundings, text),
    owner: textOf(captures.get("parent")),
    extends: textOf(captures.get("extends")),
    exported: exported || captures.has("exported"),
    enclosing: undefined,
  };
}

function nest(
  found: DefinitionNode[],
  allowedParents: Map<DefinitionNode, string[]>,
  methodOwners: readonly string[],
): DefinitionNode[] {
  const nameStart = (definition: DefinitionNode): number => definition.nameNode?.startIndex ?? 0;
  found.sort((a, b) => a.start - b.start || b.end - a.end || nameStart(a) - nameStart(b));
  const kept: DefinitionNode[] = [];
  let previous: DefinitionNode | undefined;
  for (const definition of found) {
    let outer = previous;
    while (outer && !encloses(outer, definition)) outer = outer.enclosing;
    if (allowedParents.get(definition)?.includes(outer?.type ?? "file") === false) continue;
    definition.enclosing = outer;
    if (definition.type === "function" && outer && methodOwners.includes(outer.type)) definition.type = "method";
    kept.push(definition);
    previous = definition;
  }
  return kept;
}

/** The names of `int a, b;` share one span, and neither holds the other. */
function encloses(outer: DefinitionNode, inner: DefinitionNode): boolean {
  return inner.end <= outer.end && (outer.start < inner.start || inner.end < outer.end);
}
