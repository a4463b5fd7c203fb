// Runs a language's `references.scm` on a tree. docs/adding-a-language.md lists the captures that it reads.
import type { Node, QueryProperties } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import type { MatchedNode } from "../../search/query/predicates.ts";
import type { Parsed } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { matchAllDepths } from "./match-all-depths.ts";
import { type Declaration, type Name, type Scope, Sightings, type Space, spanOf } from "./sightings.ts";
import { partOf, readName, readReceiver } from "./spelling.ts";
import { readToken, readTokens } from "./tokens.ts";

/** Where several patterns capture one node as a name, the first of these wins. */
const spaces: readonly Space[] = ["call", "type", "variable", "value"];

export function runRules(grammar: Grammar, { tree, repaired }: Parsed, budget: Budget): Sightings {
  const run = new RuleRun(grammar, repaired);
  const query = grammar.referenceRules;
  matchAllDepths(query, tree, budget, (pattern, captures) => run.add(captures, query.setProperties[pattern] ?? {}));
  return run.finish();
}

class RuleRun {
  readonly #grammar: Grammar;
  readonly #seen: Sightings;
  /** All of these go by node id, because the matches that speak of one node come in any order. */
  readonly #names = new Map<number, Name>();
  readonly #inner = new Map<number, number[]>();
  readonly #receivers = new Map<number, Span>();
  readonly #callees: [id: number, isGuess: boolean][] = [];
  readonly #tokens: number[] = [];
  readonly #heads: number[] = [];
  readonly #locals: [number, Declaration][] = [];

  constructor(grammar: Grammar, text: string) {
    this.#grammar = grammar;
    this.#seen = new Sightings(text);
  }

  add(captures: MatchedNode[], settings: QueryProperties): void {
    const seen = this.#seen;
    const nodeOf = (wanted: string): Node | undefined => captures.find(({ name }) => name === wanted)?.node;
    for (const { name, node } of captures) {
      const [kind, detail] = partsOf(name);
      switch (kind) {
        case "call":
        case "type":
        case "variable":
        case "value":
          this.#addName(node, kind, settings);
          break;
        case "outer": {
          const inner = nodeOf("inner");
          if (inner) this.#inner.get(node.id)?.push(inner.id) ?? this.#inner.set(node.id, [inner.id]);
          break;
        }
        case "receiver": {
          const member = nodeOf("outer") ?? nodeOf("call") ?? nodeOf("type") ?? nodeOf("value");
          if (!member) break;
          // In a chain that is a flat row of siblings, the receiver is only the link before the name.
          if (settings.chain && seen.text[node.startIndex]?.match(/[.?([!]/))
            this.#addName(member, "value", { receiver: "…" });
          else this.#receivers.set(member.id, spanOf(node));
          break;
        }
        case "callee":
          this.#callees.push([node.id, detail === "guess"]);
          break;
        case "head":
          this.#heads.push(node.id);
          break;
        case "token":
          this.#tokens.push(node.id);
          break;
        case "tokens":
          readTokens(seen, spanOf(node));
          break;
        case "local": {
          const where = (detail ?? "scope") as Declaration["in"];
          this.#locals.push([node.id, { in: where, from: nodeOf("declaration")?.endIndex ?? 0 }]);
          break;
        }
        case "scope":
          seen.scopes.push({ start: node.startIndex, end: node.endIndex, kind: (detail ?? "block") as Scope["kind"] });
          break;
        case "hook":
          this.#grammar.hooks.readNames?.(detail as string, node, seen);
          break;
        default:
          if (kind in seen.regions) seen.regions[kind as keyof Sightings["regions"]].push(spanOf(node));
      }
    }
    if (captures.some(({ name }) => linkCaptures.has(name))) addLink(seen, nodeOf, settings);
  }

  #addName(node: Node, space: Space, { form, receiver }: QueryProperties): void {
    let name = this.#names.get(node.id);
    if (!name || spaces.indexOf(space) < spaces.indexOf(name.space)) {
      const read = readName(this.#seen, node, space, form ?? undefined);
      if (!read) return;
      name = name ? Object.assign(name, this.#seen.names.pop()) : read;
      this.#names.set(node.id, name);
    }
    if (receiver) name.receiver = receiver;
  }

  finish(): Sightings {
    const { text } = this.#seen;
    // C++ nests `a::b::c` to the right, so a name can have its receiver in parts.
    const receivers = new Map<Name, Span>();
    for (const [id, { start, end }] of this.#receivers) {
      for (const name of this.#namesAt(id)) {
        const known = receivers.get(name) ?? { start, end };
        receivers.set(name, { start: Math.min(start, known.start), end: Math.max(end, known.end) });
      }
    }
    for (const [name, span] of receivers) name.receiver = readReceiver(text, span);
    for (const id of this.#tokens) for (const name of this.#namesAt(id)) readToken(name, text);
    for (const [id, isGuess] of this.#callees) {
      for (const name of this.#namesAt(id)) Object.assign(name, { use: "call", isGuess });
    }
    for (const id of this.#heads) for (const name of this.#namesAt(id)) name.use = "value";
    for (const [id, declaration] of this.#locals) {
      for (const name of this.#namesAt(id)) {
        // What is declared or assigned to is not called, though it may look so: `f(x) = 1`.
        if (name.use === "call") name.use = "value";
        const isPlainer = name.declares && declaration.in === "scope" && declaration.from <= name.declares.from;
        if (name.receiver === undefined && !isPlainer) name.declares = declaration;
      }
    }
    return this.#seen;
  }

  /** The names that a node is, or stands for through `@outer` and `@inner`. */
  #namesAt(id: number): Name[] {
    const found: Name[] = [];
    const waiting = [id];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      const name = this.#names.get(next);
      if (name) found.push(name);
      else for (const inner of this.#inner.get(next) ?? []) waiting.push(inner);
    }
    return found;
  }
}

const parts = new Map<string, [string, string?]>();

function partsOf(capture: string): [string, string?] {
  if (!parts.has(capture)) parts.set(capture, capture.split(".") as [string, string?]);
  return parts.get(capture) as [string, string?];
}

const linkCaptures = new Set(["module", "imported", "exported", "alias", "link"]);

function addLink(seen: Sightings, nodeOf: (capture: string) => Node | undefined, settings: QueryProperties): void {
  const [module, statement, alias] = [nodeOf("module"), nodeOf("import"), nodeOf("alias")];
  const spell = (node: Node): Span | undefined =>
    settings.form ? partOf(seen, seen.unquoted(node), settings.form) : seen.unquoted(node);
  const written = module && (alias ? seen.unquoted(module) : spell(module));
  const from = written && seen.addImport({ start: written.start, end: written.end });
  if (from && statement) seen.statements.push({ ...spanOf(statement), from });
  const named = nodeOf("imported") ?? nodeOf("exported");
  const name = named ? seen.unquoted(named) : (settings.imported ?? settings.exported ?? undefined);
  const at = (named ?? alias ?? module ?? nodeOf("link"))?.startIndex;
  if (name === undefined || at === undefined) return;
  const as = alias && spell(alias);
  seen.links.push({ at, from, name, as, exported: nodeOf("exported") !== undefined || "exported" in settings });
}
