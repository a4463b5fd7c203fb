import { LoraxError } from "../../core/errors.ts";

/** Does some work, or rejects with `Busy` without starting it. */
export type Gate = (work: () => Promise<unknown>) => Promise<unknown>;

/** A gate that lets `limit` pieces of work be under way at once. */
export function gate(limit: number): Gate {
  let underWay = 0;
  return async (work) => {
    if (underWay >= limit) {
      throw new LoraxError("Busy", `Too many requests: the limit is ${limit} at once`, {
        hint: "Try again shortly, or raise the limit with --max-requests.",
      });
    }
    underWay++;
    return work().finally(() => underWay--);
  };
}
