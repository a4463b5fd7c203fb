import { type Budget, checkBudget } from "../../../budget.ts";
import { type CharSet, type Expression, edge, PatternError, textStart } from "./expression.ts";

/** A state of the automaton. It takes a character, tests its place, or only leads on. */
interface State {
  takes: CharSet | undefined;
  holds: ((before: number, after: number) => boolean) | undefined;
  next: State[];
  /** The step at which it was last reached. */
  seen: number;
}

const maxSize = 50_000;
const workPerCheck = 100_000;

/**
 * Tests texts against an expression, in time linear in the text, by following all states at once.
 * A native RegExp would not do: it cannot be interrupted, and JavaScriptCore reports "no match" when it
 * gives up backtracking.
 */
export class Matcher {
  readonly #accept: State = { takes: undefined, holds: undefined, next: [], seen: 0 };
  readonly #start: State;
  readonly #anchored: boolean;
  readonly #remembered = new Map<CharSet, CharSet>();
  #size = 0;
  #step = 0;
  #work = 0;

  /** Throws `PatternError` if the expression is too large. */
  constructor(expression: Expression) {
    this.#start = this.#build(expression, this.#accept);
    this.#anchored = isAnchored(expression);
  }

  /** The number of its states, roughly. */
  get size(): number {
    return this.#size;
  }

  /** Whether the expression matches anywhere in the text. */
  test(text: string, budget: Budget): boolean {
    let pending: State[] = [];
    let following: State[] = [];
    let before = edge;
    for (let index = 0; ; index += before > 0xffff ? 2 : 1) {
      const char = text.codePointAt(index) ?? edge;
      const step = ++this.#step;
      if (index === 0 || !this.#anchored) pending.push(this.#start);
      for (let state = pending.pop(); state; state = pending.pop()) {
        if (state === this.#accept) return true;
        if (state.seen === step) continue;
        state.seen = step;
        if (++this.#work % workPerCheck === 0) checkBudget(budget);
        if (state.takes) {
          if (char !== edge && state.takes(char)) following.push(state.next[0] as State);
        } else if (!state.holds || state.holds(before, char)) {
          for (const next of state.next) pending.push(next);
        }
      }
      if (char === edge || (this.#anchored && following.length === 0)) return false;
      [pending, following] = [following, pending];
      before = char;
    }
  }

  /** The state that matches `expression` and then goes on to `next`. */
  #build(expression: Expression, next: State): State {
    if (++this.#size > maxSize) throw new PatternError("it is too large once its repetitions are written out");
    switch (expression.kind) {
      case "char":
        return { ...fork([next]), takes: this.#rememberingAscii(expression.set) };
      case "look":
        return { ...fork([next]), holds: expression.holds };
      case "sequence":
        return expression.parts.reduceRight((rest, part) => this.#build(part, rest), next);
      case "choice":
        return fork(expression.parts.map((part) => this.#build(part, next)));
      case "repeat":
        return this.#buildRepeat(expression.part, expression.min, expression.max, next);
    }
  }

  #buildRepeat(part: Expression, min: number, max: number, next: State): State {
    let state = next;
    if (max === Infinity) {
      state = fork([next]);
      state.next.push(this.#build(part, state));
    } else {
      for (let count = min; count < max; count++) state = fork([next, this.#build(part, state)]);
    }
    for (let count = 0; count < min; count++) state = this.#build(part, state);
    return state;
  }

  #rememberingAscii(set: CharSet): CharSet {
    let remembering = this.#remembered.get(set);
    if (!remembering) {
      const known: (boolean | undefined)[] = [];
      remembering = (char) => {
        if (char >= 128) return set(char);
        known[char] ??= set(char);
        return known[char];
      };
      this.#remembered.set(set, remembering);
    }
    return remembering;
  }
}

function fork(next: State[]): State {
  return { takes: undefined, holds: undefined, next, seen: 0 };
}

function isAnchored(expression: Expression | undefined): boolean {
  if (expression?.kind === "sequence") return isAnchored(expression.parts[0]);
  return expression?.kind === "choice" ? expression.parts.every(isAnchored) : expression === textStart;
}
