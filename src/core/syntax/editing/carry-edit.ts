// A language's hooks read the whole text, and on one with errors they cost several times the parse. Most keys change
// nothing in what the hooks do, so such a key is put into the texts as the hooks left them. The result is a guess.
import { junk } from "../../language/hook-kit/junk.ts";
import type { Parsed } from "../parse.ts";
import { editedCopy } from "./reparse.ts";
import { type Difference, differences } from "./text-edits.ts";

/** An edit between two versions of a source that touches no line end and no bracket. */
export interface Keystroke extends Difference {
  before: string;
  after: string;
}

/** A hook may end its junk with this many characters of valid code. */
const junkEndLength = 3;

export function keystrokeBetween(before: string, after: string): Keystroke | undefined {
  const [edit, ...others] = differences(before, after);
  if (!edit || others.length > 0) return undefined;
  const changed = before.slice(edit.start, edit.oldEnd) + after.slice(edit.start, edit.newEnd);
  return /[\r\n()[\]{}]/.test(changed) ? undefined : { ...edit, before, after };
}

/** Whether it only changes a word that had begun already. */
export function changesWord({ before, after, start, oldEnd, newEnd }: Keystroke): boolean {
  return start > 0 && /^\w+$/.test(before.slice(start - 1, oldEnd) + after.slice(start, newEnd));
}

export function leavesBracketOpen({ after, start }: Keystroke): boolean {
  let depth = 0;
  for (let at = after.lastIndexOf("\n", start - 1) + 1; at < after.length && after[at] !== "\n"; at++) {
    if ("([".includes(after.charAt(at))) depth++;
    else if (")]".includes(after.charAt(at))) depth--;
  }
  return depth > 0;
}

/** A copy with the key in it, not parsed again. Nothing if a hook has rewritten that place. */
export function withKey(base: Parsed, key: Keystroke): Parsed | undefined {
  const { before, after, start, oldEnd, newEnd } = key;
  const from = Math.max(0, start - 1);
  if (!base.repaired.startsWith(before.slice(from, oldEnd), from)) return undefined;
  return spliced(base, start, oldEnd, after.slice(start, newEnd));
}

/** A copy whose junk has grown or shrunk by the key. Nothing unless the key is in a line that was made junk. */
export function withJunkKey(base: Parsed, { start, oldEnd, newEnd }: Keystroke): Parsed | undefined {
  const from = Math.max(0, start - junkEndLength);
  const near = base.repaired.slice(from, start + 1);
  const last = from + near.lastIndexOf(junk);
  const [removed, added] = [Math.max(0, oldEnd - newEnd), Math.max(0, newEnd - oldEnd)];
  // One is left on each side, so that the fault's node takes in the change.
  const run = base.repaired.slice(Math.max(0, last - removed - 1), last + 1);
  if (last < from || run !== junk.repeat(removed + 2) || base.repaired.slice(last, start).includes("\n"))
    return undefined;
  return spliced(base, last - removed, last, junk.repeat(added));
}

function spliced(base: Parsed, start: number, oldEnd: number, inserted: string): Parsed {
  const repaired = base.repaired.slice(0, start) + inserted + base.repaired.slice(oldEnd);
  return { repaired, tree: editedCopy(base, repaired, [{ start, oldEnd, newEnd: start + inserted.length }]) };
}
