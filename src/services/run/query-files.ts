import { LoraxError } from "../../core/errors.ts";
import { contentDecides, findLanguage } from "../../core/language/detect.ts";
import type { Warning } from "../../core/model.ts";
import type { PreparedQuery } from "../analyses/describe-query.ts";
import type { Limits } from "../index/store.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "./context.ts";
import { type Examine, type Examined, eachFile, type Pass } from "./each-file.ts";
import { askedLanguages, type FileChoice, type ListedFile, languageUnread, listFiles } from "./list-files.ts";
import { Verdicts } from "./query-verdicts.ts";

export interface QueryChoice extends FileChoice {
  /** Of several, each runs on the languages that it suits. */
  query: string | readonly string[];
}

export interface QueryWork<Outcome> {
  /** The work on a file that may match. It is made once for each language, with the query that suits it. */
  start(query: string, prepared: PreparedQuery, limits: Limits): Examine<Outcome>;
  take(outcome: Outcome, file: ListedFile): unknown;
}

/** How the queries fare in one language. */
interface Fit<Outcome> {
  examine: Examine<Outcome> | undefined;
  isPartial: boolean;
}

const noMatch = { isUnparsed: false } as const;

/**
 * Runs a query on the files that hold its literals, in the languages for which it is valid. Looking for the literals is
 * an analysis of its own, so its answers are remembered for every query that has the same ones.
 */
export async function queryFiles<Outcome extends Examined>(
  choice: QueryChoice,
  work: QueryWork<Outcome>,
  context: RunContext,
): Promise<Gaps & { warnings: Warning[] }> {
  const { services, signal } = context;
  const { timeoutMs } = choice;
  const queries = [choice.query].flat();
  const verdicts = new Verdicts(queries, timeoutMs, context);
  services.pool.warmFor(choice);
  const [literals, list] = await Promise.all([
    services.pool.run("requiredLiterals", queries.join("\n"), { signal }),
    listFiles({ ...choice, withEmbedded: true }, context),
  ]);
  const met: string[] = [];
  const partial = new Set<string>();

  const start = (pass: Pass): Examine<Outcome | typeof noMatch> => {
    const limits = { ...pass, timeoutMs };
    const search = services.store.reader({ analysis: "holdsLiterals", options: { literals }, needs: "text" }, limits);
    const fits = new Map<string, Promise<Fit<Outcome>>>();
    const fitFor = async (language: string): Promise<Fit<Outcome>> => {
      const valid = await verdicts.validFor(language);
      if (valid.length === 0) return { examine: undefined, isPartial: false };
      const query = valid.join("\n");
      const prepared = await verdicts.prepare(query, language);
      if (prepared instanceof LoraxError) throw prepared;
      return { examine: work.start(query, prepared, limits), isPartial: valid.length < queries.length };
    };
    return async (target) => {
      const byName = literals || contentDecides(target.file) ? undefined : languageUnread(target);
      const found = byName ? { language: byName, value: { holds: true } } : await search(target);
      if ("skipped" in found) return found;
      const { language } = found;
      met.push(language);
      const fit = fits.get(language) ?? fitFor(language);
      fits.set(language, fit);
      const { examine, isPartial } = await fit;
      if (!examine) return { skipped: "query not valid" };
      if (isPartial) partial.add(target.file);
      if (!found.value.holds) return noMatch;
      if (!findLanguage(language).embeds) return examine(target);
      // Only the worker learns which languages such a file holds.
      try {
        return await examine(target);
      } catch (error) {
        if (LoraxError.from(error).code === "InvalidQuery") return { skipped: "query not valid" };
        throw error;
      }
    };
  };

  let answered = 0;
  const take = (outcome: Outcome | typeof noMatch, listed: ListedFile): unknown => {
    answered++;
    if (partial.delete(listed.file)) list.gaps.skip("query not valid", listed.file);
    return outcome === noMatch ? undefined : work.take(outcome as Outcome, listed);
  };
  await eachFile(list, { start, take }, context);
  await verdicts.requireEachValid(askedLanguages(choice) ?? commonestFirst(met));
  const gaps = list.gaps.summary("query");
  context.tally?.add(answered, gaps.errors, answered);
  return { ...gaps, warnings: verdicts.warnings };
}

/** The commonest language's complaint about a query is the likeliest to help. */
export function commonestFirst(languages: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const language of languages) counts.set(language, (counts.get(language) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([language]) => language);
}
