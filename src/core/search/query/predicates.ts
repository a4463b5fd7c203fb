import type { Node } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import { ancestorsOf } from "../../syntax/ancestors.ts";
import { NodeTypes } from "../../syntax/node-types/node-types.ts";
import type { Span } from "../../text/blank.ts";
import { nearest } from "../../text/nearest.ts";
import { type Expression, literal, PatternError, textEnd, textStart } from "./regex/expression.ts";
import { type Literals, literalsOf } from "./regex/literals-of.ts";
import { Matcher } from "./regex/matcher.ts";
import { readLuaPattern } from "./regex/read-lua-pattern.ts";
import { readRegex } from "./regex/read-regex.ts";
import type { Argument, Call, Problem } from "./syntax/ast.ts";

export interface MatchedNode {
  name: string;
  node: Node;
  /** Where only a part of the node is captured: the bare name that a rewritten `name:` found. */
  part?: Span;
}

export function spanOfCapture({ node, part }: MatchedNode): Span {
  return part ?? { start: node.startIndex, end: node.endIndex };
}

/** What predicates run on: the source as it is, which `node.text` is not. */
export interface Subject {
  text: string;
  budget: Budget;
  /** It says what a supertype stands for. */
  grammar: Grammar;
}

export interface Predicate {
  call: Call;
  /** The capture that it tests. */
  capture: string;
  holds(captures: readonly MatchedNode[], subject: Subject): boolean;
  /** What the text of each node of the capture must contain. */
  literals?: Literals;
  /** The size of its regex. */
  size?: number;
}

interface Test extends Pick<Predicate, "literals" | "size"> {
  passes(captured: MatchedNode, subject: Subject): boolean;
}

interface Family {
  /** What follows the capture. */
  takes: "a string or a capture" | "one string" | "strings" | "node types";
  /** Whether one node of a repeated capture is enough, where no `any-` form says so. */
  oneIsEnough?: boolean;
  test(values: string[]): Test;
}

export function textOf(captured: MatchedNode, { text }: Pick<Subject, "text">): string {
  const { start, end } = spanOfCapture(captured);
  return text.slice(start, end);
}

function oneOf(texts: string[]): Test {
  const wanted = new Set(texts);
  const lengths = new Set(texts.map((text) => text.length));
  const passes: Test["passes"] = (captured, { text }) => {
    const { start, end } = spanOfCapture(captured);
    return lengths.has(end - start) && wanted.has(text.slice(start, end));
  };
  return { passes, literals: { texts, ignoreCase: false } };
}

function matching(expression: Expression): Test {
  const matcher = new Matcher(expression);
  const passes: Test["passes"] = (captured, subject) => matcher.test(textOf(captured, subject), subject.budget);
  return { passes, literals: literalsOf(expression), size: matcher.size };
}

function inAnyCase(text: string): Expression {
  const parts = [...text].map((char) => literal(char.codePointAt(0) ?? 0, true));
  return { kind: "sequence", parts: [textStart, ...parts, textEnd] };
}

/** A test against node types. No node has a supertype as its type, so each stands for its subtypes. */
function inTypes(written: string[], test: (node: Node, types: ReadonlySet<string>, budget: Budget) => boolean): Test {
  let known: { grammar: Grammar; types: ReadonlySet<string> } | undefined;
  const passes: Test["passes"] = ({ node }, { grammar, budget }) => {
    if (!known || known.grammar !== grammar) {
      known = { grammar, types: NodeTypes.of(grammar).concrete(written) };
    }
    return test(node, known.types, budget);
  };
  return { passes };
}

function hasParent(node: Node, types: ReadonlySet<string>): boolean {
  return types.has(node.parent?.type ?? "");
}

function hasAncestor(node: Node, types: ReadonlySet<string>, budget: Budget): boolean {
  for (const above of ancestorsOf(node)) {
    if (types.has(above.type)) return true;
    checkBudget(budget);
  }
  return false;
}

const families: Readonly<Record<string, Family>> = {
  eq: { takes: "a string or a capture", test: oneOf },
  ieq: { takes: "a string or a capture", test: ([text = ""]) => matching(inAnyCase(text)) },
  match: { takes: "one string", test: ([text = ""]) => matching(readRegex(text)) },
  "lua-match": { takes: "one string", test: ([text = ""]) => matching(readLuaPattern(text)) },
  "any-of": { takes: "strings", test: oneOf },
  contains: {
    takes: "strings",
    test: (texts) => ({
      passes: (captured, subject) => texts.some((text) => textOf(captured, subject).includes(text)),
      literals: { texts, ignoreCase: false },
    }),
  },
  "has-parent": {
    takes: "node types",
    oneIsEnough: true,
    test: (types) => inTypes(types, hasParent),
  },
  "has-ancestor": {
    takes: "node types",
    oneIsEnough: true,
    test: (types) => inTypes(types, hasAncestor),
  },
};

