import type { Language } from "web-tree-sitter";

import type { Grammar } from "../../language/grammar.ts";
import { NodeTypes, typeKey } from "../../syntax/node-types/node-types.ts";
import { nearest } from "../../text/nearest.ts";
import { typeArguments } from "./predicates.ts";
import {
  type Call,
  maxProblems,
  type NodePattern,
  type Pattern,
  type Problem,
  patternsIn,
  spanOf,
  type Word,
} from "./syntax/ast.ts";

// tree-sitter drops what is past these limits without a word.
const maxCapturesPerNode = 3;
const maxNegatedFields = 8;

const listed = 12;

/** The node types that a grammar does not have, in a rule's patterns and predicates. */
export function unknownTypes(grammar: Grammar, roots: readonly Pattern[], calls: readonly Call[]): Problem[] {
  const { language, manifest } = grammar;
  const problems: Problem[] = [];
  const check = (word: Word | undefined, named: boolean): void => {
    if (!word || problems.length >= maxProblems || hasType(language, word.text, named)) return;
    const known = NodeTypes.of(grammar).names(named);
    const spelling = named ? `"${word.text}"` : `(${word.text})`;
    const hint = hasType(language, word.text, !named) ? `Write it as ${spelling}.` : undefined;
    const message = `${manifest.name} has no ${named ? "node type" : "token"} "${word.text}"`;
    problems.push({ ...spanOf(word), message, suggestions: nearest(word.text, known), hint });
  };
  for (const pattern of roots.flatMap((root) => [...patternsIn(root)])) {
    if (pattern.kind !== "node") continue;
    check(pattern.supertype, true);
    check(pattern.type, pattern.named);
  }
  for (const word of calls.flatMap(typeArguments)) if (!hasType(language, word.text, false)) check(word, true);
  return problems;
}

function hasType(language: Language, name: string, named: boolean): boolean {
  // tree-sitter takes every prefix of ERROR for it.
  if (named && "ERROR".startsWith(name)) return name === "ERROR";
  return language.idForNodeType(name, named) !== null;
}

/** The tokens that a rule's predicates take for a parent or an ancestor. One of several words may have children. */
export function tokensAsParents({ language }: Grammar, calls: readonly Call[]): Problem[] {
  const hint = "Name the type of the node that holds the token.";
  return calls
    .flatMap(typeArguments)
    .filter(({ text }) => !text.includes(" ") && hasType(language, text, false) && !hasType(language, text, true))
    .map((word) => ({ ...spanOf(word), message: `"${word.text}" is a token, so no node is inside it`, hint }));
}

/** The fields and children in a pattern that no tree of the grammar can have, and what tree-sitter would drop. */
export function impossibleParts(grammar: Grammar, root: Pattern): Problem[] {
  const problems = childProblems(grammar, undefined, root);
  for (const pattern of patternsIn(root)) {
    if (pattern.kind !== "node") continue;
    for (const field of pattern.negatedFields.slice(0, maxNegatedFields))
      problems.push(...fieldProblems(grammar, pattern, field));
    for (const child of pattern.children) problems.push(...childProblems(grammar, pattern, child));
    const excess = pattern.negatedFields[maxNegatedFields];
    if (excess)
      problems.push({ ...spanOf(excess), message: `A node takes at most ${maxNegatedFields} negated fields` });
  }
  return [...problems, ...excessCaptures(root, 0)];
}

/** What is wrong with `child` directly under `parent`. `outerField` is that of a list around it. */
export function childProblems(
  grammar: Grammar,
  parent: NodePattern | undefined,
  child: Pattern,
  outerField?: Word,
): Problem[] {
  const problems = child.field ? fieldProblems(grammar, parent, child.field) : [];
  if (problems.length > 0) return problems;
  const field = outerField ?? child.field;
  if (child.kind !== "node") {
    const fieldAt = (index: number): Word | undefined =>
      child.kind === "alternation" || index === 0 ? field : undefined;
    const each = child.children.map((inner, index) => childProblems(grammar, parent, inner, fieldAt(index)));
    // A list of choices is often shared between places, so one that can match is enough.
    const oneFits = child.kind === "alternation" && each.some((found) => found.length === 0);
    return each.flatMap((found, index) => {
      const ownField = child.children[index]?.field;
      return oneFits ? found.filter(({ start }) => start === ownField?.start) : found;
    });
  }
  if (!parent?.type) return [];
  const types = NodeTypes.of(grammar);
  if (!child.type) {
    const held = field && child.named && !child.missing ? [...types.childTypes(parent.type.text, field.text)] : [];
    if (held.length === 0 || held.some((key) => !key.startsWith('"'))) return [];
    const message = `(_) cannot be the "${field?.text}" of (${parent.type.text})`;
    return [{ ...spanOf(child), message, hint: "Only tokens are possible there. Write _ without parentheses." }];
  }
  const key = typeKey(child.type.text, child.named);
  if (types.canHold(parent.type.text, field?.text, key)) return [];
  const allowed = [...types.childTypes(parent.type.text, field?.text)];
  const place = field ? `the "${field.text}" of` : "a child of";
  const message = `${child.named ? `(${key})` : key} cannot be ${place} (${parent.type.text})`;
  const hint = allowed.length > 0 ? `Possible there: ${shortList(allowed)}.` : "It has no named children.";
  return [{ ...spanOf(child.type), message, suggestions: nearest(key, allowed), hint }];
}

/** What is wrong with asking `parent` for a field. */
export function fieldProblems(grammar: Grammar, parent: NodePattern | undefined, field: Word): Problem[] {
  const type = parent?.type?.text;
  const own = type === undefined ? undefined : NodeTypes.of(grammar).fieldsOf(type);
  const fields = own ?? grammar.language.fields.filter((name) => name !== null);
  if (fields.includes(field.text)) return [];
  const message = `${own ? `(${type})` : grammar.manifest.name} has no field "${field.text}"`;
  const near = nearest(field.text, fields);
  const hint = fields.length > 0 ? `Its fields are: ${shortList(fields)}.` : "It has no fields: name the child alone.";
  return [{ ...spanOf(field), message, suggestions: near.length > 0 || !own ? near : own.slice(0, listed), hint }];
}

function excessCaptures(pattern: Pattern, inherited: number): Problem[] {
  const excess = pattern.captures[maxCapturesPerNode - inherited];
  if (excess) {
    const hint = "Repeat the pattern with the other captures.";
    return [{ ...spanOf(excess), message: `A node takes at most ${maxCapturesPerNode} captures`, hint }];
  }
  return pattern.children.flatMap((child, index) => {
    const inherits = pattern.kind === "alternation" || (pattern.kind === "group" && index === 0);
    return excessCaptures(child, inherits ? inherited + pattern.captures.length : 0);
  });
}

function shortList(names: readonly string[]): string {
  return names.slice(0, listed).join(", ") + (names.length > listed ? `, and ${names.length - listed} more` : "");
}
