import type { Budget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import type { Grammar } from "../../language/grammar.ts";
import { nearest } from "../../text/nearest.ts";
import { findBinding } from "../pattern/attempt.ts";
import type { CodeNode } from "../pattern/code-tree.ts";
import { dialectOf, type PatternSpec, readPattern } from "../pattern/read-pattern.ts";
import type { CompiledQuery } from "../query/compile-query.ts";
import { PatternError } from "../query/regex/expression.ts";
import { literalsOf } from "../query/regex/literals-of.ts";
import { Matcher } from "../query/regex/matcher.ts";
import { readRegex } from "../query/regex/read-regex.ts";
import { queryTest } from "./query-test.ts";
import { nthChild, type Related, readPosition, relations } from "./relations.ts";
import { readSelector } from "./selector.ts";
import type { Condition, Relation, RuleSpec, SpecPath } from "./spec.ts";
import { allLiterals, allOf, anyOf, probe, RuleError, type Test } from "./test.ts";

export type Matching = Pick<RuleSpec, "rule" | "constraints" | "utils">;

/** What compiling a rule needs from outside. */
export interface Setting {
  grammar: Grammar;
  budget: Budget;
  /** The utility rules that all rules may use. Their paths start with `shared` and their id. */
  shared: Readonly<Record<string, Matching>>;
  /** A compiled query, which the caller owns. It is asked for again at each use. */
  query(source: string): CompiledQuery;
}

/** Compiles the conditions of one rule, which share its utility rules and its metavariables. */
export class Conditions {
  /** The metavariables that the conditions so far can bind. */
  readonly variables = new Set<string>();
  /** Whether any of them asks about the code around a node. */
  looksOutward = false;
  /** The types of the nodes around a match into which they look. Absent if they may look anywhere. */
  typesAround: string[] | undefined = [];
  readonly #setting: Setting;
  readonly #utils = new Map<string, () => Test>();
  readonly #compiled = new Map<string, Test>();
  /** The utility rules being compiled that are tested on the same node as the current condition. */
  #onThisNode: string[] = [];

  constructor(setting: Setting) {
    this.#setting = setting;
    for (const [id, util] of Object.entries(setting.shared))
      this.#utils.set(id, () => this.matching(util, ["shared", id]));
  }

  matching({ rule, constraints, utils }: Matching, path: SpecPath): Test {
    for (const [id, util] of Object.entries(utils ?? {})) {
      this.#utils.set(id, () => this.condition(util, [...path, "utils", id]));
      this.#compiled.delete(id);
    }
    const test = this.condition(rule, [...path, "rule"]);
    const limits = Object.entries(constraints ?? {}).map(([name, condition]) => ({
      name,
      test: this.#elsewhere(() => this.condition(condition, [...path, "constraints", name])),
    }));
    for (const { name } of limits) this.requireVariable(name, [...path, "constraints", name]);
    if (limits.length === 0) return test;
    // In a lone pattern each metavariable is sure to be bound, and inside the match.
    const sure = Object.keys(rule).join() === "pattern" && typeof rule.pattern === "string" ? rule.pattern : "";
    const bound = limits.filter(({ name }) => new RegExp(`(?<!\\$)\\$${name}\\b`).test(sure));
    return {
      ...test,
      holds: (node, attempt) =>
        test.holds(node, attempt) &&
        limits.every((limit) => {
          const binding = findBinding(attempt.bindings, limit.name);
          const [core] = binding?.isList ? [] : (binding?.nodes ?? []);
          return !core || this.#withWrappers(core).some((each) => limit.test.holds(each, attempt));
        }),
      inner: [...(test.inner ?? []), ...bound.flatMap((limit) => limit.test.inner ?? [])],
      outer: [...(test.outer ?? []), ...bound.flatMap((limit) => allLiterals(limit.test))],
    };
  }

  requireVariable(name: string, path: SpecPath): void {
    if (this.variables.has(name)) return;
    const hint = this.#setting.grammar.manifest.patterns.dollarVariables
      ? `For the variable of that name, write $\{${name}}${this.#setting.grammar.manifest.ignoreCase ? ` or $${name.toLowerCase()}` : ""}.`
      : `There are: ${[...this.variables].map((known) => `$${known}`).join(", ") || "none"}.`;
    throw new RuleError(path, `No pattern has the metavariable $${name}`, { hint });
  }

  condition(spec: Condition, path: SpecPath): Test {
    const { pattern, kind, regex, query, range, all, any, not, matches } = spec;
    const tests: Test[] = [];
    const add = <Part>(key: string, part: Part | undefined, compile: (part: Part, at: SpecPath) => Test): void => {
      try {
        if (part !== undefined) tests.push(compile(part, [...path, key]));
      } catch (error) {
        if (error instanceof PatternError) throw new RuleError([...path, key], `Invalid regex: ${error.message}`);
        if (error instanceof RuleError || !(error instanceof LoraxError) || error.code !== "InvalidQuery") throw error;
        throw new RuleError([...path, key], error.message, error.details);
      }
    };
    const each = (parts: Condition[], at: SpecPath): Test[] =>
      parts.map((part, index) => this.condition(part, [...at, index]));
    this.looksOutward ||= Boolean(spec.inside ?? spec.precedes ?? spec.follows ?? spec.nthChild ?? range);
    if (spec.precedes ?? spec.follows ?? spec.nthChild ?? range ?? query) this.typesAround = undefined;
    // The order decides which condition binds a metavariable first.
    add("pattern", pattern, (part) => this.#pattern(typeof part === "string" ? { context: part } : part));
    add("kind", kind, (part, at) => this.#kind(part, at));
    add("regex", regex, regexTest);
    add("query", query, (part) => queryTest(part, this.#setting.query, this.variables));
    add("nthChild", spec.nthChild, (part, at) => this.#nthChild(part, at));
    add("range", range, rangeTest);
    add("all", all, (parts, at) => allOf(each(parts, at)));
    add("any", any, (parts, at) => anyOf(each(parts, at)));
    add("not", not, (part, at) => negation(this.condition(part, at)));
    add("matches", matches, (id, at) => this.#util(id, at));
    for (const key of ["inside", "has", "precedes", "follows"] as const) {
      if (spec[key]?.field && key !== "inside" && key !== "has")
        throw new RuleError([...path, key, "field"], "Only inside and has take a field");
      add(key, spec[key], (part, at) => {
        const related = this.related(part, at);
        if (key === "inside") this.#noteAncestor(part, related);
        return relations[key](related);
      });
    }
    if (tests.length === 0) throw new RuleError(path, "The rule is empty: give it a pattern, a kind or a query");
    return allOf(tests);
  }

  related({ stopBy = "neighbor", field, ...condition }: Relation, path: SpecPath): Related {
    const { language } = this.#setting.grammar;
    if (field !== undefined && !language.fieldIdForName(field))
      throw this.#unknown("field", field, language.fields, [...path, "field"]);
    return this.#elsewhere(() => ({
      test: this.condition(condition, path),
      stopBy: typeof stopBy === "string" ? stopBy : this.condition(stopBy, [...path, "stopBy"]),
      field,
    }));
  }

  /** An ancestor's mere type is the same whatever else it holds. */
  #noteAncestor({ kind, stopBy, field: _field, ...rest }: Relation, { test: { types } }: Related): void {
    if (typeof stopBy === "object" || !types) this.typesAround = undefined;
    else if (Object.keys(rest).length > 0 || !/^\w+$/.test(kind ?? "")) this.typesAround?.push(...types);
  }

  #elsewhere<Result>(compile: () => Result): Result {
    const outer = this.#onThisNode;
    this.#onThisNode = [];
    const result = compile();
    this.#onThisNode = outer;
    return result;
  }

  /** A metavariable is bound to the innermost of several nodes with one text. A constraint may name any of them. */
  #withWrappers(core: CodeNode): CodeNode[] {
    const nodes = [core];
    const dialect = this.#setting.grammar.hooks.patterns;
    for (let node = dialect && core.parent; node && dialect?.coreOf(node) === core; node = node.parent)
      nodes.push(node);
    return nodes;
  }

  #pattern(spec: PatternSpec): Test {
    const { grammar, budget } = this.#setting;
    const { goal, strictness, types, literals, variables } = readPattern(grammar, spec, budget);
    const dialect = dialectOf(grammar);
    for (const name of variables) this.variables.add(name);
    return {
      holds(node, attempt) {
        if (types && !types.includes(node.type) && !types.includes(dialect.coreOf(node).type)) return false;
        attempt.strictness = strictness;
        return dialect.matches(goal, node, attempt);
      },
      types,
      [dialect.exceedsNode?.(goal) ? "outer" : "inner"]: literals,
    };
  }

  #kind(kind: string, path: SpecPath): Test {
    if (!/^\w+$/.test(kind)) return this.condition(readSelector(kind, path), path);
    const { language } = this.#setting.grammar;
    if (kind !== "ERROR" && !language.idForNodeType(kind, true))
      throw this.#unknown("kind", kind, language.types, path);
    return { holds: (node) => node.type === kind && node.isNamed, types: [kind] };
  }

  #nthChild(spec: NonNullable<Condition["nthChild"]>, path: SpecPath): Test {
    const { position, ofRule, reverse = false } = typeof spec === "object" ? spec : { position: spec };
    const fits = readPosition(String(position));
    if (!fits) throw new RuleError(path, `Invalid position "${position}": give a number, or a form such as 2n+1`);
    return nthChild(fits, ofRule && this.condition(ofRule, [...path, "ofRule"]), reverse);
  }

  #util(id: string, path: SpecPath): Test {
    const compile = this.#utils.get(id);
    if (!compile) throw new RuleError(path, `No utility rule is named ${id}`, guess(id, [...this.#utils.keys()]));
    if (this.#onThisNode.includes(id)) throw new RuleError(path, `The utility rule ${id} is defined by itself`);
    const known = this.#compiled.get(id);
    if (known) return known;
    // It may use itself on another node, before it is finished.
    this.#compiled.set(id, { holds: (node, attempt) => test.holds(node, attempt) });
    this.#onThisNode.push(id);
    const test = compile();
    this.#onThisNode.pop();
    this.#compiled.set(id, test);
    return test;
  }

  #unknown(what: string, name: string, known: readonly (string | null)[], path: SpecPath): RuleError {
    const names = known.filter((each): each is string => Boolean(each));
    return new RuleError(path, `${this.#setting.grammar.manifest.name} has no ${what} ${name}`, guess(name, names));
  }
}

function guess(name: string, known: string[]): LoraxError["details"] {
  const suggestions = nearest(name, [...new Set(known)]);
  return { suggestions, hint: suggestions[0] && `Did you mean ${suggestions[0]}?` };
}

function negation(test: Test): Test {
  return { holds: (node, attempt) => !probe(test, node, attempt) };
}

function regexTest(source: string): Test {
  const expression = readRegex(source);
  const matcher = new Matcher(expression);
  const literals = literalsOf(expression);
  return { holds: (node) => matcher.test(node.text, node.tree.budget), inner: literals ? [literals] : [] };
}

function rangeTest({ start, end }: NonNullable<Condition["range"]>): Test {
  const isAt = (node: CodeNode, offset: number, point: typeof start): boolean => {
    const { row, column } = node.tree.parsed.lines.positionOf(offset);
    return row === point.line && column === (point.column ?? column);
  };
  return { holds: (node) => isAt(node, node.start, start) && isAt(node, node.end, end) };
}
