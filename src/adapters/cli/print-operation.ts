import type { Warning } from "../../core/model.ts";
import { isClosedPipe } from "../../host/closed-pipe.ts";
import type { CommandForm, Operation, TextForm } from "../../services/operations/operation.ts";
import { describeSkipped } from "../../services/operations/text/gap-notes.ts";
import { type Json, toAsciiJson } from "../../services/protocol/json.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { Gaps } from "../../services/protocol/results.ts";
import type { RunContext } from "../../services/run/context.ts";
import type { Terminal } from "./terminal.ts";

type Result = Partial<Gaps> & { file?: string; warnings?: Warning[]; total?: number; nextOffset?: number };

export interface Printing {
  /** `text`, `json`, or one of the operation's own. */
  format: string;
  /** What to call the result's subject, if it names none. */
  subject?: string | undefined;
}

/** Runs an operation and prints it. The exit code is grep's: 0 if something was found, 1 if not, 2 after an error. */
export async function printOperation(
  operation: Operation,
  form: CommandForm,
  request: object,
  { format, subject }: Printing,
  context: Pick<RunContext, "services" | "overlays">,
  terminal: Terminal,
): Promise<number> {
  const text = (form.parts ?? operation.text) as TextForm<Result>;
  const whole = text.formats?.[format];
  const notes = new Notes(terminal);
  const gathered: Result[] = [];
  let found = false;
  let hasFaults = false;
  const exitCode = (): number => (text.hasFaults ? Number(hasFaults) : Number(!found));

  const linesOf = (result: Result): string[] => {
    const lines = text.lines(result, terminal.paint);
    return text.printed?.(result, lines, terminal.paint) ?? lines;
  };
  const show = (json: Json<unknown>): void | Promise<void> => {
    // Once the exit code is settled, a file's JSON need not be read.
    if (format === "json" && form.parts && (text.hasFaults ? hasFaults : found))
      return terminal.write(`${json.text}\n`);
    const result = { file: subject, ...(json.parse() as Result) };
    const items = text.list === undefined ? undefined : ((result as Record<string, unknown>)[text.list] as unknown[]);
    found ||= items ? items.length > 0 : !form.parts?.isEmpty(result as never);
    hasFaults ||= text.hasFaults?.(result) ?? false;
    if (format !== "json" || !form.parts) notes.warn(result);
    if (whole && form.parts) return void gathered.push(result);
    if (whole) return terminal.write(whole(result));
    const lines = format === "json" ? (items?.map(toAsciiJson) ?? [json.text]) : linesOf(result);
    return lines.length > 0 ? terminal.write(`${lines.join("\n")}\n`) : undefined;
  };

  try {
    const json = await operation.run(readRequest(operation.input, request), {
      ...context,
      signal: new AbortController().signal,
      mayWrite: true,
      emit: show,
      takesParts: !whole,
      progress: (done, total) => terminal.progress(done, total),
    });
    const result = json.parse() as Result;
    if (!form.parts) await show(json);
    else if (whole) await terminal.write(whole(gathered as Result));
    await terminal.flush();
    for (const line of text.leftOver?.(result) ?? []) terminal.note("left", line);
    notes.finish(result);
    return result.errors?.length ? 2 : exitCode();
  } catch (error) {
    // A reader that leaves early, as `head` does, changes nothing in what was found.
    if (isClosedPipe(error)) return exitCode();
    await terminal.flush().catch(() => {});
    throw error;
  }
}

/** What goes to stderr: warnings, and all that was not seen. */
class Notes {
  readonly #terminal: Terminal;
  readonly #said = new Set<string>();
  readonly #unparsed = new Set<string | undefined>();

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  warn({ file, warnings = [] }: Result): void {
    for (const { code, message } of warnings) {
      // A remark on the query is the same for every file.
      const isOfFile = file !== undefined && (code === "Unparsed" || code === "EncodingGuessed");
      if (isOfFile || !this.#said.has(message))
        this.#terminal.note("warning", isOfFile ? `${file}: ${message}` : message);
      if (!isOfFile) this.#said.add(message);
      if (code === "Unparsed") this.#unparsed.add(file);
    }
  }

  finish(result: Result): void {
    const { errors = [], skipped = [], unparsed = [], total, nextOffset } = result;
    const terminal = this.#terminal;
    terminal.clearProgress();
    this.warn(result);
    for (const file of unparsed) {
      if (!this.#unparsed.has(file))
        terminal.note("warning", `${file}: Could not parse all of it; results there may be missing`);
    }
    for (const error of errors) terminal.error(error);
    for (const group of skipped) terminal.note("skipped", describeSkipped(group));
    if (nextOffset === undefined) return;
    terminal.note(
      "more",
      `${total === undefined ? "" : `${total} in all; `}go on with --offset ${nextOffset}, or raise --limit`,
    );
  }
}
