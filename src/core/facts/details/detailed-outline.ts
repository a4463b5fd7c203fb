import { type Budget, checkBudget, unlimited } from "../../budget.ts";
import { withEmbeddedOutlines } from "../../embedded/outlines.ts";
import type { Engine } from "../../language/engine.ts";
import { unquote } from "../../language/hook-kit/unquote.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import { outerFirst } from "../draft.ts";
import { isCallable } from "../names.ts";
import { outlineTree } from "../outline.ts";
import type { Definition, Outline } from "../record.ts";
import { Sweep } from "../references/sweep.ts";
import { addDocs } from "./docs.ts";
import { findExtras } from "./extras.ts";
import { Marks } from "./marks.ts";
import { addParameters } from "./parameters.ts";

/** A source's outline, with what its language's `details.scm` adds: the detail of each definition, and the extras. */
export function detailedOutline(engine: Engine, parsed: ParsedSource, budget: Budget = unlimited): Outline {
  return withEmbeddedOutlines(engine, parsed, budget, (each) => detailedTree(each, budget));
}

/** The same for one tree. */
export function detailedTree(parsed: ParsedSource, budget: Budget, marks = new Marks(parsed, budget)): Outline {
  const { definitions, warnings } = outlineTree(parsed, budget);
  const { text, lines, grammar } = parsed;
  const extras = findExtras(definitions, marks, text, lines);
  const all = definitions.concat(extras).sort(outerFirst);
  addParameters(all, marks, text, grammar.manifest.ignoreCase);
  addDocs(all, marks, text);
  addAliases(all, marks, text);
  addComplexity(all, marks);
  checkBudget(budget);
  return { definitions, extras, warnings };
}

function addAliases(definitions: Definition[], marks: Marks, text: string): void {
  const lists = new Sweep(marks.named("aliases"));
  const sweep = new Sweep(definitions);
  for (const { start, end } of marks.named("alias")) {
    const definition = lists.around(start) && sweep.around(start);
    if (!definition) continue;
    definition.aliases ??= [];
    definition.aliases.push(unquote(text.slice(start, end)));
  }
}

/** One, and one more for each branch. A function without a name counts towards the one around it. */
function addComplexity(definitions: Definition[], marks: Marks): void {
  const hasCode = ({ type }: Definition): boolean =>
    type === "test" ||
    type === "program" ||
    (isCallable(type) && !/^(?:function_prototype|macro_function)$/.test(type));
  const functions = definitions.filter(hasCode);
  for (const definition of functions) definition.complexity = 1;
  const sweep = new Sweep(functions);
  const branches = marks.named("branch");
  for (const [index, branch] of branches.entries()) {
    const previous = branches[index - 1];
    const definition = previous && outerFirst(previous, branch) === 0 ? undefined : sweep.around(branch.start);
    if (definition?.complexity) definition.complexity++;
  }
}
