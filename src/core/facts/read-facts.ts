import { type Budget, unlimited } from "../budget.ts";
import type { Engine } from "../language/engine.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import { unseenWarnings } from "../syntax/unparsed.ts";
import { detailedOutline } from "./details/detailed-outline.ts";
import type { Facts } from "./record.ts";
import { readReferences } from "./references/read-references.ts";

/** The whole record of a source that is already parsed. */
export function readFacts(engine: Engine, parsed: ParsedSource, budget: Budget = unlimited): Facts {
  const outline = detailedOutline(engine, parsed, budget);
  const { unseen, ...uses } = readReferences(engine, parsed, outline.definitions, budget);
  const warnings = [...outline.warnings, ...unseenWarnings(parsed, unseen)];
  return { ...outline, ...uses, warnings };
}
