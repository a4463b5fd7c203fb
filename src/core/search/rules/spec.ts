// The shape of a rule, as ast-grep's rule files have it.
import * as v from "valibot";
import { strictnesses } from "../pattern/model.ts";
import type { PatternSpec } from "../pattern/read-pattern.ts";

interface Point {
  line: number;
  column?: number | undefined;
}

export interface Condition {
  pattern?: string | PatternSpec;
  kind?: string;
  regex?: string;
  query?: string;
  nthChild?: number | string | { position: number | string; ofRule?: Condition; reverse?: boolean };
  range?: { start: Point; end: Point };
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
  matches?: string;
  inside?: Relation;
  has?: Relation;
  precedes?: Relation;
  follows?: Relation;
}

export interface Relation extends Condition {
  stopBy?: "neighbor" | "end" | Condition;
  field?: string;
}

/** YAML reads `pattern: 42` and `regex: true` as no strings. */
const text = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));

/** Choosing by the value's type, unlike a union, reports a fault inside an object at its own place. */
function textOr<Output>(other: () => v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, string | Output> {
  return v.lazy((input) => (typeof input === "object" ? other() : text));
}

const condition: v.GenericSchema<unknown, Condition> = v.lazy(() => plainCondition);
const relation: v.GenericSchema<unknown, Relation> = v.lazy(() => relatedCondition);
const point = v.strictObject({ line: v.number(), column: v.optional(v.number()) });

const conditionEntries = {
  pattern: v.optional(
    textOr(() =>
      v.strictObject({
        context: text,
        selector: v.optional(v.string()),
        strictness: v.optional(v.picklist(strictnesses)),
      }),
    ),
  ),
  kind: v.optional(v.string()),
  regex: v.optional(text),
  query: v.optional(v.string()),
  nthChild: v.optional(
    textOr(() => v.strictObject({ position: text, ofRule: v.optional(condition), reverse: v.optional(v.boolean()) })),
  ),
  range: v.optional(v.strictObject({ start: point, end: point })),
  all: v.optional(v.array(condition)),
  any: v.optional(v.array(condition)),
  not: v.optional(condition),
  matches: v.optional(v.string("utility rules with arguments are not supported")),
  inside: v.optional(relation),
  has: v.optional(relation),
  precedes: v.optional(relation),
  follows: v.optional(relation),
};

const plainCondition = v.strictObject(conditionEntries);
const relatedCondition = v.strictObject({
  ...conditionEntries,
  stopBy: v.optional(v.lazy((input) => (typeof input === "string" ? v.picklist(["neighbor", "end"]) : condition))),
  field: v.optional(v.string()),
});

export const conditionKeys: readonly string[] = Object.keys(relatedCondition.entries);

const source = v.string();
const cases = ["lowerCase", "upperCase", "capitalize", "camelCase", "snakeCase", "kebabCase", "pascalCase"] as const;
const separators = ["caseChange", "dash", "dot", "slash", "space", "underscore"] as const;

export const Transformation = v.strictObject({
  substring: v.optional(v.strictObject({ source, startChar: v.nullish(v.number()), endChar: v.nullish(v.number()) })),
  replace: v.optional(v.strictObject({ source, replace: text, by: text })),
  convert: v.optional(
    v.strictObject({ source, toCase: v.picklist(cases), separatedBy: v.optional(v.array(v.picklist(separators))) }),
  ),
  rewrite: v.optional(v.strictObject({ source, rewriters: v.array(v.string()), joinBy: v.optional(v.string()) })),
});
export type Transformation = v.InferOutput<typeof Transformation>;

const Fix = v.strictObject({
  template: text,
  title: v.optional(v.string()),
  expandStart: v.optional(relation),
  expandEnd: v.optional(relation),
});
export type Fix = v.InferOutput<typeof Fix>;

/** What says which code matches. */
export const matchingEntries = {
  rule: condition,
  constraints: v.nullish(v.record(v.string(), condition)),
  utils: v.nullish(v.record(v.string(), condition)),
  transform: v.nullish(v.record(v.string(), Transformation)),
};

const fixes = v.lazy((input): v.GenericSchema<unknown, string | Fix | Fix[]> => {
  return Array.isArray(input) ? v.array(Fix) : textOr(() => Fix);
});

/** ast-grep's own examples give a rewriter a language, which can only be its rule's. */
const Rewriter = v.strictObject({ id: v.string(), language: v.optional(v.string()), ...matchingEntries, fix: fixes });
export type Rewriter = v.InferOutput<typeof Rewriter>;

/** All of a rule that a worker needs. */
export const RuleSpec = v.object({
  id: text,
  ...matchingEntries,
  message: v.nullish(text),
  fix: v.nullish(fixes),
  rewriters: v.nullish(v.array(Rewriter)),
});
export type RuleSpec = v.InferOutput<typeof RuleSpec>;

/** The keys and indexes that lead to a part of a rule. */
export type SpecPath = readonly (string | number)[];
