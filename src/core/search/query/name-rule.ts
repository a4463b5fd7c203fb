// `name:` on a function node type whose grammar keeps the name elsewhere. The step is taken out of the query,
// the function node gets a capture of ours, and each match is completed from the definition at that node.
import type { Grammar } from "../../language/grammar.ts";
import { portableSpelling } from "../../language/portable-spelling.ts";
import type { Warning } from "../../model.ts";
import { childProblems, fieldProblems, impossibleParts, unknownTypes } from "./check-patterns.ts";
import type { NodePattern, Pattern } from "./syntax/ast.ts";
import { parseQuery } from "./syntax/parse-query.ts";
import { printPatterns } from "./syntax/print-patterns.ts";

export interface NameStep {
  /** The capture that was put on the function node. No query can spell it. */
  marker: string;
  /** The pattern after `name:`; absent for `!name`. */
  pattern: Pattern | undefined;
  /** That pattern as it is run on a name node. */
  test: Pattern | undefined;
  /** Whether the function node itself may be absent from a match. */
  optional: boolean;
  /** The function node type. */
  type: string;
}

export interface Rewritten {
  root: Pattern;
  steps: NameStep[];
}

/** A pattern without the `name:` steps that the grammar lacks, and those steps. */
export function rewriteNames(grammar: Grammar, original: Pattern): Rewritten {
  const steps: NameStep[] = [];
  const rewrite = (pattern: Pattern, inOptional: boolean): Pattern => {
    const optional = inOptional || pattern.quantifier === "?" || pattern.quantifier === "*";
    const type = pattern.kind === "node" && pattern.named ? pattern.type?.text : undefined;
    if (pattern.kind !== "node" || type === undefined || !Object.hasOwn(grammar.manifest.nameField, type)) {
      return { ...pattern, children: pattern.children.map((child) => rewrite(child, optional)) };
    }
    const name = pattern.children.find(
      (child) => child.field?.text === "name" && childProblems(grammar, pattern, child).length > 0,
    );
    const noName = pattern.negatedFields.find(
      (field) => field.text === "name" && fieldProblems(grammar, pattern, field).length > 0,
    );
    const kept = withoutChild(pattern, name);
    const children = kept.children.map((child) => rewrite(child, optional));
    if (!name && !noName) return { ...kept, children };
    const marker = `name of ${steps.length}`;
    const alone = name && { ...name, field: undefined, anchored: false };
    steps.push({ marker, pattern: alone, test: alone && withAnyName(alone), optional, type });
    return {
      ...kept,
      children,
      negatedFields: pattern.negatedFields.filter((field) => name || field !== noName),
      captures: [{ text: marker, start: pattern.start, end: pattern.end }, ...pattern.captures],
    };
  };
  return { root: rewrite(original, false), steps };
}

/** The anchors beside the child go with it, since the name is not really there. */
function withoutChild(parent: NodePattern, child: Pattern | undefined): NodePattern {
  if (!child) return parent;
  const index = parent.children.indexOf(child);
  const children = parent.children.map((other, at) => (at === index + 1 ? { ...other, anchored: false } : other));
  const anchoredEnd = parent.anchoredEnd && index < children.length - 1;
  return { ...parent, children: children.toSpliced(index, 1), anchoredEnd };
}

/** In a rewritten step, `(identifier)` stands for any name, as the wildcards do. */
export function isAnyName(pattern: Pattern | undefined): boolean {
  if (pattern?.kind !== "node") return pattern?.children.some(isAnyName) ?? false;
  const { type, named, missing, children } = pattern;
  return !missing && children.length === 0 && (!type || (named && type.text === "identifier"));
}

function withAnyName(pattern: Pattern): Pattern {
  const plain = { ...pattern, quantifier: "" as const };
  if (plain.kind !== "node") return { ...plain, children: plain.children.map(withAnyName) };
  return isAnyName(plain) ? { ...plain, type: undefined, supertype: undefined, named: false } : plain;
}

/** Whether the name can lie outside the function's node, as in `f <- function() {}`. */
export function isNamedOutside({ manifest }: Grammar, { type }: NameStep): boolean {
  return manifest.nameField[type]?.includes(`(${type})`) === true;
}

/** A step for other tools. "Any name" becomes the narrowest pattern that the grammar allows in the name's place. */
function portableStep(grammar: Grammar, { type, pattern }: NameStep): string {
  const spell = (widen: (node: NodePattern) => NodePattern): string => {
    const visit = (part: Pattern): Pattern => {
      if (part.kind !== "node") return { ...part, children: part.children.map(visit) };
      return isAnyName(part) ? widen(part) : part;
    };
    return portableSpelling(grammar.manifest, type, pattern ? printPatterns([visit(pattern)]).text : "(_)");
  };
  const isValid = (source: string): boolean => {
    const root = parseQuery(source).rules[0]?.root;
    return !!root && unknownTypes(grammar, [root], []).length + impossibleParts(grammar, root).length === 0;
  };
  const anyNamed = spell((node) => ({ ...node, type: undefined, named: true }));
  const spellings = [
    spell((node) => ({ ...node, named: true })),
    anyNamed,
    spell((node) => ({ ...node, type: undefined, named: false })),
  ];
  return spellings.find(isValid) ?? anyNamed;
}

export function rewriteWarning(grammar: Grammar, step: NameStep): Warning {
  const cause = `In the ${grammar.manifest.name} grammar, (${step.type}) has no such "name" field`;
  return {
    code: "QueryRewritten",
    message: `${cause}, so the name was looked up. The portable spelling is ${portableStep(grammar, step)}`,
  };
}
