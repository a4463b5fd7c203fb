import type { LanguageManifest } from "../../language/manifest.ts";
import type { Span } from "../../text/blank.ts";
import { Attempt, findBinding, textOfBinding } from "../pattern/attempt.ts";
import type { CodeNode } from "../pattern/code-tree.ts";
import type { Binding } from "../pattern/model.ts";
import { dialectOf } from "../pattern/read-pattern.ts";
import { applyEdits, type Edit, withoutOverlaps } from "../rewrite/edits.ts";
import { Template, type Values } from "../rewrite/template.ts";
import { Conditions, type Setting } from "./conditions.ts";
import { findAlong, type Related } from "./relations.ts";
import type { Fix, RuleSpec, SpecPath, Transformation } from "./spec.ts";
import { RuleError, type Test } from "./test.ts";
import { textTransformation } from "./transform.ts";

/** A rule's match, while its tree lives. */
export interface Match extends Span, Values {
  node: CodeNode;
  /** The end of what the pattern named. A `;` or an `else` may follow in the node. */
  namedEnd: number;
  /** For a rewriter, the bindings of the rule that owns it. */
  inherited: Binding | undefined;
}

export interface TitledEdit extends Edit {
  title?: string | undefined;
  /** A comment stood between the pattern's tokens, where no metavariable took it. */
  dropsComment?: boolean | undefined;
}

interface Fixer {
  template: Template;
  title: string | undefined;
  before: Related | undefined;
  after: Related | undefined;
}

/** A rule, compiled for one language. The constructor throws `RuleError`. */
export class Rule {
  readonly id: string;
  readonly test: Test;
  readonly #setting: Setting;
  readonly #conditions: Conditions;
  readonly #transformations: [name: string, make: (match: Match) => string][] = [];
  readonly #fixers: Fixer[];
  readonly #message: Template;
  /** Shared with the rewriters themselves, which may use each other. */
  readonly #rewriters: Map<string, Rule | undefined>;
  readonly #isRewriter: boolean;
  /** The pattern, if it is all of the rule. */
  readonly #lonePattern: string | undefined;

