import type { Facts } from "../../src/core/facts/record.ts";
import { callsIn } from "../../src/core/facts/references/calls.ts";
import type { Measures } from "./reference.ts";

/** loraxd's side of each measure that an oracle may give. */
export function measuresOf(facts: Facts): Measures {
  return {
    calls: callsIn(facts).map(({ line, name }) => [line, name]),
    imports: facts.imports.map(({ position, module }) => [position.row + 1, module]),
  };
}
