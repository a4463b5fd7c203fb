// Runs a language's `references.scm` on a tree. docs/adding-a-language.md lists the captures that it reads.
import type { Node, QueryProperties } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import type { MatchedNode } from "../../search/query/predicates.ts";
import type { Parsed } from "../../syntax/parse.ts";
import { matchAllDepths } from "./match-all-depths.ts";
import { type Declaration, type Name, type Scope, Sightings, type Space, spanOf } from "./sightings.ts";
import { readName, readReceiver } from "./spelling.ts";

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
  readonly #receivers = new Map<number, string>();
  readonly #callees: number[] = [];
  readonly #locals: [number, Declaration][] = [];

  constructor(grammar: Grammar, text: string) {
    this.#grammar = grammar;
    this.#seen = new Sightings(text);
  }

  add(captures: MatchedNode[], settings: QueryProperties): void {
    const seen = this.#seen;
    const partOf = (wanted: string): Node | undefined => captures.find(({ name }) => name === wanted)?.node;
    for (const { name, node } of captures) {
      const [kind, detail] = partsOf(name);
      switch (kind) {
        case "call":
        case "type":
        case "variable":
        case "value":
          this.#addName(node, kind, settings.form ?? undefined);
          break;
        case "outer": {
          const inner = partOf("inner");
          if (inner) this.#inner.get(node.id)?.push(inner.id) ?? this.#inner.set(node.id, [inner.id]);
          break;
        }
        case "receiver": {
          const member = partOf("outer") ?? partOf("call") ?? partOf("type") ?? partOf("value");
          if (member) this.#receivers.set(member.id, readReceiver(seen.text, node));
          break;
        }
        case "callee":
          this.#callees.push(node.id);
          break;
        case "local": {
          const where = (detail ?? "scope") as Declaration["in"];
          this.#locals.push([node.id, { in: where, from: partOf("declaration")?.endIndex ?? 0 }]);
          break;
        }
        case "scope":
          seen.scopes.push({ start: node.startIndex, end: node.endIndex, kind: (detail ?? "block") as Scope["kind"] });
          break;
        case "embedded":
          seen.embedded.push({ ...spanOf(node), language: detail as string });
          break;
        case "hook":
          this.#grammar.hooks.readNames?.(detail as string, node, seen);
          break;
        default:
          if (kind in seen.regions) seen.regions[kind as keyof Sightings["regions"]].push(spanOf(node));
      }
    }
    if (captures.some(({ name }) => linkCaptures.has(name))) addLink(seen, partOf, settings);
  }

  #addName(node: Node, space: Space, form: string | undefined): void {
    const known = this.#names.get(node.id);
    if (known && spaces.indexOf(known.space) <= spaces.indexOf(space)) return;
    const name = readName(this.#seen, node, space, form);
    if (name && known) Object.assign(known, this.#seen.names.pop());
    else if (name) this.#names.set(node.id, name);
  }

  finish(): Sightings {
    for (const [id, receiver] of this.#receivers) for (const name of this.#namesAt(id)) name.receiver = receiver;
    for (const id of this.#callees) for (const name of this.#namesAt(id)) name.use = "call";
    for (const [id, declaration] of this.#locals) {
      for (const name of this.#namesAt(id)) {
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

function addLink(seen: Sightings, partOf: (capture: string) => Node | undefined, settings: QueryProperties): void {
  const [module, statement, alias] = [partOf("module"), partOf("import"), partOf("alias")];
  const from = module && seen.addImport(seen.unquoted(module), settings.path ?? undefined);
  if (from && statement) seen.statements.push({ ...spanOf(statement), from });
  const named = partOf("imported") ?? partOf("exported");
  const name = named ? seen.unquoted(named) : (settings.imported ?? settings.exported ?? undefined);
  const at = (named ?? alias ?? module ?? partOf("link"))?.startIndex;
  if (name === undefined || at === undefined) return;
  const as = alias ? seen.unquoted(alias) : (settings.alias ?? undefined);
  seen.links.push({ at, from, name, as, exported: partOf("exported") !== undefined || "exported" in settings });
}
