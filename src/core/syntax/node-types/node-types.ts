import type { Grammar } from "../../language/grammar.ts";
import type { NodeType, Slot, TypeName } from "./schema.ts";

/** One string for a type: a token is in double quotes, since it may share its name with a named type. */
export function typeKey(type: string, named: boolean): string {
  return named ? type : `"${type}"`;
}

export const keyOf = ({ type, named }: TypeName): string => typeKey(type, named);

const byGrammar = new WeakMap<Grammar, NodeTypes>();

/** What a grammar's nodes can hold. Types are given as `typeKey` spells them. */
export class NodeTypes {
  readonly all: readonly NodeType[];
  readonly #byKey: Map<string, NodeType>;

  constructor(all: readonly NodeType[]) {
    this.all = all;
    this.#byKey = new Map(all.map((entry) => [keyOf(entry), entry]));
  }

  /** Read once for each grammar. */
  static of(grammar: Grammar): NodeTypes {
    let types = byGrammar.get(grammar);
    if (!types) {
      types = new NodeTypes(JSON.parse(grammar.readText("nodes.json")) as NodeType[]);
      byGrammar.set(grammar, types);
    }
    return types;
  }

  names(named: boolean): string[] {
    return this.all.filter((entry) => entry.named === named).map(({ type }) => type);
  }

  isSupertype(type: string): boolean {
    return this.#byKey.get(type)?.subtypes !== undefined;
  }

  /** The types that nodes really have, with each supertype replaced by its subtypes. */
  concrete(types: Iterable<string>): Set<string> {
    const all = new Set(types);
    for (const type of all) for (const subtype of this.#byKey.get(type)?.subtypes ?? []) all.add(keyOf(subtype));
    return new Set([...all].filter((type) => !this.isSupertype(type)));
  }

  /** The fields of a type, or nothing if the type is unknown, as ERROR is. */
  fieldsOf(type: string): string[] | undefined {
    if (!this.#byKey.has(type)) return undefined;
    return [...new Set(this.#entriesOf(type).flatMap(({ fields = {} }) => Object.keys(fields)))];
  }

  /** The types in one field of a type, or else in any place but as an extra. Supertypes stay as they are. */
  childTypes(parent: string, field?: string): Set<string> {
    const slotsOf = ({ fields = {}, children }: NodeType): (Slot | undefined)[] =>
      field === undefined ? [children, ...Object.values(fields)] : [fields[field]];
    const slots = this.#entriesOf(parent).flatMap(slotsOf);
    return new Set(slots.flatMap((slot) => slot?.types?.map(keyOf) ?? []));
  }

  /** The types that may appear anywhere. */
  get extras(): string[] {
    return this.all.filter(({ extra }) => extra).map(keyOf);
  }

  /** False only if no `parent` can have such a child. Tokens without a field are not listed, so they always can. */
  canHold(parent: string, field: string | undefined, child: string): boolean {
    const entry = this.#byKey.get(child);
    if (!entry || !this.#byKey.has(parent) || this.isSupertype(parent)) return true;
    if (field === undefined && !entry.named) return true;
    const allowed = this.concrete(this.childTypes(parent, field));
    return [...this.concrete([child])].some(
      (type) => allowed.has(type) || (field === undefined && this.#byKey.get(type)?.extra === true),
    );
  }

  #entriesOf(type: string): NodeType[] {
    return [...this.concrete([type])].flatMap((key) => this.#byKey.get(key) ?? []);
  }
}
