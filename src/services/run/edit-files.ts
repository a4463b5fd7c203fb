import { setImmediate } from "node:timers/promises";
import { LoraxError } from "../../core/errors.ts";
import type { Warning } from "../../core/model.ts";
import type { FileEdits, Plan } from "../analyses/edits.ts";
import type { ErrorObject } from "../protocol/results.ts";
import type { Target } from "../sources/load-source.ts";
import { notWritten, Replacement } from "../sources/replace-file.ts";
import type { RunContext } from "./context.ts";
import { type Examined, eachFile } from "./each-file.ts";
import { GapLog } from "./gap-log.ts";
import type { ListedFile } from "./list-files.ts";
import { resultTooLargeError } from "./stop-reasons.ts";

export interface EditOptions {
  /** Without it there is only the diff, and a warning for each file that could not be written. */
  write?: boolean | undefined;
  /** Writes no file unless all can be written. */
  together?: boolean;
  timeoutMs?: number | undefined;
}

export interface Edited {
  /** Unified, of all the files. After writing, of those that were written. */
  diff: string;
  written: string[];
  errors: ErrorObject[];
  warnings: Warning[];
}

/** Throws unless the client may write. Call it before the work that finds the edits. */
export function requireMayWrite({ mayWrite }: RunContext): void {
  if (mayWrite) return;
  const hint = "Use the command line or stdio, or start the MCP server with loraxd mcp --allow-write.";
  throw new LoraxError("AccessDenied", "Writing is not allowed here: the daemon's ports only read", { hint });
}

/**
 * Shows or makes edits in many files. Every file is checked before any is replaced. So a failure or a cancellation
 * up to then leaves all as they were.
 *
 * ```ts
 * const changes = [{ target: listed, fingerprint: fingerprintOf(text), edits: [{ start: 4, end: 7, text: "bar" }] }];
 * const { diff, written, errors, warnings } = await editFiles(changes, { write: true, together: true }, context);
 * ```
 */
export async function editFiles(
  changes: readonly FileEdits[],
  options: EditOptions,
  context: RunContext,
): Promise<Edited> {
  const { write = false, together, timeoutMs } = options;
  const { pool, settings } = context.services;
  if (write) requireMayWrite(context);
  const byTarget = new Map<Target, FileEdits>(changes.map((change) => [change.target, change]));
  const gaps = new GapLog();
  const warnings: Warning[] = [];
  const planned: (Plan & ListedFile)[] = [];
  const attempt = (file: string, action: () => void): boolean => {
    try {
      action();
      return true;
    } catch (error) {
      gaps.failures.push({ file, error: LoraxError.from(error) });
      return false;
    }
  };
  let size = 0;
  const take = (plan: Plan, { file, path }: ListedFile): void => {
    const { diff, refusal } = plan;
    size += diff.length;
    if (size > settings.maxResultBytes) throw resultTooLargeError(settings.maxResultBytes, "Edit fewer files at once");
    if (refusal && write) return void gaps.failures.push({ file, error: LoraxError.fromData(refusal) });
    if (refusal)
      warnings.push({ code: "NotWritable", message: refusal.message.replace(/^Left/, "Writing would leave") });
    if (diff !== "") planned.push({ ...plan, file, path });
  };
  await eachFile<Plan & Examined>(
    { files: [...byTarget.keys()] as ListedFile[], folders: [], only: undefined, gaps },
    {
      start:
        ({ signal }) =>
        async (target) => {
          const input = { ...(byTarget.get(target) as FileEdits), withBytes: write };
          const plan = await pool.run("planEdits", input, { signal, timeoutMs, affinity: target.path });
          return { ...plan, isUnparsed: false };
        },
      take,
      ahead: 8,
    },
    context,
  );

  // A process that is killed leaves behind what it has staged, so no more is staged at once than must be.
  const done: typeof planned = [];
  for (const group of together ? [planned] : planned.map((each) => [each])) {
    const staged = new Map<Plan, Replacement>();
    try {
      for (const each of group) {
        const { path, file, bytes } = each;
        if (bytes) attempt(file, () => staged.set(each, new Replacement(path, file, bytes)));
      }
      if (together) for (const replacement of staged.values()) attempt(replacement.file, () => replacement.check());
      const [obstacle] = write && together ? gaps.failures : [];
      if (obstacle && group.length > 0) {
        const { message } = notWritten("every file", `${obstacle.file} cannot be written`);
        warnings.push({ code: "NotWritable", message });
      }
      for (const each of obstacle ? [] : group) {
        const replacement = staged.get(each);
        if (!write || (replacement && attempt(each.file, () => replacement.commit()))) done.push(each);
      }
    } finally {
      for (const replacement of staged.values()) replacement.discard();
    }
    if (write) await setImmediate();
  }
  for (const { file } of done.filter(({ isSigned }) => isSigned))
    warnings.push({ code: "SignatureVoided", message: `The edit voids the signature of ${file}: sign it again` });
  return {
    diff: done.map(({ diff }) => diff).join(""),
    written: write ? done.map(({ file }) => file) : [],
    errors: gaps.summary().errors,
    warnings,
  };
}
