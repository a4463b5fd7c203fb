import type { Span } from "../../text/blank.ts";

/** The code between two directives of a conditional. */
export interface Branch extends Span {
  /** As in `#if`, with `!` for `#ifndef`. Empty for `#else`. */
  condition: string;
}

/** A preprocessor conditional, from its `#if` to its `#endif`. */
export interface Conditional extends Span {
  directives: Span[];
  branches: Branch[];
}

/** Each level of nesting reads its text again. */
const maxNesting = 32;

/** The conditionals that these directive lines make, an inner one first. None if they do not pair up. */
export function conditionalsOf(text: string, directives: readonly Span[]): Conditional[] {
  const closed: Conditional[] = [];
  const open: Conditional[] = [];
  for (const directive of directives) {
    const line = text.slice(directive.start, directive.end);
    const [head = "", name] = /^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b/.exec(line) ?? [];
    if (!name) continue;
    if (name.startsWith("if")) open.push({ ...directive, directives: [], branches: [] });
    const conditional = open.at(-1);
    if (!conditional || open.length > maxNesting) return [];
    const before = conditional.branches.at(-1);
    if (before) before.end = directive.start;
    conditional.directives.push(directive);
    conditional.end = directive.end;
    const stated =
      name === "else"
        ? ""
        : line
            .slice(head.length)
            .split(/\/[/*]/, 1)[0]
            ?.trim();
    const condition = `${name === "ifndef" ? "!" : ""}${stated}`;
    if (name === "endif") closed.push(...open.splice(-1));
    else conditional.branches.push({ start: directive.end, end: directive.end, condition });
  }
  return open.length === 0 ? closed : [];
}

export function isNeverTaken({ condition }: Branch): boolean {
  return condition === "0" || condition === "false";
}

/**
 * What to blank so that only one branch of each conditional is left: the first that can be taken, given those
 * taken before. So `#if A` opens a block and `#if !A` does not open another.
 */
export function allButOneBranch(conditionals: readonly Conditional[]): Span[] {
  const taken = new Set<string>();
  return conditionals
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ directives, branches }) => {
      const kept = branches.find((branch) => !isNeverTaken(branch) && !taken.has(opposite(branch.condition)));
      if (kept?.condition) taken.add(kept.condition);
      return [...directives, ...branches.filter((branch) => branch !== kept)];
    });
}

function opposite(condition: string): string {
  return condition.startsWith("!") ? condition.slice(1) : `!${condition}`;
}
