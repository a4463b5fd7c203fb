import { LoraxError } from "../../core/errors.ts";

/** Numbers for the things of one stop. None is used twice, so a late request cannot get another thing's answer. */
export class Handles<Thing> {
  readonly #what: string;
  readonly #things = new Map<number, Thing>();
  readonly #numbers = new Map<Thing, number>();
  #next: number;

  constructor(what: string, first: number = 1) {
    this.#what = what;
    this.#next = first;
  }

  numberOf(thing: Thing): number {
    const number = this.#numbers.get(thing) ?? this.#next++;
    this.#numbers.set(thing, number);
    this.#things.set(number, thing);
    return number;
  }

  get(number: number): Thing {
    const thing = this.#things.get(number);
    if (thing !== undefined) return thing;
    throw new LoraxError("NotFound", `No such ${this.#what}: ${number}`, { hint: "Handles end when the run resumes." });
  }

  reset(): void {
    this.#things.clear();
    this.#numbers.clear();
  }
}
