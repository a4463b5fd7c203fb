// From what was seen in one tree to references: each name is bound by the file's scopes, and locals are dropped.
import type { Span } from "../../text/blank.ts";
import { outerFirst } from "../draft.ts";
import { isCallable, isClassLike } from "../names.ts";
import type { Definition, Link } from "../record.ts";
import type { LocalName } from "./locals.ts";
import { type Declared, Scopes } from "./scopes.ts";
import type { Name, RegionKind, SightedImport, Sightings } from "./sightings.ts";
import { pathOf } from "./spelling.ts";
import { Sweep } from "./sweep.ts";
import { type Binding, type Reference, type Use, unbound } from "./table.ts";

/** What all the trees of one file add to. */
export interface Gathered {
  definitions: readonly Definition[];
  /** The index of each definition that names something, by the start of its name. */
  definitionAt: Pick<ReadonlyMap<number, number>, "get" | "has">;
  /** These two go by their start, so that what two readings of a text both hold counts once. */
  references: Map<number, Reference>;
  imports: Map<number, SightedImport>;
  links: (Omit<Link, "from"> & { from?: SightedImport })[];
  /** Only an editor asks for these. */
  locals?: LocalName[] | undefined;
}

export function bind(seen: Sightings, gathered: Gathered, ignoreCase: boolean): void {
  const fold = (name: string): string => (ignoreCase ? name.toLowerCase() : name);
  const { references, definitions, definitionAt } = gathered;
  const definitionOf = (name: Name): number | undefined =>
    definitionAt.get(name.start) ?? definitionAt.get(name.nodeStart);
  const rankOf = (index = -1): number => {
    const type = definitions[index]?.type ?? "";
    return isCallable(type) || isClassLike(type) ? ranks.function : ranks.variable;
  };
  const { declared, taken } = addLinks(seen, gathered, fold);
  const names = applyRegions(seen).filter(({ start }) => !taken.has(start));
  for (const name of names) {
    if (!name.declares) continue;
    const index = definitionOf(name);
    const binding: Binding = index === undefined ? { to: "local", at: name.start } : { to: "definition", index };
    const rank = rankOf(index);
    declared.push({ ...name.declares, at: name.start, name: fold(name.text), space: name.space, binding, rank });
  }
  const scopes = new Scopes(seen.scopes, declared);
  const outside = sweepOf(seen, "outside");
  for (const name of names) {
    const { start, end, text, receiver } = name;
    const defined = definitions[definitionOf(name) ?? -1];
    // `f = () => {}` defines a function, and also assigns to the variable `f` if there is one.
    const isAssigned =
      defined?.type === "function" &&
      !name.declares &&
      receiver === undefined &&
      /^\s*=/.test(seen.text.slice(end, end + 80));
    if (references.has(start) || (defined && !isAssigned)) continue;
    const first = receiver === undefined ? text : pathOf(receiver)?.[0];
    const space = receiver === undefined || name.space === "type" ? name.space : "value";
    const isOutside = outside.around(start) !== undefined;
    const binding = first === undefined ? unbound : scopes.find(fold(first), space, start, isOutside);
    if (isAssigned && binding === unbound) continue;
    const isVariable =
      binding.to === "local" || (binding.to === "definition" && rankOf(binding.index) === ranks.variable);
    const use = name.isGuess && isVariable && receiver === undefined ? "value" : name.use;
    const isLocal =
      receiver === undefined && (binding.to === "local" || (name.declares !== undefined && binding === unbound));
    if (isLocal)
      gathered.locals?.push({
        start,
        end,
        declares: name.declares !== undefined,
        meant: binding.to === "local" ? binding.at : undefined,
      });
    if (use === "call" || !isLocal || isAssigned)
      references.set(start, { start, end, name: text, use, receiver, binding });
  }
}

/** `try: from a import f` with `except: f = None` means the import, and with `except: def f()` the function. */
const ranks = { variable: 0, link: 1, function: 2 };

function sweepOf(seen: Sightings, kind: RegionKind): Sweep<Span> {
  return new Sweep(seen.regions[kind].sort(outerFirst));
}

/** The names in source order, as the regions around them make them. */
function applyRegions(seen: Sightings): Name[] {
  const [ignore, types] = [sweepOf(seen, "ignore"), sweepOf(seen, "types")];
  const [bases, locals] = [sweepOf(seen, "bases"), sweepOf(seen, "locals")];
  const [imports, decorators] = [sweepOf(seen, "imports"), sweepOf(seen, "decorator")];
  const signatures = sweepOf(seen, "signatures");
  seen.names.sort((a, b) => a.start - b.start);
  return seen.names.filter((name) => {
    if (name.isGuess && decorators.around(name.start)) name.use = "value";
    if (name.use === "call") return true;
    if (name.space !== "variable" && !name.declares && types.around(name.start)) name.use = name.space = "type";
    if (bases.around(name.start)) name.use = "base";
    if (imports.around(name.start)) name.use = "import";
    if (signatures.around(name.start)) name.use = "signature";
    if (name.space !== "type" && name.receiver === undefined && locals.around(name.start)) {
      name.declares ??= { in: "scope", from: 0 };
    }
    return !ignore.around(name.start);
  });
}

/** Adds the imports and links. It gives the names that those bind, and the starts of the names that they hold. */
function addLinks(
  seen: Sightings,
  { imports, links, references, definitionAt }: Gathered,
  fold: (name: string) => string,
): { declared: Declared[]; taken: Set<number> } {
  for (const sighted of seen.imports) {
    if (sighted.end > sighted.start && !imports.has(sighted.start)) imports.set(sighted.start, sighted);
    seen.spelled.push(sighted);
  }
  const declared: Declared[] = [];
  const taken = new Set<number>();
  const statements = new Sweep(seen.statements.sort(outerFirst));
  for (const { at, exported, ...sides } of seen.links.sort((a, b) => a.at - b.at)) {
    const from = imports.get((sides.from ?? statements.around(at)?.from)?.start ?? -1);
    const [name, as] = [seen.textOf(sides.name), seen.textOf(sides.as ?? sides.name)];
    const binding: Binding = { to: "link", index: links.length };
    links.push({ from, name, as, exported: exported || undefined });
    if (from && !exported) {
      const bound = fold(pathOf(as)?.[0] ?? as);
      declared.push({ at, name: bound, space: "value", binding, rank: ranks.link, in: "scope", from: 0 });
    }
    const isInModule = (side: Span): boolean => from !== undefined && from.start <= side.start && side.start < from.end;
    if (typeof sides.as === "object" && !isInModule(sides.as)) taken.add(sides.as.start);
    // In `import f from "m"`, only the new name stands for what is imported.
    const written = sides.written ?? (typeof sides.name === "string" && from && !exported ? sides.as : sides.name);
    if (typeof written !== "object" || (written === sides.as && isInModule(written))) continue;
    const { start, end } = written;
    const use: Use = exported ? "export" : from ? "import" : "value";
    taken.add(start);
    seen.spelled.push(written);
    if (!from && definitionAt.has(start)) continue;
    references.set(start, { start, end, name: seen.textOf(written), use, receiver: undefined, binding });
  }
  return { declared, taken };
}
