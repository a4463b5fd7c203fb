// `name:` on a function node type whose grammar keeps the name elsewhere. The step is taken out of the query,
// the function node gets a capture of ours, and each match is completed from the definition at that node.
import type { Grammar } from "../grammar.ts";
import type { Warning } from "../model.ts";
import { portableSpelling } from "../portable-spelling.ts";
import { childProblems, fieldProblems } from "./check-patterns.ts";
import type { NodePattern, Pattern } from "./syntax/ast.ts";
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
    if (pattern.kind !== "node" || type === undefined || !Object.hasOwn(grammar.facts.nameField, type)) {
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

/** In a rewritten step, `(identifier)` stands for any name node, as the wildcards do. */
function withAnyName(pattern: Pattern): Pattern {
  const plain = { ...pattern, quantifier: "" as const };
  if (plain.kind !== "node") return { ...plain, children: plain.children.map(withAnyName) };
  const isAny = plain.named && plain.children.length === 0 && (!plain.type || plain.type.text === "identifier");
  return isAny && !plain.missing ? { ...plain, type: undefined, supertype: undefined, named: false } : plain;
}

export function rewriteWarning(grammar: Grammar, { type, pattern }: NameStep): Warning {
  const written = pattern ? printPatterns([pattern]).text : "(_)";
  const hasIdentifier = grammar.language.idForNodeType("identifier", true) !== null;
  const name = hasIdentifier ? written : written.replaceAll("(identifier)", "(_)");
  const portable = portableSpelling(grammar.facts, type, name);
  const cause = `In the ${grammar.facts.name} grammar, (${type}) has no such "name" field`;
  return {
    code: "QueryRewritten",
    message: `${cause}, so the name was looked up. The portable spelling is ${portable}`,
  };
}
