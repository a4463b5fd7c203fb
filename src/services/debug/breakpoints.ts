import { LoraxError } from "../../core/errors.ts";
import { type BoundSite, bindSite, requireCapture, type Site } from "./breakpoint-site.ts";
import { readCondition, readHitCondition } from "./condition.ts";
import type { Launch } from "./launch.ts";
import type { MatchedFile } from "./matched-file.ts";
import type { DebugMatch } from "./model.ts";

export interface BreakpointRequest {
  site: Site;
  condition?: string;
  hitCondition?: string;
  /** Print this, with each `{@name}` filled in, and go on. */
  logMessage?: string;
}

export class Breakpoint {
  readonly request: BreakpointRequest;
  /** Present once it can be hit. */
  site: BoundSite | undefined;
  /** Why it never will be. */
  problem: LoraxError | undefined;
  #isDue: (hits: number) => boolean = () => true;
  #hits = 0;

  constructor(request: BreakpointRequest) {
    this.request = request;
  }

  bind(launch: Launch): void {
    const { condition, hitCondition } = this.request;
    try {
      const site = bindSite(this.request.site, launch);
      for (const name of condition ? readCondition(condition).captures : []) requireCapture(name, site.captures);
      if (hitCondition) this.#isDue = readHitCondition(hitCondition);
      this.site = site;
    } catch (error) {
      this.problem = LoraxError.from(error);
    }
  }

  /** Counts a match of its site if that passes the condition, and tells whether the hit is one to act on. */
  async isHitBy(file: MatchedFile, index: number): Promise<boolean> {
    const { condition } = this.request;
    if (condition && !(await file.passes(index, condition))) return false;
    return this.#isDue(++this.#hits);
  }
}

/** A client's breakpoints, in groups that it replaces whole. They can be set before there is a launch. */
export class Breakpoints {
  readonly #groups = new Map<string, Breakpoint[]>();
  #all: Breakpoint[] = [];
  #launch: Launch | undefined;

  /** A breakpoint that is asked for again as it was keeps its count of hits. One that failed is tried again. */
  replace(group: string, requests: BreakpointRequest[]): Breakpoint[] {
    const old = new Map(this.#groups.get(group)?.map((each) => [JSON.stringify(each.request), each]));
    const breakpoints = requests.map((request) => {
      const key = JSON.stringify(request);
      const kept = old.get(key);
      old.delete(key);
      if (kept && !kept.problem) return kept;
      const added = new Breakpoint(request);
      if (this.#launch) added.bind(this.#launch);
      return added;
    });
    this.#groups.set(group, breakpoints);
    this.#all = [...this.#groups.values()].flat();
    return breakpoints;
  }

  /** Binds those that were set so far, and gives them. */
  bind(launch: Launch): Breakpoint[] {
    this.#launch = launch;
    for (const breakpoint of this.#all) breakpoint.bind(launch);
    return this.#all;
  }

  covering(match: DebugMatch, file: MatchedFile): Breakpoint[] {
    return this.#all.filter(({ site }) => site?.covers(match, file));
  }
}
