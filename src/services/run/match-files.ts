// What `search` and `lint` share: rules run on files, and the edits that their findings ask for.
import { LoraxError } from "../../core/errors.ts";
import { findLanguage } from "../../core/language/detect.ts";
import type { Warning } from "../../core/model.ts";
import { withoutOverlaps } from "../../core/search/rewrite/edits.ts";
import type { Finding } from "../../core/search/rules/findings.ts";
import type { FileEdits } from "../analyses/edits.ts";
import type { FileFindings, RuleRefusal, RuleSet } from "../analyses/findings.ts";
import type { Reading } from "../index/reading.ts";
import type { Gaps } from "../protocol/results.ts";
import { languageMap, mapEntries } from "../sources/language-map.ts";
import type { RunContext } from "./context.ts";
import { type Examine, eachFile, type Pass } from "./each-file.ts";
import { editFiles, requireMayWrite } from "./edit-files.ts";
import { GapLog } from "./gap-log.ts";
import { askedLanguages, type FileChoice, type FileList, type ListedFile, listFiles } from "./list-files.ts";
import { commonestFirst } from "./query-files.ts";

export interface MatchRequest extends FileChoice {
  source?: string | undefined;
  /** The name of `source`. */
  file?: string | undefined;
  write?: boolean | undefined;
}

/** A finding as a client gets it. */
export interface Reported extends Omit<Finding, "edits"> {
  file: string;
  language: string;
  replacement?: string | undefined;
  replaces?: { startIndex: number; endIndex: number } | undefined;
  overlapped?: boolean | undefined;
}

export interface MatchWork {
  set: RuleSet;
  /** The places in the set of the rules that are not for this file. */
  without?(file: ListedFile): number[];
  /** Narrows the files, or the findings of one. */
  keepsFile?(file: ListedFile): boolean;
  keeps?(finding: Finding, file: ListedFile): boolean;
  /** Whether to work out the diff, also when nothing is written. */
  withDiff: boolean;
  /** Gets those of one file, also as they were found, with every fix. */
  take(reported: Reported[], findings: Finding[]): void | Promise<void>;
}

export interface Matched extends Gaps {
  diff?: string | undefined;
  written: string[];
  warnings?: Warning[] | undefined;
}

