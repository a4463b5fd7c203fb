import { isCallable, isClassLike } from "../facts/names.ts";
import type { Change } from "./change.ts";
import type { Fingerprint } from "./fingerprint.ts";
import { descendants, type Item, ownName, pairDefinitions } from "./pair.ts";

export interface Version {
  file: string;
  fingerprint: Fingerprint;
}

/** One of the two is absent for a file that was added or removed. */
export interface FilePair {
  before?: Version;
  after?: Version;
}

/** What changed in some files, by file and line. */
export function compare(all: FilePair[]): Change[] {
  const pairs = all.filter(({ before, after }) => before?.fingerprint.hash !== after?.fingerprint.hash);
  const files = pairs.map((pair) => ({ ...pair, old: toItem(pair.before), now: toItem(pair.after) }));
  for (const { old, now } of files) [old.partner, now.partner] = [now, old];
  pairDefinitions(
    files.map(({ old }) => old),
    files.map(({ now }) => now),
  );
  const changes: Change[] = [];
  for (const { old, now, before, after } of files) {
    const lost = descendants(old);
    const own = [
      ...lost.filter(isListedAlone).map((item): Change => ({ change: "removed", ...describe(item) })),
      ...descendants(now).flatMap(changesOf),
    ];
    const isLeft = lost.some(({ partner }) => partner && partner.file !== now.file);
    const [a, b] = [before?.fingerprint, after?.fingerprint];
    // Some token changed. If no definition tells of it, it was a separator between them.
    const isUntold = own.length === 0 && !isLeft && lost.length + now.inner.length > 0;
    const line = firstLooseChange(a, b) ?? firstOutOfPlace(now)?.print?.startLine ?? (isUntold ? 1 : undefined);
    const file = (after ?? before)?.file ?? "";
    const name = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1);
    if (line)
      own.push({ change: "other", file, type: "file", name, qualifiedName: name, startLine: line, endLine: line });
    for (const change of own) changes.push(change);
  }
  return changes.sort((a, b) => (a.file === b.file ? a.startLine - b.startLine : a.file < b.file ? -1 : 1));
}

function toItem(version: Version | undefined): Item {
  const root: Item = { file: version?.file ?? "", inner: [] };
  const items: Item[] = [];
  for (const print of version?.fingerprint.prints ?? []) {
    const outer = items[print.parent ?? -1] ?? root;
    const item = { file: root.file, print, outer, inner: [] };
    items.push(item);
    outer.inner.push(item);
  }
  return root;
}

function describe({ file, print }: Item): NonNullable<Change["before"]> {
  const { type = "", name = "", qualifiedName = "", startLine = 1, endLine = 1, signature, parameters } = print ?? {};
  return { file, type, name, qualifiedName, startLine, endLine, signature, parameters };
}

/** What comes or goes with the one around it is part of that, unless it is a member that others could call. */
function isListedAlone({ print, outer, partner }: Item): boolean {
  if (partner || !print) return false;
  if (!outer?.print || outer.partner) return true;
  return (isCallable(print.type) || isClassLike(print.type) || print.type === "test") && !isCallable(outer.print.type);
}

function changesOf(item: Item): Change[] {
  const { print: now, partner } = item;
  const old = partner?.print;
  if (!now || !old) return isListedAlone(item) ? [{ change: "added", ...describe(item) }] : [];
  const kinds: Change["change"][] = [];
  if (now.name !== old.name && ownName(item) !== ownName(partner)) kinds.push("renamed");
  else if (item.outer?.partner !== partner.outer || now.owner !== old.owner) kinds.push("moved");
  const isSameSignature = now.signatureHash === old.signatureHash;
  if (!isSameSignature) kinds.push("signature");
  else if (now.bodyHash !== old.bodyHash || firstOutOfPlace(item)) kinds.push("body");
  return kinds.map((change) => ({ change, ...describe(item), before: describe(partner) }));
}

/** The first definition that stayed in an item, but changed places with another, or with the item's own code. */
function firstOutOfPlace(item: Item): Item | undefined {
  const olds = (item.partner?.inner ?? []).filter(({ partner }) => partner?.outer === item);
  const news = item.inner.filter(({ partner }) => partner && partner.outer === item.partner);
  return news.find(({ partner, print }, index) => partner !== olds[index] || print?.place !== partner?.print?.place);
}

/** The line of the first token outside the definitions that differs. */
function firstLooseChange(before: Fingerprint | undefined, after: Fingerprint | undefined): number | undefined {
  const [olds, news] = [before?.loose.hashes ?? [], after?.loose.hashes ?? []];
  let index = 0;
  while (index < olds.length && olds[index] === news[index]) index++;
  if (index === olds.length && index === news.length) return undefined;
  const lines = (after ?? before)?.loose.lines ?? [];
  return lines[index] ?? lines.at(-1) ?? 1;
}
