import { resolve } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { realPath } from "../../host/files.ts";
import type { LintFinding, LintSummary } from "../protocol/match-results.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { type MatchRequest, type MatchWork, matchFiles } from "../run/match-files.ts";
import { RuleBook } from "./rule-book.ts";
import { type Severity, severities } from "./severity.ts";

export interface LintRequest extends MatchRequest {
  rules?: string | string[] | undefined;
  folder?: string | undefined;
  since?: string | undefined;
  failOn?: Severity | "none" | undefined;
  diff?: boolean | undefined;
  test?: boolean | undefined;
}

type Add = (findings: LintFinding[]) => void | Promise<void>;

export async function lintFiles(request: LintRequest, context: RunContext, add: Add): Promise<LintSummary & Gaps> {
  const { since, failOn = "error", paths = [], source } = request;
  if (since !== undefined && source !== undefined)
    throw new LoraxError("InvalidRequest", "A source has no history: give paths with since");
  context.services.pool.warmFor(request);
  const book = await RuleBook.read([request.rules ?? []].flat(), context, request.folder);
  const rules = book.active.map(({ id, language, severity, message, note, url }) => ({
    id,
    language,
    severity: severity as Severity,
    message: message ?? "",
    note: note ?? undefined,
    url: url ?? undefined,
  }));
  if (request.test) return { rules, ...(await runTests(book, paths, context, add)) };

  const changed =
    since === undefined
      ? undefined
      : await (await import("../changes/changed-lines.ts")).changedSince(since, request, context);
  const folders = paths.map((path) => realPath(context.roots?.locate(path) ?? path));
  const least = failOn === "none" ? Infinity : severities.indexOf(failOn);
  /** For each file with a finding that fails the run, whether writing the file mends them all. */
  const failing = new Map<string, boolean>();
  const work: MatchWork = {
    set: book.set,
    without: ({ path }) => book.without(resolve(path), folders),
    keepsFile: changed && (({ path }) => changed.has(path)),
    keeps:
      changed &&
      (({ line, endLine }, { path }) =>
        changed.get(path)?.some((range) => range.startLine <= endLine && line <= range.endLine) ?? false),
    withDiff: request.diff ?? false,
    take: (found) =>
      add(
        found.map((finding) => {
          const { file, language, ruleId, replacement, overlapped } = finding;
          const severity = book.find(ruleId, language)?.severity as Severity;
          if (severities.indexOf(severity) >= least)
            failing.set(file, (failing.get(file) ?? true) && replacement !== undefined && !overlapped);
          return { ...finding, severity };
        }),
      ),
  };
  // Files of other languages are not even read. A named file of unknown type is no file of the rules' only language.
  const languages = [...new Set(book.rules.map(({ language }) => language))];
  const isOpen = request.language === undefined && (source === undefined || (languages.length === 1 && !request.file));
  const choice = isOpen ? { ...request, language: languages, skipUnknown: true } : request;
  const matched = await matchFiles(choice, work, context);
  const written = new Set(matched.written);
  return {
    rules,
    failed: [...failing].some(([file, isMended]) => !isMended || !written.has(file)),
    ...matched,
  };
}

async function runTests(
  book: RuleBook,
  paths: readonly string[],
  context: RunContext,
  add: Add,
): Promise<Omit<LintSummary, "rules"> & Gaps> {
  const { testRules } = await import("./test-rules.ts");
  const { count, failures } = await testRules(
    book,
    paths.filter((path) => path !== "."),
    context,
  );
  await add(
    failures.map((failure) => {
      const { line, column, startIndex, text } = failure;
      const extent = { endLine: line, endColumn: column, endIndex: startIndex };
      return { ...failure, ...extent, severity: "error", lineText: text.split("\n")[0] ?? "", variables: {} };
    }),
  );
  const tests = { passed: count - failures.length, failed: failures.length };
  return { tests, failed: failures.length > 0, written: [], errors: [], skipped: [], unparsed: [] };
}