interface Form {
  family: Family;
  negated: boolean;
  any: boolean;
}

const forms = new Map<string, Form>();
for (const [name, family] of Object.entries(families)) {
  for (const any of family.oneIsEnough || name === "any-of" ? [""] : ["", "any-"]) {
    for (const not of ["", "not-"]) forms.set(`${any}${not}${name}?`, { family, negated: not !== "", any: any !== "" });
  }
}

/** These state a property for an editor to check. Like directives, they do not affect a match. */
const assertions = ["is?", "is-not?"];

/** Every predicate's name, without its `#`. */
export const predicateNames: readonly string[] = [...forms.keys(), ...assertions];

/** Whether a call can reject a match. */
export function isFilter({ name }: Call): boolean {
  return !name.text.endsWith("!") && !assertions.includes(name.text);
}

/** The arguments of a call that must be node types. */
export function typeArguments({ name, args }: Call): Argument[] {
  return forms.get(name.text)?.family.takes === "node types" ? args.slice(1) : [];
}

/** The predicate that a filtering call stands for, or what is wrong with it. */
export function compilePredicate(call: Call): Predicate | Problem {
  const { name } = call;
  const form = forms.get(name.text);
  if (!form) {
    const suggestions = nearest(name.text, predicateNames).map((known) => `#${known}`);
    const hint = `The predicates are ${Object.keys(families)
      .map((known) => `#${known}?`)
      .join(", ")}, and their not- forms.`;
    return { start: name.start, end: name.end, message: `Unknown predicate #${name.text}`, suggestions, hint };
  }
  const { family } = form;
  const [first, ...rest] = call.args;
  const other = family.takes === "a string or a capture" && rest[0]?.isCapture ? rest[0] : undefined;
  const countFits = family.takes === "strings" || family.takes === "node types" ? rest.length > 0 : rest.length === 1;
  if (!first?.isCapture || !countFits || rest.some((argument) => argument.isCapture && argument !== other)) {
    return { start: call.start, end: call.end, message: `#${name.text} takes a capture, and then ${family.takes}` };
  }
  const capture = first.text;
  if (other) return { call, capture, holds: comparing(form, capture, other.text) };
  try {
    const test = family.test(rest.map(({ text }) => text));
    return {
      call,
      capture,
      holds: testing(form, capture, test),
      literals: form.negated || form.any ? undefined : test.literals,
      size: test.size,
    };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    const { start, end } = rest[0] ?? call;
    return { start, end, message: `Invalid pattern for #${name.text}: ${error.message}` };
  }
}

function nodesNamed(captures: readonly MatchedNode[], wanted: string): MatchedNode[] {
  return captures.filter(({ name }) => name === wanted);
}

/** A capture that holds no node passes, as in the tree-sitter CLI. */
function testing({ family, negated, any }: Form, capture: string, { passes }: Test): Predicate["holds"] {
  const oneIsEnough = any || (family.oneIsEnough === true && !negated);
  return (captures, subject) => {
    const nodes = nodesNamed(captures, capture);
    const fits = (node: MatchedNode): boolean => {
      checkBudget(subject.budget);
      return passes(node, subject) !== negated;
    };
    return oneIsEnough && nodes.length > 0 ? nodes.some(fits) : nodes.every(fits);
  };
}

/** Two captures are compared node by node, in order. */
function comparing({ family, negated, any }: Form, left: string, right: string): Predicate["holds"] {
  const fold = (text: string): string => (family === families.ieq ? text.toUpperCase().toLowerCase() : text);
  return (captures, subject) => {
    const textsOf = (name: string): string[] => nodesNamed(captures, name).map((node) => fold(textOf(node, subject)));
    const [ones, others] = [textsOf(left), textsOf(right)];
    const fits = ones.slice(0, others.length).map((text, index) => (text === others[index]) !== negated);
    return any && fits.length > 0 ? fits.includes(true) : ones.length === others.length && !fits.includes(false);
  };
}