export async function matchFiles(request: MatchRequest, work: MatchWork, context: RunContext): Promise<Matched> {
  const { set } = work;
  const { write, timeoutMs } = request;
  const { pool, store } = context.services;
  if (write) requireMayWrite(context);
  pool.warmFor(request);
  const list = await listTargets(request, context);
  const languages = request.source === undefined ? askedLanguages(request) : undefined;
  const changes: FileEdits[] = [];
  const verdicts = new Map<string, RuleRefusal | undefined>();
  const met: string[] = [];
  const dropped: string[] = [];
  let [count, overlaps] = [0, 0];

  const start = (pass: Pass): Examine<Reading<FileFindings>> => {
    const readers = new Map<string, Examine<Reading<FileFindings>>>();
    return (target) => {
      const without = work.without?.(target as ListedFile) ?? [];
      const question = { analysis: "findingsOf", options: { set, without, languages }, needs: "tree" } as const;
      const read = readers.get(without.join()) ?? store.reader(question, { ...pass, timeoutMs });
      readers.set(without.join(), read);
      return read(target);
    };
  };
  const take = ({ language, value }: Reading<FileFindings>, target: ListedFile): unknown => {
    const { file } = target;
    const { refusal, fingerprint } = value;
    met.push(language);
    // Notebooks differ in their languages, so one that takes the pattern is enough.
    if (!refusal || !verdicts.has(language)) verdicts.set(language, refusal);
    // With one language there is no other in which the pattern could be valid.
    if (refusal && languages?.length === 1 && !findLanguage(language).embeds) return false;
    if (refusal) return list.gaps.skip("pattern not valid", file);
    const findings = value.findings.filter((finding) => work.keeps?.(finding, target) ?? true);
    if (findings.length === 0) return undefined;
    const made = new Set(withoutOverlaps(findings.flatMap(({ edits }) => edits.slice(0, 1))));
    if (fingerprint && made.size > 0) changes.push({ target, fingerprint, edits: [...made] });
    count += findings.length;
    for (const {
      line,
      edits: [edit],
    } of findings)
      if (edit?.dropsComment && made.has(edit)) dropped.push(`${file}:${line}`);
    return work.take(
      findings.map(({ edits: [edit], ...finding }) => {
        if (!edit) return { file, language, ...finding };
        const isWhole = edit.start === finding.startIndex && edit.end === finding.endIndex;
        const replaces = isWhole ? undefined : { startIndex: edit.start, endIndex: edit.end };
        overlaps += Number(!made.has(edit));
        const overlapped = made.has(edit) ? undefined : true;
        return { file, language, ...finding, replacement: edit.text, replaces, overlapped };
      }),
      findings,
    );
  };
  const files = work.keepsFile ? list.files.filter(work.keepsFile) : list.files;
  await eachFile({ ...list, files }, { start, take }, context);
  if (count === 0 && set.rules.some(({ language }) => !language))
    await requireValid(set, languages ?? commonestFirst(met), verdicts, context);

  const gaps = list.gaps.summary();
  if (request.source !== undefined && list.gaps.failures[0]) throw list.gaps.failures[0].error;
  const edited = write || work.withDiff ? await editFiles(changes, { write, timeoutMs }, context) : undefined;
  const warnings = edited?.warnings ?? [];
  if (edited && overlaps > 0) {
    const subject = overlaps === 1 ? "1 match overlaps another and is" : `${overlaps} matches overlap others and are`;
    warnings.push({ code: "Overlap", message: `${subject} not rewritten; run the command again after writing` });
  }
  if (edited && dropped.length > 0) {
    const places = dropped.slice(0, 20).join(", ") + (dropped.length > 20 ? ` and ${dropped.length - 20} more` : "");
    warnings.push({ code: "CommentDropped", message: `The rewrite drops a comment inside the match at ${places}` });
  }
  const errors = [...gaps.errors, ...(edited?.errors ?? [])];
  context.tally?.add(met.length, errors);
  return {
    diff: edited?.diff,
    written: edited?.written ?? [],
    warnings: warnings.length > 0 ? warnings : undefined,
    ...gaps,
    errors,
  };
}

async function listTargets(request: MatchRequest, context: RunContext): Promise<FileList> {
  const { source, file, paths, write } = request;
  if (source === undefined)
    return listFiles({ ...request, paths: file && !paths?.length ? [file] : paths, withEmbedded: true }, context);
  if (write) throw new LoraxError("InvalidRequest", "There is no file to write: give paths in place of source");
  const name = file ?? paths?.[0] ?? "source";
  const language =
    [request.language ?? []].flat()[0] ?? languageMap(mapEntries(context.services.settings, request))(name);
  return { files: [{ file: name, path: name, source, language }], folders: [], only: undefined, gaps: new GapLog() };
}

/** Throws the first language's refusal unless another takes the pattern. One in which any text parses proves nothing. */
async function requireValid(
  set: RuleSet,
  languages: readonly string[],
  verdicts: Map<string, RuleRefusal | undefined>,
  { services, signal }: RunContext,
): Promise<void> {
  let first: RuleRefusal | undefined;
  const isText = (language: string): number => Number(findLanguage(language).patterns.isText);
  for (const language of languages.toSorted((a, b) => isText(a) - isText(b))) {
    const refusal = verdicts.has(language)
      ? verdicts.get(language)
      : (await services.pool.run("checkRules", { set, language }, { signal, language })).refusal;
    if (!refusal && !isText(language)) return;
    if (!refusal && !first) return;
    first ??= refusal;
  }
  if (!first) return;
  const { index: _index, path: _path, ...data } = first;
  throw LoraxError.fromData(data);
}
