// The language service's work, as tasks for the pool. All that is in source/ and query/ runs in a worker.

import { checkBudget } from "../../../core/budget.ts";
import { outlineParsed } from "../../../core/facts/outline.ts";
import type { Definition } from "../../../core/facts/record.ts";
import type { Grammar } from "../../../core/language/grammar.ts";
import { findMatches } from "../../../core/search/query/find-matches.ts";
import { spanOf } from "../../../core/search/query/syntax/ast.ts";
import { type Name, namesAt, spansAround } from "../../../core/syntax/editing/at-cursor.ts";
import { type Fold, foldsOf } from "../../../core/syntax/editing/folds.ts";
import type { Span } from "../../../core/text/blank.ts";
import type { Explanation, Finding } from "../../editor/model.ts";
import { loadSource, type Target } from "../../sources/load-source.ts";
import type { TaskContext } from "../task.ts";
import { forgetTree, type Snapshot, treeOf } from "./kept-trees.ts";
import { checkQuery } from "./query/check.ts";
import { type Completions, completeQuery } from "./query/complete.ts";
import { explainQuery } from "./query/explain.ts";

/** A query, and the language that it is for if that is known. */
export interface QueryText {
  query: string;
  language: string | undefined;
}

const maxFindings = 1000;

function grammarOf({ language }: QueryText, { engine }: TaskContext): Grammar | undefined {
  return language === undefined ? undefined : engine.grammar(language);
}

export const languageTasks = {
  readDocument(target: Target, { settings }: TaskContext): { text: string; language: string } {
    const { text, language } = loadSource(target, settings.maxFileBytes);
    return { text, language: language.id };
  },

  forgetDocument(key: string): void {
    forgetTree(key);
  },

  checkDocument(
    input: Snapshot & { quick: boolean },
    context: TaskContext,
  ): { findings: Finding[]; provisional: boolean } {
    const { diagnostics, provisional } = treeOf(input, context, input.quick);
    const findings = diagnostics.slice(0, maxFindings).map(({ message, startIndex: start, endIndex: end }): Finding => {
      return { severity: "error", code: "SyntaxError", message, start, end };
    });
    return { findings, provisional };
  },

  outlineDocument(snapshot: Snapshot, context: TaskContext): Definition[] {
    return outlineParsed(context.engine, treeOf(snapshot, context).parsed, context.budget).definitions;
  },

  foldDocument(snapshot: Snapshot, context: TaskContext): Fold[] {
    const { parsed } = treeOf(snapshot, context);
    return foldsOf(parsed, outlineParsed(context.engine, parsed, context.budget).definitions, context.budget);
  },

  spansInDocument(input: Snapshot & { indexes: number[] }, context: TaskContext): Span[][] {
    const { parsed } = treeOf(input, context);
    return input.indexes.map((index) => {
      checkBudget(context.budget);
      return spansAround(parsed, index);
    });
  },

  namesInDocument(input: Snapshot & { index: number }, context: TaskContext): Name[] {
    return namesAt(treeOf(input, context).parsed, input.index);
  },

  checkQuery(input: QueryText, context: TaskContext): Finding[] {
    return checkQuery(grammarOf(input, context), input.query);
  },

  completeQuery(input: QueryText & { index: number }, context: TaskContext): Completions {
    return completeQuery(grammarOf(input, context), input.query, input.index);
  },

  explainQuery(input: QueryText & { index: number }, context: TaskContext): Explanation | undefined {
    return explainQuery(grammarOf(input, context), input.query, input.index);
  },

  countMatches(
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
  },
};
