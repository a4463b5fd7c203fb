import type { LoraxError } from "./errors.ts";

/** Long work calls this often. It gives the reason to stop, a timeout or a cancellation, once there is one. */
export type Budget = () => LoraxError | undefined;

export const unlimited: Budget = () => undefined;

/** Throws the budget's reason to stop, if it has one. */
export function checkBudget(budget: Budget): void {
  const reason = budget();
  if (reason) throw reason;
}