  constructor(spec: RuleSpec, setting: Setting, path: SpecPath = [], owner?: Rule) {
    const { patterns } = setting.grammar.manifest;
    const { rule, rewriters } = spec;
    this.id = spec.id;
    this.#setting = setting;
    this.#isRewriter = owner !== undefined;
    this.#conditions = new Conditions(setting);
    this.#rewriters = owner ? owner.#rewriters : new Map(rewriters?.map(({ id }) => [id, undefined]));
    if (owner) for (const name of owner.#conditions.variables) this.#conditions.variables.add(name);
    this.test = this.#conditions.matching(spec, path);
    const pattern = Object.keys(rule).length === 1 ? rule.pattern : undefined;
    this.#lonePattern = typeof pattern === "object" ? pattern.context : pattern;
    this.#addTransformations(spec.transform ?? {}, [...path, "transform"]);
    this.#fixers = [spec.fix ?? []].flat().map((fix) => this.#fixer(fix, [...path, "fix"]));
    this.#message = new Template(spec.message ?? "", patterns);
    for (const [index, rewriter] of (rewriters ?? []).entries()) {
      const utils = { ...spec.utils, ...rewriter.utils };
      this.#rewriters.set(rewriter.id, new Rule({ ...rewriter, utils }, setting, [...path, "rewriters", index], this));
    }
  }

  get language(): LanguageManifest {
    return this.#setting.grammar.manifest;
  }

  get looksOutward(): boolean {
    return this.#conditions.looksOutward;
  }

  /** The types of the nodes whose whole text it depends on. Nothing if they may be of any type, or it makes edits. */
  get wholeTypes(): readonly string[] | undefined {
    const { types, seeds } = this.test;
    const around = this.#conditions.typesAround;
    return types && around && !seeds && this.#fixers.length === 0 ? [...types, ...around] : undefined;
  }

  match(node: CodeNode, bindings?: Binding): Match | undefined {
    const attempt = new Attempt(dialectOf(this.#setting.grammar), bindings);
    if (!this.test.holds(node, attempt)) return undefined;
    const { part } = attempt;
    // A pattern on another node, as in `has`, says nothing of this one's extent.
    const { start, end } = part && this.#lonePattern !== undefined ? part : node;
    const namedEnd = this.#lonePattern === undefined ? end : Math.min(end, attempt.end);
    const match: Match = {
      node,
      start,
      end,
      namedEnd,
      inherited: bindings,
      bindings: attempt.bindings,
      made: new Map(),
    };
    for (const [name, make] of this.#transformations) match.made.set(name, make(match));
    return match;
  }

  messageOf(match: Match): string {
    return this.#message.asText(match, match.node.tree.parsed.text);
  }

  /** One edit for each of the rule's fixes. */
  editsOf(match: Match): TitledEdit[] {
    const { node } = match;
    const attempt = new Attempt(dialectOf(this.#setting.grammar), match.bindings);
    return this.#fixers.map(({ template, title, before, after }) => {
      const first = before && findAlong(node, (from) => from.sibling(-1), before, attempt);
      const last = after && findAlong(node, (from) => from.sibling(1), after, attempt);
      const start = first?.start ?? match.start;
      const made = template.asCode(match, node.tree, start);
      // The `;` that a pattern leaves out stays, unless the fix brings its own or removes the statement.
      const rest = node.tree.parsed.text.slice(match.namedEnd, match.end);
      const takesRest = before || after || (rest.trim() === ";" && /(?:^|;)\s*$/.test(made));
      const span = { start, end: last?.end ?? (takesRest ? match.end : match.namedEnd) };
      const old = node.tree.parsed.text.slice(span.start, span.end);
      if (template.source === this.#lonePattern && this.#isRespaced(old, made)) return { ...span, text: old, title };
      const dropsComment = (this.#lonePattern !== undefined && lacksComment(match, span, made)) || undefined;
      return { ...span, text: made, title, dropsComment };
    });
  }

  /** A pattern that is rewritten to itself keeps the code's layout. Only other names, as for an alias, are a change. */
  #isRespaced(old: string, made: string): boolean {
    const bare = (text: string): string => text.replace(/[\s`;]+/g, "");
    return !this.#setting.grammar.manifest.ignoreCase || bare(old) === bare(made) || old.includes("#");
  }

  #fixer(spec: string | Fix, path: SpecPath): Fixer {
    const {
      template: source,
      title,
      expandStart,
      expandEnd,
    }: Fix = typeof spec === "string" ? { template: spec } : spec;
    const template = new Template(source, this.#setting.grammar.manifest.patterns);
    if (template.hasBareEllipsis && source !== this.#lonePattern) {
      const hint = "Name it in both the pattern and the rewrite, as in $$$ARGS.";
      throw new RuleError(path, "A rewrite cannot tell what a bare $$$ matched", { hint });
    }
    for (const name of template.names) this.#conditions.requireVariable(name, path);
    return {
      template,
      title,
      before: expandStart && this.#conditions.related(expandStart, [...path, "expandStart"]),
      after: expandEnd && this.#conditions.related(expandEnd, [...path, "expandEnd"]),
    };
  }

  /** Adds each after the one that makes its source. */
  #addTransformations(specs: Record<string, Transformation>, path: SpecPath): void {
    const { variables } = this.#conditions;
    const sourceOf = (spec: Transformation): string => Object.values(spec)[0]?.source.replace(/^\$+/, "") ?? "";
    const pending = Object.entries(specs);
    while (pending.length > 0) {
      const ready = pending.findIndex(([, spec]) => variables.has(sourceOf(spec)));
      const [name, spec] = pending.splice(Math.max(0, ready), 1)[0] as [string, Transformation];
      const source = sourceOf(spec);
      const change = spec.rewrite ? undefined : textTransformation(spec, [...path, name]);
      this.#conditions.requireVariable(source, [...path, name]);
      const { rewriters = [], joinBy } = spec.rewrite ?? {};
      const unknown = rewriters.find((id) => !this.#rewriters.has(id));
      if (unknown) throw new RuleError([...path, name], `No rewriter is named ${unknown}`);
      variables.add(name);
      this.#transformations.push([
        name,
        (match) => {
          const binding = findBinding(match.bindings, source);
          if (!change) return binding ? this.#rewrite(binding, match, rewriters, joinBy) : "";
          const text = match.made.get(source) ?? (binding && textOfBinding(binding, match.node.tree.parsed.text));
          return text === undefined ? "" : change(text);
        },
      ]);
    }
  }

  #rewrite({ nodes, spans }: Binding, outer: Match, ids: readonly string[], joinBy: string | undefined): string {
    const found: Edit[] = [];
    const isRewritten = (node: CodeNode): boolean =>
      ids.some((id) => {
        const rewriter = this.#rewriters.get(id);
        // A rewriter that uses itself binds its own metavariables anew.
        const match = rewriter?.match(node, this.#isRewriter ? outer.inherited : outer.bindings);
        if (!rewriter || !match) return false;
        match.made = new Map([...outer.made, ...match.made]);
        return found.push(...rewriter.editsOf(match).slice(0, 1)) > 0;
      });
    for (const node of nodes)
      node.find(
        () => false,
        (each) => !isRewritten(each),
      );
    const edits = withoutOverlaps(found);
    if (joinBy !== undefined) return edits.map(({ text }) => text).join(joinBy);
    const isIn = (span: Span) => (edit: Edit) => edit.start >= span.start && edit.start < span.end;
    return spans.map((span) => applyEdits(outer.node.tree.parsed.text, edits.filter(isIn(span)), span)).join(" ");
  }
}

function lacksComment({ node, bindings }: Match, { start, end }: Span, made: string): boolean {
  const taken = new Set<CodeNode>();
  for (let binding = bindings; binding; binding = binding.previous) for (const each of binding.nodes) taken.add(each);
  const isLeft = (each: CodeNode): boolean => start < each.end && each.start < end && !taken.has(each);
  const isLost = (each: CodeNode): boolean =>
    each.type.includes("comment") && isLeft(each) && !made.includes(each.text);
  return node.find(isLost, isLeft) !== undefined;
}
