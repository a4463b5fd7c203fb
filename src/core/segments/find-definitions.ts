import type { Node, QueryMatch } from "web-tree-sitter";
import type { Span } from "../blank.ts";
import { type Budget, checkBudget } from "../budget.ts";
import type { Grammar } from "../grammar.ts";
import type { Parsed } from "../parse.ts";
import type { Definition } from "./definition.ts";
import { codeEnd, headerOf, Surroundings } from "./extent.ts";

/** Code of another language inside this one, as a script in a page. */
export interface Embedded extends Span {
  language: string;
}

export interface Found {
  /** In source order, an outer one before those inside it. */
  definitions: Definition[];
  embedded: Embedded[];
}

interface Candidate {
  pattern: number;
  type: string;
  node: Node;
  captures: Map<string, Node>;
  settings: Readonly<Record<string, string | null>>;
}

/** The query cursor is quadratic in a tree's depth, and counts depth in 16 bits. */
export const maxDefinitionDepth = 2000;

/**
 * Runs a language's `segments.scm` on a tree. docs/adding-a-language.md lists the captures that it reads.
 * With `range`, only the patterns that touch it are matched.
 */
export function findDefinitions(grammar: Grammar, { tree, repaired }: Parsed, budget: Budget, range?: Span): Found {
  const matches = grammar.segmentRules.matches(tree.rootNode, {
    startIndex: range?.start,
    endIndex: range?.end,
    maxStartDepth: maxDefinitionDepth,
    progressCallback: () => budget() !== undefined,
  });
  checkBudget(budget);
  const surroundings = new Surroundings();
  const embedded: Embedded[] = [];
  const candidates = new Map<string, Candidate>();
  for (const match of matches) {
    const captures = new Map<string, Node>();
    for (const { name, node } of match.captures) {
      if (!captures.has(name)) captures.set(name, node);
      if (name.startsWith("embedded.")) {
        embedded.push({ language: name.slice("embedded.".length), start: node.startIndex, end: node.endIndex });
      }
    }
    surroundings.note(captures);
    addCandidate(candidates, match, captures);
  }
  const definitions: Definition[] = [];
  const allowedParents = new Map<Definition, string[]>();
  for (const candidate of candidates.values()) {
    checkBudget(budget);
    const definition = define(candidate, surroundings, repaired);
    if (grammar.hooks.refine?.(definition, candidate.captures, repaired) === false || definition.name === "") continue;
    definitions.push(definition);
    if (candidate.settings.within) allowedParents.set(definition, candidate.settings.within.split(" "));
  }
  return { definitions: nest(definitions, allowedParents, grammar.facts.methodOwners), embedded };
}

/** Of the matches for one node and name, the earliest pattern decides, and the others add what it lacks. */
function addCandidate(candidates: Map<string, Candidate>, match: QueryMatch, captures: Map<string, Node>): void {
  const main = match.captures.find(({ name }) => name.startsWith("segment."));
  if (!main) return;
  const candidate: Candidate = {
    pattern: match.patternIndex,
    type: main.name.slice("segment.".length),
    node: main.node,
    captures,
    settings: match.setProperties ?? {},
  };
  const key = `${main.node.id} ${captures.get("name")?.startIndex}`;
  const known = candidates.get(key);
  const [winner, loser] = known && known.pattern <= candidate.pattern ? [known, candidate] : [candidate, known];
  for (const [name, node] of loser?.captures ?? []) if (!winner.captures.has(name)) winner.captures.set(name, node);
  candidates.set(key, winner);
}

function define({ type, node, captures, settings }: Candidate, surroundings: Surroundings, text: string): Definition {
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
  found: Definition[],
  allowedParents: Map<Definition, string[]>,
  methodOwners: readonly string[],
): Definition[] {
  const nameStart = (definition: Definition): number => definition.nameNode?.startIndex ?? 0;
  found.sort((a, b) => a.start - b.start || b.end - a.end || nameStart(a) - nameStart(b));
  const kept: Definition[] = [];
  let previous: Definition | undefined;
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
function encloses(outer: Definition, inner: Definition): boolean {
  return inner.end <= outer.end && (outer.start < inner.start || inner.end < outer.end);
}
