import type { Change } from "../../core/changes/change.ts";
import type { FilePair, Version } from "../../core/changes/compare.ts";
import { languageOfName } from "../../core/language/detect.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { type Examine, type Examined, eachFile, type Pass, type Skip } from "../run/each-file.ts";
import type { FileChoice } from "../run/list-files.ts";
import { type ChangedFile, type FileVersion, listChangedFiles } from "./changed-files.ts";
import { type Comparison, Scopes } from "./scopes.ts";
import { targetOf } from "./version-target.ts";
import { withOwnSignal } from "./with-own-signal.ts";

/** Each file that is ahead holds the text of its versions. */
export const filesAhead = 8;

/** The definitions that differ between two revisions, folders or files. */
export function findChanges(
  request: Comparison & FileChoice,
  outer: RunContext,
): Promise<{ changes: Change[]; gaps: Gaps }> {
  return withOwnSignal(outer, async (context) => {
    const { store, settings, pool } = context.services;
    pool.warm(2);
    const list = await listChangedFiles(await new Scopes(context, request.folder).of(request), request, context);
    const start = (pass: Pass): Examine<FilePair & Examined> => {
      const read = store.reader({ analysis: "fingerprintOf" }, { ...pass, timeoutMs: request.timeoutMs });
      return async (listed) => {
        const { before, after, isNamed, file, language: mapped } = listed as ChangedFile;
        // A named `a.py.orig` is read as its counterpart is.
        const stated = list.only?.length === 1 ? list.only[0] : undefined;
        const fallback = isNamed
          ? (stated ?? (languageOfName(file) ?? languageOfName(before?.file ?? ""))?.id)
          : undefined;
        const examine = async (version: FileVersion | undefined): Promise<(Version & Examined) | Skip | undefined> => {
          if (!version) return undefined;
          const how = {
            language: mapped ?? (languageOfName(version.file) ? undefined : fallback),
            encoding: request.encoding,
          };
          const reading = await read(await targetOf(version, how, settings.maxFileBytes));
          if ("skipped" in reading) return reading;
          return { file: version.file, fingerprint: reading.value, isUnparsed: reading.isUnparsed };
        };
        const [old, now] = await Promise.all([examine(before), examine(after)]);
        if (old && "skipped" in old) return old;
        if (now && "skipped" in now) return now;
        return { before: old, after: now, isUnparsed: Boolean(old?.isUnparsed || now?.isUnparsed) };
      };
    };
    const pairs: FilePair[] = [];
    await eachFile(list, { start, take: (pair) => pairs.push(pair), ahead: filesAhead }, context);
    const gaps = list.gaps.summary();
    context.tally?.add(pairs.length, gaps.errors);
    // In a worker, so that a large change holds up no other request.
    return {
      changes: await pool.run("compareVersions", pairs, { signal: context.signal, timeoutMs: request.timeoutMs }),
      gaps,
    };
  });
}
