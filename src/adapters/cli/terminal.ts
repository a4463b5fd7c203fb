import type { ErrorData } from "../../core/errors.ts";
import { possibleTerminal } from "../../host/possible-terminal.ts";
import { runtime } from "../../host/runtime.ts";
import { type Paint, printable } from "../../services/operations/text/paint.ts";
import { paintFor } from "./style.ts";

const progressDelayMs = 500;
const redrawMs = 100;
const barWidth = 30;

/** Output is gathered up to this, or until the results pause, to save system calls. */
const bufferLength = 32 * 1024;
const bufferMs = 20;

/** A command's two streams: results on stdout; notes, and a progress bar that keeps out of their way, on stderr. */
export class Terminal {
  readonly #stdout = possibleTerminal();
  readonly paint: Paint = paintFor(this.#stdout);
  readonly #writer = runtime.standardOutput().getWriter();
  #nextDraw = performance.now() + progressDelayMs;
  #barShown = false;
  #buffer = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  print(text: string): Promise<void> {
    this.#buffer += text;
    return this.flush();
  }

  /** Prints soon. It gives a promise when the writer should wait. */
  write(text: string): void | Promise<void> {
    this.#buffer += text;
    if (this.#buffer.length > bufferLength) return this.flush();
    // A failure here comes again at the next flush, which is awaited.
    this.#timer ??= setTimeout(() => this.flush().catch(() => {}), bufferMs);
  }

  flush(): Promise<void> {
    const text = this.#buffer;
    this.#buffer = "";
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#stdout.isTTY) this.clearProgress();
    return this.#writer.write(text);
  }

  note(kind: "warning" | "skipped" | "left" | "more", text: string): void {
    this.clearProgress();
    process.stderr.write(
      `${paintFor(process.stderr)(kind === "warning" ? "yellow" : "dim", kind)}: ${printable(text)}\n`,
    );
  }

  error({ message, file, hint }: ErrorData): void {
    this.clearProgress();
    const subject = file === undefined || message.includes(file) ? "" : `${file}: `;
    process.stderr.write(`${paintFor(process.stderr)("red", "error")}: ${printable(subject + message)}\n`);
    if (hint) process.stderr.write(`${printable(hint)}\n`);
  }

  progress(done: number, total: number): void {
    if (performance.now() < this.#nextDraw || !process.stderr.isTTY) return;
    this.#nextDraw = performance.now() + redrawMs;
    this.#barShown = true;
    const filled = "#".repeat(Math.round((barWidth * done) / total));
    process.stderr.write(`\r[${filled.padEnd(barWidth, "-")}] ${done}/${total} files`);
  }

  clearProgress(): void {
    if (this.#barShown) process.stderr.write("\r\x1b[K");
    this.#barShown = false;
  }
}
