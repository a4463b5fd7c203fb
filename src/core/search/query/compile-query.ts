import type { Grammar } from "../../language/grammar.ts";
import type { Warning } from "../../model.ts";
import type { Focus } from "../../syntax/excerpt.ts";
import { type AnalyzedRule, analyzeQuery } from "./analyze-query.ts";
import { focusOf } from "./focus.ts";
import type { NameStep } from "./name-rule.ts";
import { queryError } from "./query-error.ts";
import { literalsOfRules, mayMatch } from "./required-literals.ts";
import { type SearchPlan, searchPlan } from "./search-plan.ts";
import { loadProgram, type Program } from "./shared-queries.ts";
import type { Pattern } from "./syntax/ast.ts";

export interface CompiledQuery {
  source: string;
  warnings: Warning[];
  /** One for each pattern of `program`. */
  rules: AnalyzedRule[];
  program: Program;
  /** For each rewritten `name:` step, what tests a name node. */
  namePrograms: ReadonlyMap<NameStep, Program>;
  /** Present if the query need only run around its literals. */
  plan: SearchPlan | undefined;
  /** Present if only the definitions that hold its literals need be parsed. */
  focus: Focus | undefined;
  /** False only for a text in which it can have no match. */
  mayMatch: ReturnType<typeof mayMatch>;
  delete(): void;
}

/** Compiles a query for a grammar, or throws `InvalidQuery`. The caller calls `delete()`. */
export function compileQuery(grammar: Grammar, source: string): CompiledQuery {
  const { rules, problems, warnings } = analyzeQuery(grammar, source);
  if (problems[0]) throw queryError(source, problems[0]);
  const programs: Program[] = [];
  const release = (): void => {
    for (const program of programs) program.release();
  };
  const load = (roots: Pattern[]): Program => {
    const program = loadProgram(grammar, roots);
    if ("query" in program) {
      programs.push(program);
      return program;
    }
    release();
    throw queryError(source, program);
  };
  const program = load(rules.map(({ root }) => root));
  const namePrograms = new Map<NameStep, Program>();
  for (const step of rules.flatMap(({ steps }) => steps)) {
    if (step.test) namePrograms.set(step, load([step.test]));
  }
  const plan = searchPlan(grammar, rules);
  const required = literalsOfRules(rules.map(({ written }) => written));
  const focus = plan && required && focusOf(grammar, rules, required);
  return { source, warnings, rules, program, namePrograms, plan, focus, mayMatch: mayMatch(required), delete: release };
}
