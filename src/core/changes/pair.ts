// Decides which definition of the old files became which of the new.
import { type Print, sketchLength } from "./print.ts";

/** A definition, or a file, in one version. */
export interface Item {
  file: string;
  /** Absent for a file. */
  print?: Print;
  outer?: Item;
  inner: Item[];
  /** What it is in the other version. */
  partner?: Item;
}

type Printed = Item & { print: Print };
type Key = (item: Printed) => string | undefined;

/** Many small bodies are alike by chance. These count names and literals. */
const tellingSize = 5;
const comparableSize = 12;

/** Comparing each with each is quadratic, so a larger group is left as added and removed. */
const maxComparisons = 40_000;

const kind = ({ print: { type } }: Printed): string => (type === "method" ? "function" : type);

/** A constructor keeps its place when its class is renamed. */
export const ownName = ({ print, outer }: Item): string | undefined =>
  print?.name === outer?.print?.name ? "" : print?.name;

const name = (item: Printed): string => `${item.print.owner} ${ownName(item)}`;

/** Overloads share a name, so the closest are paired first. */
const byName: Key[] = [
  (item) => `${name(item)} ${item.print.signatureHash} ${item.print.deepHash}`,
  (item) => `${name(item)} ${item.print.signatureHash}`,
  (item) => `${name(item)} ${kind(item)} ${item.print.deepHash}`,
  // A function that gains declarations of its overloads is still the one with the body.
  (item) => `${name(item)} ${kind(item)} ${item.print.size > 1}`,
  (item) => `${name(item)} ${kind(item)}`,
  name,
];

/** Gives each of the items inside some files its `partner`, if it has one. The files have theirs. */
export function pairDefinitions(before: Item[], after: Item[]): void {
  for (const file of before) if (file.partner) pairInside(file, file.partner);
  const [olds, news] = [before.flatMap(descendants), after.flatMap(descendants)];
  const ids = new Map<Item | undefined, number>([...before, ...olds].map((item, index) => [item, index]));
  const home = ({ outer }: Item): number | undefined => ids.get(outer) ?? ids.get(outer?.partner);
  const pairAll = (key: Key, pair: (olds: Printed[], news: Printed[]) => void): void => {
    for (const group of groups(olds, news, key)) pair(...group);
  };
  const whole = (item: Printed): string => `${kind(item)} ${item.print.deepHash}`;
  const sized =
    (size: number, key: Key): Key =>
    (item) =>
      item.print.size >= size ? key(item) : undefined;
  const athome =
    (key: Key): Key =>
    (item) =>
      home(item) === undefined ? undefined : `${home(item)} ${key(item)}`;
  const exact: Key = (item) => `${whole(item)} ${item.print.signatureHash}`;
  // Outer ones go first, so that a member is not taken for moved when its class was only renamed.
  const holders =
    (key: Key): Key =>
    (item) =>
      item.inner.length > 0 ? key(item) : undefined;
  for (const among of [holders, (key: Key): Key => key]) {
    pairAll(
      among((item) => `${item.print.qualifiedName} ${exact(item)}`),
      inOrder,
    );
    pairAll(among(sized(1, (item) => `${item.print.name} ${whole(item)}`)), inOrder);
    pairAll(among(sized(tellingSize, athome(whole))), inOrder);
    pairAll(among(sized(1, athome(exact))), ifAlone);
    pairAll(among(sized(tellingSize, whole)), ifAlone);
    pairAll(among(sized(1, (item) => `${item.print.name} ${kind(item)}`)), ifAlike(0.5));
    pairAll(among(sized(comparableSize, athome(kind))), ifAlike(0.7));
  }
}

export function descendants(item: Item): Printed[] {
  const found: Printed[] = [];
  const waiting = item.inner.toReversed();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next as Printed);
    for (const inner of next.inner.toReversed()) waiting.push(inner);
  }
  return found;
}

/** Pairs two items, and by name what is inside them. */
function pairInside(old: Item, now: Item): void {
  const waiting: [Item, Item][] = [];
  const join = (a: Item, b: Item): void => {
    [a.partner, b.partner] = [b, a];
    if (a.inner.length > 0 && b.inner.length > 0) waiting.push([a, b]);
  };
  join(old, now);
  for (let pair = waiting.pop(); pair; pair = waiting.pop()) {
    for (const key of byName) {
      for (const group of groups(pair[0].inner as Printed[], pair[1].inner as Printed[], key)) inOrder(...group, join);
    }
  }
}

/** The items that still lack a partner, by key, where both versions have some. */
function* groups(olds: Printed[], news: Printed[], keyOf: Key): Generator<[Printed[], Printed[]]> {
  const found = new Map<string, [Printed[], Printed[]]>();
  for (const [side, items] of [olds, news].entries()) {
    for (const item of items) {
      const key = item.partner ? undefined : keyOf(item);
      if (key === undefined) continue;
      if (side === 0 && !found.has(key)) found.set(key, [[], []]);
      found.get(key)?.[side]?.push(item);
    }
  }
  const isFree = ({ partner }: Item): boolean => !partner;
  for (const [a, b] of found.values()) if (b.length > 0) yield [a.filter(isFree), b.filter(isFree)];
}

function inOrder(olds: Printed[], news: Printed[], join = pairInside): void {
  for (const [index, old] of olds.entries()) {
    const now = news[index];
    if (now && !old.partner && !now.partner) join(old, now);
  }
}

function ifAlone(olds: Printed[], news: Printed[]): void {
  if (olds.length === 1 && news.length === 1) inOrder(olds, news);
}

function ifAlike(least: number): (olds: Printed[], news: Printed[]) => void {
  return (olds, news) => {
    if (olds.length * news.length > maxComparisons) return;
    const scored = olds.flatMap((old) =>
      news.map((now) => ({ old, now, score: likeness(old.print.sketch, now.print.sketch) })),
    );
    const alike = scored.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score);
    for (const { old, now } of alike) inOrder([old], [now]);
  };
}

/** The share that both have, among the smallest hashes that either has. */
function likeness(a: number[], b: number[]): number {
  let [inA, inB, seen, shared] = [0, 0, 0, 0];
  for (; seen < sketchLength && (inA < a.length || inB < b.length); seen++) {
    const order = (a[inA] ?? Infinity) - (b[inB] ?? Infinity);
    if (order <= 0) inA++;
    if (order >= 0) inB++;
    if (order === 0) shared++;
  }
  return seen && shared / seen;
}
