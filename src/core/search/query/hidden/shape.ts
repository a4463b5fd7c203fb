import type { Grammar } from "../../../language/grammar.ts";
import { NodeTypes, typeKey } from "../../../syntax/node-types/node-types.ts";
import type { ParsedSource } from "../../../syntax/parse.ts";
import type { Span } from "../../../text/blank.ts";
import { lastAtMost } from "../../../text/last-at-most.ts";
import type { AnalyzedRule } from "../analyze-query.ts";
import { type Finder, literalFinder } from "../literal-finder.ts";
import { typeArguments } from "../predicates.ts";
import type { Pattern } from "../syntax/ast.ts";

/** A node of a pattern. */
export interface Step {
  /** As `typeKey` spells them. Absent for a wildcard. */
  types: ReadonlySet<string> | undefined;
  /** Whether a token fits too, if it is a wildcard. */
  takesTokens: boolean;
  field: string | undefined;
  parent: Step | undefined;
}

export function fits({ types, takesTokens }: Step, type: string): boolean {
  return types ? types.has(type) : takesTokens || !type.startsWith('"');
}

const shapes = new WeakMap<AnalyzedRule, Shape>();

/** What a rule asks of a tree and a text, in brief. */
export class Shape {
  readonly roots: Step[] = [];
  readonly innerSteps: Step[] = [];
  /** How far below the match's root each capture is, at the least. */
  readonly depths = new Map<string, number>();
  /** Whether a predicate looks at the nodes around a match. */
  readonly looksOutward: boolean;
  readonly #tokens: string[] = [];
  readonly #finders: Finder[];
  readonly #hits = new WeakMap<ParsedSource, number[][]>();

  private constructor(types: NodeTypes, { written, root }: AnalyzedRule) {
    this.looksOutward = written.calls.some((call) => typeArguments(call).length > 0);
    this.#finders = written.requirements.map((requirement) => literalFinder([requirement]));
    const visit = (pattern: Pattern, parent: Step | undefined, outerField: string | undefined): void => {
      const field = outerField ?? pattern.field?.text;
      if (pattern.kind !== "node") {
        for (const child of pattern.children) visit(child, parent, field);
        return;
      }
      const { type, named } = pattern;
      const step = { types: type && types.concrete([typeKey(type.text, named)]), takesTokens: !named, field, parent };
      (parent ? this.innerSteps : this.roots).push(step);
      if (!named) this.#tokens.push(type?.text ?? "");
      for (const child of pattern.children) visit(child, step, undefined);
    };
    // Siblings at the top of a pattern have a parent of any type.
    const anyParent = { types: undefined, takesTokens: false, field: undefined, parent: undefined };
    visit(root, hasSiblings(root) ? anyParent : undefined, undefined);
    this.#noteDepths(written.root ?? root, 0);
  }

  static of(grammar: Grammar, rule: AnalyzedRule): Shape {
    const shape = shapes.get(rule) ?? new Shape(NodeTypes.of(grammar), rule);
    shapes.set(rule, shape);
    return shape;
  }

  /** Whether a span has one of each set of the literals that a match needs. */
  mayMatchIn(parsed: ParsedSource, span: Span): boolean {
    return this.#hitsIn(parsed).every((hits) => hasHit(hits, span));
  }

  /** Whether a span has something of a match: one of its literals, or if it needs none, a word or one of its tokens. */
  mayStartIn(parsed: ParsedSource, span: Span): boolean {
    const all = this.#hitsIn(parsed);
    if (all.length > 0) return all.every((hits) => hits.length > 0) && all.some((hits) => hasHit(hits, span));
    const text = parsed.text.slice(span.start, span.end);
    return /[\p{L}\p{N}"']/u.test(text) || this.namesTokenIn(text);
  }

  namesTokenIn(text: string): boolean {
    return this.#tokens.some((token) => text.includes(token));
  }

  get hasLiterals(): boolean {
    return this.#finders.length > 0;
  }

  #hitsIn(parsed: ParsedSource): number[][] {
    const all = this.#hits.get(parsed) ?? this.#finders.map((find) => startsIn(parsed.text, find));
    this.#hits.set(parsed, all);
    return all;
  }

  #noteDepths(pattern: Pattern, depth: number): void {
    for (const { text } of pattern.captures) this.depths.set(text, Math.min(depth, this.depths.get(text) ?? depth));
    for (const child of pattern.children) this.#noteDepths(child, depth + Number(pattern.kind === "node"));
  }
}

function hasSiblings({ kind, children }: Pattern): boolean {
  return kind !== "node" && ((kind === "group" && children.length > 1) || children.some(hasSiblings));
}

function startsIn(text: string, find: Finder): number[] {
  const starts: number[] = [];
  for (let hit = find(text, 0); hit; hit = find(text, hit.end)) starts.push(hit.start);
  return starts;
}

function hasHit(starts: readonly number[], { start, end }: Span): boolean {
  return (starts[lastAtMost(starts, end - 1)] ?? -1) >= start;
}
