import { realPath } from "../../host/files.ts";
import type { Reading } from "../index/reading.ts";
import type { Limits, Question, Store } from "../index/store.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "./context.ts";
import { type Examine, type Examined, eachFile, type FileWork } from "./each-file.ts";
import { askedLanguages, type FileChoice, listFiles } from "./list-files.ts";
import type { AnalysisName, AnalysisOutput } from "./worker/tasks.ts";

export interface FileQuestion<Name extends AnalysisName, Narrower extends AnalysisName = never>
  extends Omit<Question<Name>, "hold"> {
  /** Passes over the files whose text lacks this, in any letter case. They are no gap: they cannot hold a result. */
  mentioning?: string | undefined;
  /**
   * A cheaper question whose answer is enough. It is asked instead, except of a file in an index, and there too if the
   * record has errors, since those may lie in code that the narrower one never reads.
   */
  narrower?: Question<Narrower> | undefined;
}

/**
 * Runs an analysis on the files of a choice, or finds it stored, and hands each reading to `take` in the order of their
 * names. It ends early if `take` gives false.
 *
 * ```ts
 * const gaps = await readFiles(request, { analysis: "outlineOf" }, context, ({ file, value }) => list(file, value));
 * ```
 */
export function readFiles<Name extends AnalysisName, Narrower extends AnalysisName = never>(
  choice: FileChoice,
  { mentioning, narrower, ...question }: FileQuestion<Name, Narrower>,
  context: RunContext,
  take: (reading: Reading<AnalysisOutput<Name | Narrower>>) => unknown,
): Promise<Gaps> {
  const { store } = context.services;
  const start = (limits: Limits): Examine<Reading<AnalysisOutput<Name | Narrower>> | { isUnparsed: false }> => {
    const whole = store.reader<Name | Narrower>(question, limits);
    const read = narrower ? preferring(store.reader<Name | Narrower>(narrower, limits), whole, store) : whole;
    if (!mentioning) return read;
    const options = { literals: [[{ texts: [mentioning], ignoreCase: true, isIdentifier: false }]] };
    const search = store.reader({ analysis: "holdsLiterals", options, needs: "text" }, limits);
    return async (target) => {
      const found = await search(target);
      if ("skipped" in found) return found;
      return found.value.holds ? read(target) : { isUnparsed: false };
    };
  };
  const asked = askedLanguages(choice);
  const isAsked = (reading: Reading<object>): boolean =>
    !asked ||
    asked.includes(reading.language) ||
    ((reading.value as { embedded?: string[] }).embedded ?? []).some((id) => asked.includes(id));
  return examineFiles(
    choice,
    { start, take: (outcome) => ("file" in outcome && isAsked(outcome) ? take(outcome) : undefined) },
    context,
  );
}

function preferring<Outcome extends Examined>(
  narrow: Examine<Outcome>,
  whole: Examine<Outcome>,
  store: Store,
): Examine<Outcome> {
  const indexOf = store.disk.finder();
  return async (target) => {
    const stored =
      target.source === undefined && indexOf?.(target.path ?? target.file) ? await whole(target) : undefined;
    return stored && ("skipped" in stored || !stored.isUnparsed) ? stored : narrow(target);
  };
}

/** Lists the files of a choice, loops over them, and counts them for the client. */
export async function examineFiles<Outcome extends Examined>(
  choice: FileChoice,
  work: Pick<FileWork<Outcome>, "take"> & { start(limits: Limits): Examine<Outcome>; operation?: string },
  context: RunContext,
): Promise<Gaps> {
  // With an index, no worker may be needed.
  const { pool, store } = context.services;
  const first = choice.paths?.[0] ?? ".";
  if (!store.disk.finder()?.(realPath(first))) pool.warmFor(choice);
  const list = await listFiles(choice, context);
  let answered = 0;
  const take: typeof work.take = (outcome, file) => {
    answered++;
    return work.take(outcome, file);
  };
  await eachFile(list, { start: (pass) => work.start({ ...pass, timeoutMs: choice.timeoutMs }), take }, context);
  const gaps = list.gaps.summary(work.operation);
  context.tally?.add(answered, gaps.errors);
  return gaps;
}
