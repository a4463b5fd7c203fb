import type { ErrorData } from "../../core/errors.ts";
import { runtime } from "../../host/runtime.ts";
import { type Paint, paintFor, printable } from "./style.ts";

const progressDelayMs = 500;
const redrawMs = 100;
const barWidth = 30;

/** A command's two streams: results on stdout; notes, and a progress bar that keeps out of their way, on stderr. */
export class Terminal {
  readonly paint: Paint = paintFor(process.stdout);
  readonly #writer = runtime.standardOutput().getWriter();
  #nextDraw = performance.now() + progressDelayMs;
  #barShown = false;

  print(text: string): Promise<void> {
    if (process.stdout.isTTY) this.clearProgress();
    return this.#writer.write(text);
  }

  note(kind: "warning" | "skipped", text: string): void {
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
