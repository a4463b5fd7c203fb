import { LoraxError } from "../../errors.ts";
import type { Attempt } from "../pattern/attempt.ts";
import type { CodeNode, CodeTree } from "../pattern/code-tree.ts";
import { type Literals, rarest } from "../query/regex/literals-of.ts";
import type { SpecPath } from "./spec.ts";

/** A condition, compiled for one language. */
export interface Test {
  /** It may leave bindings behind when it is false. */
  holds(node: CodeNode, attempt: Attempt): boolean;
  /** The node types for which it can hold. Absent if any. */
  types?: readonly string[] | undefined;
  /** Lists the only nodes for which it can hold. */
  seeds?: ((tree: CodeTree) => Iterable<CodeNode>) | undefined;
  /** What the node's own text must hold. */
  inner?: readonly Literals[] | undefined;
  /** What its file must hold besides. */
  outer?: readonly Literals[] | undefined;
}

/** A refusal of one part of a rule. Whoever read the rule's file knows that part's line. */
export class RuleError extends LoraxError {
  readonly path: SpecPath;

  constructor(path: SpecPath, message: string, details: LoraxError["details"] = {}) {
    super("InvalidQuery", message, details);
    this.path = path;
  }
}

/** Leaves no binding behind when the test is false. */
export function tryTest(test: Test, node: CodeNode, attempt: Attempt): boolean {
  const { bindings } = attempt;
  node.tree.step();
  if (test.holds(node, attempt)) return true;
  attempt.bindings = bindings;
  return false;
}

/** Leaves no binding behind in any case. */
export function probe(test: Test, node: CodeNode, attempt: Attempt): boolean {
  const { bindings } = attempt;
  const holds = tryTest(test, node, attempt);
  attempt.bindings = bindings;
  return holds;
}

export function allLiterals({ inner = [], outer = [] }: Test): Literals[] {
  return [...inner, ...outer];
}

export function allOf(tests: readonly Test[]): Test {
  if (tests.length === 1) return tests[0] as Test;
  const [first, ...others] = tests.flatMap(({ types }) => (types ? [types] : []));
  const types = first?.filter((type) => others.every((other) => other.includes(type)));
  return {
    holds: (node, attempt) => (types?.includes(node.type) ?? true) && tests.every((test) => test.holds(node, attempt)),
    types,
    seeds: tests.find(({ seeds }) => seeds)?.seeds,
    inner: tests.flatMap(({ inner = [] }) => inner),
    outer: tests.flatMap(({ outer = [] }) => outer),
  };
}

export function anyOf(tests: readonly Test[]): Test {
  const inner = eitherOf(tests.map((test) => test.inner ?? []));
  return {
    holds: (node, attempt) => tests.some((test) => tryTest(test, node, attempt)),
    types: tests.every(({ types }) => types) ? [...new Set(tests.flatMap(({ types = [] }) => types))] : undefined,
    inner,
    outer: inner.length > 0 ? [] : eitherOf(tests.map(allLiterals)),
  };
}

/** What a text must hold to meet any one of several lists of requirements. */
export function eitherOf(alternatives: readonly (readonly Literals[])[]): Literals[] {
  const chosen = alternatives.flatMap((literals) => rarest(literals) ?? []);
  if (chosen.length === 0 || chosen.length < alternatives.length) return [];
  return [{ texts: chosen.flatMap(({ texts }) => texts), ignoreCase: chosen.some(({ ignoreCase }) => ignoreCase) }];
}
