import { basename } from "node:path";
import type { LineRange } from "../../core/changes/lines.ts";
import type { RunContext } from "../run/context.ts";
import { type Examine, type Examined, eachFile, type Pass } from "../run/each-file.ts";
import type { FileChoice } from "../run/list-files.ts";
import { type ChangedFile, type FileVersion, listChangedFiles } from "./changed-files.ts";
import { filesAhead } from "./find-changes.ts";
import { Scopes } from "./scopes.ts";
import { targetOf } from "./version-target.ts";
import { withOwnSignal } from "./with-own-signal.ts";

const allLines: LineRange[] = [{ startLine: 1, endLine: Number.POSITIVE_INFINITY }];

/**
 * The lines on the disk that were added or changed since a revision, by the `path` that `listFiles` gives their file.
 * A file that is new, or whose versions cannot be compared, counts whole.
 *
 * ```ts
 * const changed = await changedSince("main", request, context);
 * const files = list.files.filter(({ path }) => changed.has(path));
 * ```
 */
export function changedSince(
  revision: string,
  choice: FileChoice,
  outer: RunContext,
): Promise<Map<string, LineRange[]>> {
  return withOwnSignal(outer, async (context) => {
    const { pool, settings } = context.services;
    const list = await listChangedFiles(await new Scopes(context).since(revision, choice.paths), choice, context);
    const files = list.files.filter(({ after }) => after);
    const changed = new Map(files.map(({ path }) => [path, allLines]));
    // A file that moved to another folder is not new.
    const gone = new Map(list.files.filter(({ after }) => !after).map(({ path, before }) => [basename(path), before]));
    const start =
      ({ signal }: Pass): Examine<Examined & { ranges: LineRange[] }> =>
      async (listed) => {
        const { path, after, before = gone.get(basename(path)) } = listed as ChangedFile;
        if (!before) return { ranges: allLines, isUnparsed: false };
        const read = (version: FileVersion): ReturnType<typeof targetOf> =>
          targetOf(version, { encoding: choice.encoding }, settings.maxFileBytes);
        const versions = { before: await read(before), after: await read(after as FileVersion) };
        return { ranges: await pool.run("compareLines", versions, { signal }), isUnparsed: false };
      };
    await eachFile(
      { ...list, files },
      { start, take: ({ ranges }, { path }) => changed.set(path, ranges), ahead: filesAhead },
      context,
    );
    return changed;
  });
}
