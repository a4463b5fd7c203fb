import type { Definition, Facts } from "../../src/core/facts/record.ts";
import { callsIn } from "../../src/core/facts/references/calls.ts";
import type { Item, Measures } from "./reference.ts";

/** loraxd's side of each measure that an oracle may give. */
export function measuresOf(facts: Facts): Measures {
  return {
    calls: callsIn(facts).map(({ line, name }) => [line, name]),
    imports: facts.imports.map(({ position, module }) => [position.row + 1, module]),
    parameters: facts.definitions.filter(({ type }) => measuredTypes.includes(type)).flatMap(parameterItems),
    docs: facts.definitions
      .filter(({ doc, type }) => doc && measuredTypes.includes(type))
      .map(({ startLine, name }) => [startLine, name]),
  };
}

const measuredTypes = ["function", "method", "constructor", "class", "struct", "record"];

/** Position, name, whether it is required, type and default. Parsers differ in the spaces and parentheses that they keep. */
function parameterItems({ startLine, parameters = [] }: Definition): Item[] {
  return parameters.map(({ name, required, type = "", default: value = "" }, index) => [
    startLine,
    `${index}|${name}|${required ? "required" : ""}|${type}|${value}`.replace(/[\s()]/g, ""),
  ]);
}
