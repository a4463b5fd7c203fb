import { isDeepStrictEqual } from "node:util";
import { LoraxError } from "../../core/errors.ts";
import type { Diagnostic, Report } from "./model.ts";

export interface Round {
  /** Whether a provisional report will do. */
  quick: boolean;
  /** Aborts when the report is no longer wanted. */
  outdated: AbortSignal;
  /** Aborts only at the end, for work that the next round builds on. */
  closed: AbortSignal;
}

/** How long a document must rest before a provisional report is checked. */
const restMs = 300;

/** Keeps one document's diagnostics current. It runs one check at a time, and publishes none that is outdated. */
export class Checker {
  readonly #check: (round: Round) => Promise<Report>;
  readonly #publish: (diagnostics: Diagnostic[]) => void;
  readonly #closed = new AbortController();
  #outdated = new AbortController();
  #running: Promise<void> | undefined;
  #resting: ReturnType<typeof setTimeout> | undefined;
  #report: Report | undefined;

  constructor(check: (round: Round) => Promise<Report>, publish: (diagnostics: Diagnostic[]) => void) {
    this.#check = check;
    this.#publish = publish;
  }

  /** The report that is published, or will be next. Nothing once it is closed. */
  async report(): Promise<Report | undefined> {
    while (this.#running) await this.#running;
    return this.#report;
  }

  /** Says that the document, or something that its report depends on, has changed. */
  refresh(): void {
    this.#invalidate();
    this.#outdated = new AbortController();
    this.#running ??= this.#catchUp();
  }

  close(): void {
    this.#closed.abort();
    this.#invalidate();
  }

  #invalidate(): void {
    this.#outdated.abort();
    this.#report = undefined;
    clearTimeout(this.#resting);
  }

  async #catchUp(): Promise<void> {
    while (!this.#report && !this.#closed.signal.aborted) await this.#round(true);
    this.#running = undefined;
  }

  async #round(quick: boolean): Promise<void> {
    const outdated = this.#outdated.signal;
    const report = await this.#check({ quick, outdated, closed: this.#closed.signal }).catch(failed);
    if (outdated.aborted) return;
    const isNews = !isDeepStrictEqual(report.diagnostics, this.#report?.diagnostics);
    this.#report = report;
    if (isNews) this.#publish(report.diagnostics);
    if (report.provisional) this.#resting = setTimeout(() => void this.#round(false), restMs);
  }
}

/** No diagnostics would look like no faults. */
function failed(thrown: unknown): Report {
  const { code, message, details } = LoraxError.from(thrown);
  const start = { line: 0, character: 0 };
  const text = `Not checked. ${message}${details.hint ? `. ${details.hint}` : ""}`;
  return { diagnostics: [{ severity: "warning", code, message: text, range: { start, end: start } }] };
}
