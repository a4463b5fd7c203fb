// The editor's tasks. Each is given the document's text, so any worker can run it.

import { checkBudget } from "../../core/budget.ts";
import { withEmbeddedDiagnostics } from "../../core/embedded/diagnostics.ts";
import { outlineParsed } from "../../core/facts/outline.ts";
import type { Definition } from "../../core/facts/record.ts";
import { type LocalName, type Occurrence, occurrencesAt } from "../../core/facts/references/locals.ts";
import { readReferences } from "../../core/facts/references/read-references.ts";
import type { Grammar } from "../../core/language/grammar.ts";
import { findMatches } from "../../core/search/query/find-matches.ts";
import { spanOf } from "../../core/search/query/syntax/ast.ts";
import { type Name, namesAt, spansAround } from "../../core/syntax/editing/at-cursor.ts";
import type { DocumentTree } from "../../core/syntax/editing/document-tree.ts";
import { type Fold, foldsOf } from "../../core/syntax/editing/folds.ts";
import type { Span } from "../../core/text/blank.ts";
import type { Explanation, Finding } from "../editor/model.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { DocumentVersion } from "../run/worker/tree-cache.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
import { checkQuery } from "./editor/query/check.ts";
import { type Completions, completeQuery } from "./editor/query/complete.ts";
import { explainQuery } from "./editor/query/explain.ts";

/** A query, and the language that it is for if that is known. */
export interface QueryText {
  query: string;
  language: string | undefined;
}

export interface Snapshot extends DocumentVersion {
  language: string;
}

const maxFindings = 1000;
/** A language's error rules read the whole tree. In a longer document they wait until the typing pauses. */
const maxQuickRulesLength = 50_000;

function grammarOf({ language }: QueryText, { engine }: TaskContext): Grammar | undefined {
  return language === undefined ? undefined : engine.grammar(language);
}

function treeOf(snapshot: Snapshot, { engine, trees, budget }: TaskContext, quick = false): DocumentTree {
  return trees.ofDocument(engine.grammar(snapshot.language), snapshot, budget, quick);
}

export function readDocument(target: Target, { settings }: TaskContext): { text: string; language: string } {
  const { text, language } = loadSource(target, settings.maxFileBytes);
  return { text, language: language.id };
}

export function forgetDocument(key: string, { trees }: TaskContext): void {
  trees.forgetDocument(key);
}

export function checkDocument(
  input: Snapshot & { quick: boolean },
  context: TaskContext,
): { findings: Finding[]; provisional: boolean } {
  const tree = treeOf(input, context, input.quick);
  const rulesWait = input.quick && input.text.length > maxQuickRulesLength && tree.grammarErrors.length === 0;
  const diagnostics = rulesWait ? [] : withEmbeddedDiagnostics(context.engine, tree.parsed, context.budget).diagnostics;
  const findings = diagnostics.slice(0, maxFindings).map(({ message, startIndex: start, endIndex: end }): Finding => {
    return { severity: "error", code: "SyntaxError", message, start, end };
  });
  return { findings, provisional: tree.provisional || rulesWait };
}

export function outlineDocument(snapshot: Snapshot, context: TaskContext): Definition[] {
  return outlineParsed(context.engine, treeOf(snapshot, context).parsed, context.budget).definitions;
}

export function foldDocument(snapshot: Snapshot, context: TaskContext): Fold[] {
  const { parsed } = treeOf(snapshot, context);
  return foldsOf(parsed, outlineParsed(context.engine, parsed, context.budget).definitions, context.budget);
}

export function spansInDocument(input: Snapshot & { indexes: number[] }, context: TaskContext): Span[][] {
  const { parsed } = treeOf(input, context);
  return input.indexes.map((index) => {
    checkBudget(context.budget);
    return spansAround(parsed, index);
  });
}

export function namesInDocument(input: Snapshot & { index: number }, context: TaskContext): Name[] {
  return namesAt(treeOf(input, context).parsed, input.index);
}

/** The name at an index, and if that is a parameter's or a local's, all its occurrences. */
export function localInDocument(
  input: Snapshot & { index: number },
  context: TaskContext,
): { name?: Span | undefined; occurrences: Occurrence[] } {
  const { parsed } = treeOf(input, context);
  const { definitions } = outlineParsed(context.engine, parsed, context.budget);
  const locals: LocalName[] = [];
  readReferences(context.engine, parsed, definitions, context.budget, locals);
  return { name: namesAt(parsed, input.index)[0], occurrences: occurrencesAt(locals, input.index) };
}

export function checkQueryText(input: QueryText, context: TaskContext): Finding[] {
  return checkQuery(grammarOf(input, context), input.query);
}

export function completeQueryText(input: QueryText & { index: number }, context: TaskContext): Completions {
  return completeQuery(grammarOf(input, context), input.query, input.index);
}

export function explainQueryText(input: QueryText & { index: number }, context: TaskContext): Explanation | undefined {
  return explainQuery(grammarOf(input, context), input.query, input.index);
}

export function countMatches(
  input: Snapshot & { query: string },
  context: TaskContext,
): (Span & { pattern: number; matches: number })[] {
  const { parsed } = treeOf(input, context);
  const compiled = context.queries.get(parsed.grammar, input.query);
  const counts = new Map<number, number>();
  for (const { pattern } of findMatches(compiled, parsed, { budget: context.budget })) {
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return compiled.rules.map(({ index, written }) => ({
    ...spanOf(written),
    pattern: index,
    matches: counts.get(index) ?? 0,
  }));
}
