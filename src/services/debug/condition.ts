import { LoraxError } from "../../core/errors.ts";
import { compilePredicate, isFilter, type Predicate } from "../../core/search/query/predicates.ts";
import { messageOf } from "../../core/search/query/query-error.ts";
import type { Problem } from "../../core/search/query/syntax/ast.ts";
import { parseQuery } from "../../core/search/query/syntax/parse-query.ts";

/** Query predicates, all of which a match must pass. */
export interface Condition {
  source: string;
  predicates: Predicate[];
  /** The captures that they name. */
  captures: string[];
}

const maxLength = 2000;
const example = 'A condition is one or more predicates, such as (#eq? @name "main").';

/** Reads a breakpoint's condition. Throws `InvalidRequest`. */
export function readCondition(source: string): Condition {
  if (source.length > maxLength) throw invalid(`It is longer than ${maxLength} characters`);
  const { rules, problems } = parseQuery(source.trimStart().startsWith("#") ? `(${source})` : source);
  const calls = rules.flatMap((rule) => rule.calls);
  if (calls.length === 0 || rules.some(({ root }) => root) || !calls.every(isFilter)) throw invalid("", example);
  if (problems[0]) throw refusal(problems[0]);
  const predicates = calls.map((call) => {
    const predicate = compilePredicate(call);
    if ("holds" in predicate) return predicate;
    throw refusal(predicate);
  });
  const captures = calls.flatMap(({ args }) => args.filter(({ isCapture }) => isCapture).map(({ text }) => text));
  return { source, predicates, captures };
}

function refusal(problem: Problem): LoraxError {
  const [guess] = problem.suggestions ?? [];
  return invalid(messageOf(problem), guess ? `Did you mean ${guess}?` : problem.hint);
}

function invalid(cause: string, hint?: string): LoraxError {
  return new LoraxError("InvalidRequest", cause ? `Invalid condition: ${cause}` : "Invalid condition", { hint });
}

const hitTests: Record<string, (hits: number, count: number) => boolean> = {
  "": (hits, count) => hits === count,
  "=": (hits, count) => hits === count,
  "==": (hits, count) => hits === count,
  ">": (hits, count) => hits > count,
  ">=": (hits, count) => hits >= count,
  "<": (hits, count) => hits < count,
  "<=": (hits, count) => hits <= count,
  "%": (hits, count) => hits % count === 0,
};

/** Reads a hit count such as `>= 3`, and gives its test. Throws `InvalidRequest`. */
export function readHitCondition(source: string): (hits: number) => boolean {
  const [, operator = "", digits] = /^([<>=%]*) *(\d+)$/.exec(source.trim()) ?? [];
  const test = hitTests[operator];
  if (test && digits && !(operator === "%" && Number(digits) === 0)) return (hits) => test(hits, Number(digits));
  throw new LoraxError("InvalidRequest", `Invalid hit count: ${source.slice(0, 60)}`, {
    hint: "Write 3 for the third hit, >= 3 for that one and all later, or % 3 for every third.",
  });
}
