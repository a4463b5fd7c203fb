// Works out what edits make of a file, and whether that is safe to write.
import type { Budget } from "../../core/budget.ts";
import { withEmbeddedDiagnostics } from "../../core/embedded/diagnostics.ts";
import { type ErrorData, LoraxError } from "../../core/errors.ts";
import type { Engine } from "../../core/language/engine.ts";
import type { Grammar } from "../../core/language/grammar.ts";
import type { Diagnostic } from "../../core/model.ts";
import { applyEdits, type Edit } from "../../core/search/rewrite/edits.ts";
import { unifiedDiff } from "../../core/search/rewrite/unified-diff.ts";
import { type ParsedSource, parseSource } from "../../core/syntax/parse.ts";
import { decode } from "../../core/text/decode.ts";
import { encode, isLossless } from "../../core/text/encode.ts";
import { readRegularFile } from "../../host/files.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import { fingerprintOf } from "../sources/fingerprint.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
import { changedError, notWritten, requireWritable } from "../sources/replace-file.ts";

export interface FileEdits {
  target: Target;
  /** Of the text that the edits were made for, from `fingerprintOf`. */
  fingerprint: string;
  /** In order, and without overlaps. */
  edits: Edit[];
}

export interface Plan {
  /** Empty if the edits change nothing. */
  diff: string;
  /** Why the file must be left alone. */
  refusal?: ErrorData;
  /** All of the file, as it is and as it should be. */
  bytes?: { old: Uint8Array; next: Uint8Array };
  isSigned?: boolean;
}

/** Authenticode's, in PowerShell's scripts and XML files. */
const signatureBlock = /^(?:#|<!--) SIG # Begin signature block/m;

export function planEdits(
  { target, fingerprint, edits, withBytes }: FileEdits & { withBytes: boolean },
  { engine, trees, budget, settings: { maxFileBytes } }: TaskContext,
): Plan {
  const { file, path = file } = target;
  const old = target.source === undefined ? readRegularFile(path, file, maxFileBytes).bytes : undefined;
  const decoded = old && decode(old, target.encoding);
  const source = loadSource(target, maxFileBytes);
  const { text } = source;
  if (fingerprintOf(text) !== fingerprint || (decoded && decoded.text !== text)) throw changedError(file);
  const edited = applyEdits(text, edits);
  if (edited === text) return { diff: "" };
  // A patch applies only if its first line has the file's byte order mark.
  const shift = Number(decoded?.encoding.marked === true && decoded.encoding.name === "utf-8");
  const shifted = edits.map((edit) => ({ ...edit, start: edit.start + shift, end: edit.end + shift }));
  const plan: Plan = {
    diff: unifiedDiff(file, "\ufeff".repeat(shift) + text, shifted),
    isSigned: signatureBlock.test(text),
  };
  try {
    const grammar = engine.grammar(source.language.id);
    const fault = newFault(engine, grammar, { file, text: edited }, edits, budget, (use) =>
      trees.with(grammar, source, budget, use),
    );
    if (fault) throw notWritten(file, `it would gain a syntax error at line ${fault.line}: ${fault.message}`);
    if (withBytes && !old) throw notWritten(file, "its text was given, and is not the file's");
    if (!old || !decoded) return plan;
    const { name } = decoded.encoding;
    if (!isLossless(old, decoded))
      throw notWritten(file, `it does not decode as ${name} without loss`, "Mend its bytes, or name its encoding.");
    requireWritable(path, file);
    const next = encode(edited, decoded.encoding);
    if (decode(next, target.encoding).text !== edited)
      throw notWritten(file, `its new text in ${name} would be read as another encoding`, "Save it as UTF-8 first.");
    return withBytes ? { ...plan, bytes: { old: new Uint8Array(old), next } } : plan;
  } catch (error) {
    if (!(error instanceof LoraxError) || error.code === "Timeout" || error.code === "Cancelled") throw error;
    const refusal = error.code === "NotWritten" ? error : notWritten(file, error.message, error.details.hint);
    return { ...plan, refusal: refusal.toData() };
  }
}

/** The first syntax error of the edited text that the old one did not have at that place. */
function newFault(
  engine: Engine,
  grammar: Grammar,
  edited: { file: string; text: string },
  edits: readonly Edit[],
  budget: Budget,
  withOld: <Result>(use: (parsed: ParsedSource) => Result) => Result,
): { line: number; message: string } | undefined {
  const parsed = parseSource(grammar, edited, budget);
  const faultsIn = (each: ParsedSource): Diagnostic[] =>
    withEmbeddedDiagnostics(engine, each, budget, { strict: true }).diagnostics;
  let faults: Diagnostic[];
  try {
    faults = faultsIn(parsed);
  } finally {
    parsed.tree.delete();
  }
  if (faults.length === 0) return undefined;
  let [next, growth] = [0, 0];
  const moved = (offset: number): number => {
    for (let edit = edits[next]; edit && edit.end <= offset; edit = edits[++next])
      growth += edit.text.length - (edit.end - edit.start);
    return offset + growth;
  };
  const known = new Set(withOld(faultsIn).map(({ startIndex, endIndex }) => `${moved(startIndex)} ${moved(endIndex)}`));
  return faults.find(({ startIndex, endIndex }) => !known.has(`${startIndex} ${endIndex}`));
}
