import type { LanguageHooks } from "../language/manifest.ts";
import { faultsOf } from "./faults.ts";
import type { Parsed } from "./parse.ts";

/** Counts, not times, so that the same bytes always give the same tree. */
const maxRepairAttempts = 8;
const maxConfineRounds = 3;

/** The best of a parse and of the rewrites that its language proposes. The other trees are freed. */
export function recover(first: Parsed, hooks: LanguageHooks, parse: (text: string) => Parsed): Parsed {
  let best = first;
  const isFaulty = ({ tree }: Parsed): boolean => tree.rootNode.hasError;
  const attempt = (text: string, isBetter: (next: Parsed) => boolean): boolean => {
    const next = parse(text);
    const taken = isBetter(next);
    (taken ? best : next).tree.delete();
    if (taken) best = next;
    return taken;
  };
  const isLessDamaged = (next: Parsed): boolean => damageOf(next) < damageOf(best);
  let repairs = 0;
  const repairOnce = (): boolean => {
    for (const text of hooks.repair?.(best.repaired, best.tree) ?? []) {
      if (text === best.repaired) continue;
      if (++repairs > maxRepairAttempts) return false;
      if (attempt(text, isLessDamaged)) return true;
    }
    return false;
  };
  try {
    if (isFaulty(best) && lacksLastLineEnd(best)) attempt(`${best.repaired}\n`, isLessDamaged);
    while (isFaulty(best) && repairOnce());
    for (let round = 0; round < (hooks.confineRounds ?? maxConfineRounds) && isFaulty(best); round++) {
      const confined = hooks.confine?.(best.repaired, best.tree) ?? best.repaired;
      // A rewrite that hid the error would be a lie.
      if (confined === best.repaired || !attempt(confined, isFaulty)) break;
    }
  } catch (error) {
    best.tree.delete();
    throw error;
  }
  return best;
}

/** Several grammars insist that the last line ends, though their languages do not. */
function lacksLastLineEnd({ tree, repaired }: Parsed): boolean {
  return !repaired.endsWith("\n") && (faultsOf(tree).at(-1)?.endIndex ?? 0) > repaired.lastIndexOf("\n");
}

/** The characters in error, plus a fixed cost for each fault, since a missing token has no width. */
export function damageOf({ tree, repaired, stalledAt }: Parsed): number {
  let damage = repaired.length - (stalledAt ?? repaired.length);
  for (const fault of faultsOf(tree)) damage += 20 + fault.endIndex - fault.startIndex;
  return damage;
}
