import type { Node } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { CompiledQuery } from "./compile-query.ts";
import { type DefinedName, DefinitionIndex } from "./definition-index.ts";
import { isAnyName, type NameStep } from "./name-rule.ts";
import type { MatchedNode } from "./predicates.ts";
import { runProgram } from "./run-program.ts";
import type { Program } from "./shared-queries.ts";

/** The matches that a raw match gives once its rewritten `name:` steps are looked up: mostly one, or none. */
export function resolveNames(
  query: CompiledQuery,
  steps: readonly NameStep[],
  captures: MatchedNode[],
  parsed: ParsedSource,
  budget: Budget,
): MatchedNode[][] {
  let matches = [captures.filter(({ name }) => !steps.some(({ marker }) => marker === name))];
  for (const step of steps) {
    const program = query.namePrograms.get(step);
    const functions = captures.filter(({ name }) => name === step.marker);
    // Without the marker, the match took another branch of an alternation.
    if (functions.length === 0) continue;
    const found = functions.flatMap(({ node }) => {
      const names = DefinitionIndex.of(parsed, budget).namesOf(node);
      if (!program) return names.length === 0 ? [[]] : [];
      return names.flatMap((name) => {
        const matched = matchName(program, name.node, node, budget);
        return isAnyName(step.pattern) ? matched.map((all) => narrowed(all, name, parsed.text)) : matched;
      });
    });
    const mayLack = step.optional || step.pattern?.quantifier === "?" || step.pattern?.quantifier === "*";
    const together = functions.length > 1 || step.pattern?.quantifier === "*" || step.pattern?.quantifier === "+";
    const choices = (found.length === 0 ? mayLack : together) ? [found.flat()] : found;
    matches = matches.flatMap((match) => choices.map((choice) => [...match, ...choice]));
  }
  return matches;
}

/** Leaves out what a name's node has around the name, such as a scope prefix, quotes or a parameter list. */
function narrowed(captures: MatchedNode[], { node, text: name }: DefinedName, source: string): MatchedNode[] {
  const offset = source.slice(node.startIndex, node.endIndex).lastIndexOf(name);
  if (offset < 0) return captures;
  const start = node.startIndex + offset;
  return captures.map((captured) => ({ ...captured, part: { start, end: start + name.length } }));
}

/** Tries the bare name, and then the qualified names that end with it. */
function matchName(program: Program, name: Node, owner: Node, budget: Budget): MatchedNode[][] {
  const found: MatchedNode[][] = [];
  let node: Node | null = name;
  while (node && node.id !== owner.id && node.endIndex === name.endIndex) {
    runProgram(program, node, { maxStartDepth: 0 }, budget, (_, captures) => found.push(captures));
    if (found.length > 0) break;
    node = node.parent;
  }
  return found;
}
