import type { Command, Flag, Flags } from "../command.ts";

/** All that a shell can complete. */
export interface Vocabulary {
  commands: (Pick<Command, "flags" | "choices"> & { name: string; summary: string })[];
  commonFlags: Flags;
}

/** `--language`, and `-l` if it has a short form. */
export function spellingsOf(name: string, { short }: Flag): string[] {
  return short ? [`--${name}`, `-${short}`] : [`--${name}`];
}
