// Puts a project's definitions and files in the order in which a map takes them.
import { isNaming } from "../../core/facts/references/naming.ts";
import { Standing, standingOf } from "../../core/facts/standing.ts";
import { remembered } from "../../core/resolve/files.ts";
import { fits, type Guess } from "../../core/resolve/guess.ts";
import { type Defined, isSpace, isType, isVariable, type Unit } from "../../core/resolve/unit.ts";
import { isData, type Project } from "../graph/project.ts";
import { innerPath } from "../run/list-files.ts";
import { Pacer } from "../run/pacer.ts";
import type { Focus } from "./focus.ts";
import { Weights } from "./weigh.ts";

/** A definition, or a file that has none to show. */
export interface Entry {
  file: string;
  definition?: Defined;
  /** The number of its resolved uses. */
  uses: number;
  /** A lower tier comes first, whatever the scores. */
  tier: number;
  score: number;
}

const focusTiers = { wanted: -2, neighbour: -1 };

/** A name that more definitions have tells nothing about any of them. */
const maxNamesakes = 20;

export async function rank(project: Project, focus: Focus): Promise<Entry[]> {
  const units = await project.readAll();
  const standings = new Map<Unit, number>();
  const standing = (unit: Unit): number =>
    remembered(standings, unit, () => standingOf(innerPath(project.list, unit.path), unit.language, unit.facts));
  const wanted = new Set(units.flatMap(({ all }) => all.filter((each) => focus.has(each))));
  const { weights, neighbours } = await weighAll(project, units, wanted, standing);
  const shares = languageShares(units.filter((unit) => standing(unit) === Standing.source));
  const pacer = new Pacer(project.context.signal);
  const entries: Entry[] = [];
  for (const unit of units) {
    if (pacer.due) await pacer.pause();
    const { file } = unit;
    const own = unit.all
      .filter((each) => isWorthShowing(each) || (wanted.has(each) && focus.names(each)))
      .map((definition): Entry => {
        const near = neighbours.has(definition) && standing(unit) === Standing.source;
        const tier = wanted.has(definition) ? focusTiers.wanted : near ? focusTiers.neighbour : standing(unit);
        const score = scoreOf(definition, weights.of(definition)) * (shares.get(unit.language.family) ?? 1);
        return { file, definition, uses: weights.countOf(definition), tier, score };
      })
      .sort(bestFirst);
    // Else one file of small helpers would fill the map.
    for (const [index, entry] of own.entries()) entries.push({ ...entry, score: entry.score / (1 + index / 8) });
    if (own.length === 0)
      entries.push({ file, uses: 0, tier: focus.holds(unit) ? focusTiers.wanted : standing(unit), score: 0 });
  }
  for (const listed of project.list.files.filter(isData)) {
    const { file } = listed;
    const tier = focus.holds(listed) ? focusTiers.wanted : Standing.data;
    entries.push({ file, uses: 0, tier, score: -file.split(/[\\/]/).length });
  }
  return entries.sort(bestFirst);
}

/** A factor for each family of languages, so that a few helpers in one do not outrank the bulk of a project in another. */
function languageShares(units: Unit[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { language, facts } of units)
    sizes.set(language.family, (sizes.get(language.family) ?? 1) + facts.references.rows.length);
  const largest = Math.max(...sizes.values());
  return new Map([...sizes].map(([family, size]) => [family, Math.max(0.25, Math.sqrt(size / largest))]));
}

const bestFirst = (a: Entry, b: Entry): number => a.tier - b.tier || b.score - a.score;

function isWorthShowing({ type, outer }: Defined): boolean {
  if (!isNaming(type) || type === "namespace" || /^(?:field|property|enum_member)$/.test(type)) return false;
  // What is inside a function cannot be used from outside it.
  return !outer || isType(outer.type) || isSpace(outer.type) || outer.type === "export";
}

function scoreOf({ type, name, exported, startLine, endLine }: Defined, weight: number): number {
  const isMinor = isVariable(type) || type === "function_prototype" || /^[_#]/.test(name);
  // Nothing calls an entry point or a module's commands, so among the unused, exports and size decide.
  const prior = exported ? 0.04 : 0.02;
  return (weight + prior) * (1 + Math.log2(endLine - startLine + 1) / 8) * (isMinor ? 0.3 : 1);
}

/** Resolves every reference. The neighbours are what the wanted definitions use, and what uses them. */
async function weighAll(
  project: Project,
  units: Unit[],
  wanted: ReadonlySet<Defined>,
  standing: (unit: Unit) => number,
): Promise<{ weights: Weights; neighbours: Set<Defined> }> {
  const { resolver } = project;
  const weights = new Weights(standing);
  const neighbours = new Set<Defined>();
  const meet = (user: Defined | undefined, target: Defined): void => {
    if (user && wanted.has(target)) neighbours.add(user);
    if (user && wanted.has(user)) neighbours.add(target);
  };
  const candidates = new Map<string, Defined[]>();
  const candidatesFor = (name: string, guess: Guess): Defined[] =>
    remembered(candidates, `${name} ${Object.values(guess)}`, () => {
      const named = project.units.named(name, guess.family);
      const meant = named.length > maxNamesakes ? [] : named.filter((each) => fits(guess, each));
      // A test's stand-in takes nothing from the real one.
      const real = meant.filter(({ unit }) => standing(unit) === Standing.source);
      return real.length > 0 ? real : meant;
    });
  // A file's uses are noted only once all are resolved, since a look-up may run again.
  await project.map(units, (unit) => {
    const resolved = unit
      .references()
      .filter(({ use }) => use !== "import" && use !== "export" && use !== "signature")
      .map((reference) => ({ reference, resolution: resolver.resolve(unit, reference) }));
    const guessed = new Set<Defined[]>();
    for (const { reference, resolution } of resolved) {
      const { name, start, use, receiver } = reference;
      const target = resolution && resolver.chosenOf(resolution.targets);
      const user = wanted.size > 0 ? unit.within(start) : undefined;
      if (target) {
        weights.add(target, unit, start);
        meet(user, target);
      } else if (resolution?.guess && (use === "call" || receiver === undefined)) {
        const meant = candidatesFor(unit.fold(name), resolution.guess);
        if (!guessed.has(meant)) weights.addGuess(meant, unit, receiver === undefined ? "bare" : "member");
        guessed.add(meant);
        if (meant[0] && meant.length === 1) meet(user, meant[0]);
      }
    }
  });
  return { weights, neighbours };
}
