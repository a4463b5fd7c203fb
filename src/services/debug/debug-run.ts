import { LoraxError } from "../../core/errors.ts";
import { likelyLanguage } from "../../core/language/detect.ts";
import { eachFile, type FileWork } from "../run/each-file.ts";
import { Pacer } from "../run/pacer.ts";
import { unlessCancelled } from "../run/unless-cancelled.ts";
import type { Services } from "../services.ts";
import type { Target } from "../sources/load-source.ts";
import type { Breakpoint, Breakpoints } from "./breakpoints.ts";
import type { Launch } from "./launch.ts";
import { MatchedFile } from "./matched-file.ts";
import type { DebugMatch, FileMatches } from "./model.ts";
import { type Output, Transcript } from "./transcript.ts";

export interface MatchPlace {
  file: MatchedFile;
  match: DebugMatch;
  /** The index of the capture that was stepped into. */
  capture?: number;
}

export interface Stop {
  reason: "entry" | "pause" | "step" | "breakpoint" | "rejection";
  /** Absent on entry, and for a pause between matches. */
  place: MatchPlace | undefined;
  /** The file that was being searched, if the run has begun. */
  target: Target | undefined;
  hits: Breakpoint[];
}

export interface RunEvents {
  stopped(stop: Stop): void;
  output(output: Output): void;
}

export type Move = "continue" | "next" | "stepIn" | "stepOut";

/** Few, since each waits in memory with its text and all of its matches. */
const filesAheadPerThread = 4;

/** Takes a launch through its files and their matches, and waits wherever it is told to. */
export class DebugRun {
  readonly launch: Launch;
  readonly #breakpoints: Breakpoints;
  readonly #services: Services;
  readonly #events: RunEvents;
  readonly #signal: AbortSignal;
  readonly #transcript: Transcript;
  #stop: Stop | undefined;
  #resumed: Promise<void> = Promise.resolve();
  #wake = (): void => {};
  #place: MatchPlace | undefined;
  #targetIndex = 0;
  /** While stepping: the first file whose matches are stopped at. */
  #stepFrom = Infinity;

  constructor(launch: Launch, breakpoints: Breakpoints, services: Services, events: RunEvents, signal: AbortSignal) {
    this.launch = launch;
    this.#breakpoints = breakpoints;
    this.#services = services;
    this.#events = events;
    this.#signal = signal;
    this.#transcript = new Transcript(launch.cwd, events.output);
  }

  /** Resolves, at the end or once the signal aborts, to 0 if there were matches, 1 if none, and 2 after an error. */
  async run(): Promise<number> {
    const { request, session, list, query } = this.launch;
    const input = { query: query.text, only: session.program.language };
    for (const message of new Set(session.program.warnings.map((each) => each.message))) this.#transcript.note(message);
    for (const { file, error } of list.gaps.failures) this.#transcript.failure(error, file);

    const work: FileWork<FileMatches> = {
      ahead: filesAheadPerThread,
      start:
        ({ signal }) =>
        (target) => {
          const options = { signal, affinity: target.file, language: likelyLanguage(target.file, target.language) };
          return this.#services.pool.run("debugFile", { ...input, target }, options);
        },
      take: async (outcome, target) => {
        await this.#untilResumed();
        await this.#visitFile(outcome, target);
        this.#place = undefined;
      },
      fail: (error, { file }) => this.#untilResumed().then(() => this.#transcript.failure(error, file)),
    };
    const progress = (done: number): void => {
      this.#targetIndex = done;
    };
    try {
      if (request.stopOnEntry && !request.noDebug) this.#halt({ reason: "entry", target: undefined });
      await this.#untilResumed();
      await eachFile(list, work, { services: this.#services, signal: this.#signal, progress });
      await this.#untilResumed();
      return this.#transcript.finish(list.gaps.summary());
    } catch (error) {
      if (!this.#signal.aborted) this.#transcript.failure(LoraxError.from(error));
      return 2;
    }
  }

  /** Where it waits. Throws `InvalidRequest` while it runs. */
  requireStop(): Stop {
    if (this.#stop) return this.#stop;
    throw new LoraxError("InvalidRequest", "The query is running", { hint: "Pause it first." });
  }

  /** Takes effect at once, even while a worker is busy with a file. */
  pause(): void {
    if (!this.#stop) this.#halt({ reason: "pause" });
  }

  resume(move: Move): void {
    const { place, reason } = this.requireStop();
    const capture = (place?.capture ?? -1) + 1;
    if (place && move === "stepIn" && capture < place.match.captures.length) {
      this.#halt({ reason: "step", place: { ...place, capture } });
    } else if (place?.capture !== undefined && move === "stepOut") {
      this.#halt({ reason: "step", place: { ...place, capture: undefined } });
    } else {
      const leavesFile = move === "stepOut" && reason !== "entry";
      this.#stepFrom = move === "continue" ? Infinity : this.#targetIndex + (leavesFile ? 1 : 0);
      this.#stop = undefined;
      this.#wake();
    }
  }

  #halt(stop: Partial<Stop> & Pick<Stop, "reason">): void {
    if (!this.#stop) {
      this.#resumed = new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#stop = { place: this.#place, target: this.launch.list.files[this.#targetIndex], hits: [], ...stop };
    this.#events.stopped(this.#stop);
  }

  async #untilResumed(): Promise<void> {
    while (this.#stop || this.#signal.aborted) await unlessCancelled(this.#resumed, this.#signal);
  }

  async #visitFile(outcome: FileMatches, target: Target): Promise<void> {
    this.#transcript.countFile();
    if (outcome.matches.length === 0) return;
    for (const { message } of outcome.warnings) this.#transcript.note(message, target.file);
    const file = new MatchedFile(target, outcome, this.launch.query.text, this.#services.pool, this.#signal);
    const pacer = new Pacer(this.#signal);
    for (const [index, match] of file.matches.entries()) {
      if (pacer.due) await pacer.pause();
      const hits = await this.#hitsOf(file, match, index);
      await this.#untilResumed();
      this.#visitMatch(file, match, hits);
      await this.#untilResumed();
    }
  }

  async #hitsOf(file: MatchedFile, match: DebugMatch, index: number): Promise<Breakpoint[]> {
    const hits: Breakpoint[] = [];
    for (const breakpoint of this.launch.request.noDebug ? [] : this.#breakpoints.covering(match, file)) {
      if (await breakpoint.isHitBy(file, index)) hits.push(breakpoint);
    }
    return hits;
  }

  #visitMatch(file: MatchedFile, match: DebugMatch, allHits: Breakpoint[]): void {
    this.#transcript.match(match, file);
    for (const { request } of allHits) if (request.logMessage) this.#transcript.log(request.logMessage, match, file);
    const hits = allHits.filter(({ request }) => !request.logMessage);
    if (match.rejection && hits.length === 0) return;
    this.#place = { file, match };
    if (hits.length > 0) this.#halt({ reason: match.rejection ? "rejection" : "breakpoint", hits });
    else if (this.#targetIndex >= this.#stepFrom) this.#halt({ reason: "step" });
  }
}
