import type { Budget } from "../../../core/budget.ts";
import { LoraxError } from "../../../core/errors.ts";
import { Engine } from "../../../core/language/engine.ts";
import { wasmHeapBytes } from "../../../core/syntax/runtime.ts";
import { adoptModule, compileAsset } from "../../../host/compile-asset.ts";
import { readAsset } from "../../../host/read-asset.ts";
import type { Channel } from "../../../host/runtime.ts";
import { mebibyte, recordShare, type Settings } from "../../settings.ts";
import {
  type Assignment,
  type Board,
  type FromWorker,
  type Reply,
  runningCell,
  type ToWorker,
  unreadCell,
} from "../pool/messages.ts";
import { cancelledError, timeoutError } from "../stop-reasons.ts";
import { QueryCache } from "./query-cache.ts";
import type { TaskContext } from "./task-context.ts";
import { type TaskName, tasks } from "./tasks.ts";
import { TreeCache } from "./tree-cache.ts";

/** Replies are held this long at most, so that many small ones share a message. */
const holdMs = 4;
/** A WASM heap never shrinks: past this, on top of the trees' budget, only a new worker gives memory back. */
const spareHeapBytes = 160 * mebibyte;
/** Replies are weighed in these units. With more than `maxUnread` of them unread, a worker begins no task. */
const weightUnit = 256 * 1024;
const maxUnread = 32;

/** A worker's whole life: it runs the tasks that the pool sends, in order. */
export function serveTasks(channel: Channel<FromWorker, ToWorker>): void {
  let runner: Promise<TaskRunner> | undefined;
  channel.onMessage((message) => {
    if (Array.isArray(message)) void runner?.then((ready) => ready.runAll(message));
    else if ("module" in message) adoptModule(message.name, message.module);
    else
      runner = Engine.create(readAsset, compileAsset).then(
        (engine) => new TaskRunner(channel, message.board, engine, message.settings),
      );
  });
}

class TaskRunner {
  readonly #channel: Channel<FromWorker, ToWorker>;
  readonly #board: Board;
  readonly #shared: Omit<TaskContext, "budget">;
  readonly #maxHeapBytes: number;
  #replies: Reply[] = [];
  #sendBy = 0;
  #retire: string | undefined;

  constructor(channel: Channel<FromWorker, ToWorker>, board: Board, engine: Engine, settings: Settings) {
    const treeBytes = Math.floor((settings.cacheBytes * (1 - recordShare)) / settings.threads);
    this.#channel = channel;
    this.#board = board;
    this.#shared = { engine, settings, queries: new QueryCache(), trees: new TreeCache(treeBytes) };
    this.#maxHeapBytes = spareHeapBytes + treeBytes;
  }

  runAll(assignments: Assignment[]): void {
    this.#sendBy = performance.now() + holdMs;
    for (const assignment of assignments) {
      const { slot, ticket } = assignment;
      if (this.#retire) return;
      this.#waitForReader();
      if (Atomics.compareExchange(this.#board, slot, ticket, -ticket) !== ticket) continue;
      Atomics.store(this.#board, runningCell, ticket);
      const reply = this.#run(assignment);
      Atomics.store(this.#board, runningCell, 0);
      this.#replies.push(reply);
      if (wasmHeapBytes() > this.#maxHeapBytes) this.#retire ??= "its heap had grown large";
      if (this.#retire || performance.now() > this.#sendBy) this.#send();
    }
    this.#send();
  }

  #run({ ticket, slot, task, input, timeoutMs }: Assignment): Reply {
    const deadline = performance.now() + timeoutMs;
    const budget: Budget = () => {
      const now = performance.now();
      if (now > this.#sendBy) this.#send();
      if (Atomics.load(this.#board, slot) !== -ticket) return cancelledError();
      return now > deadline ? timeoutError(timeoutMs) : undefined;
    };
    try {
      return { ticket, output: tasks[task as TaskName](input as never, { ...this.#shared, budget }) };
    } catch (thrown) {
      if (thrown instanceof LoraxError) return { ticket, error: thrown.toData() };
      // After a trap, nothing in the WASM heap can be trusted.
      this.#retire = String(thrown);
      const crash = new LoraxError("Internal", `The parser failed on this input, and was restarted: ${thrown}`);
      return { ticket, error: crash.toData() };
    }
  }

  #waitForReader(): void {
    for (;;) {
      const unread = Atomics.load(this.#board, unreadCell);
      if (unread <= maxUnread) return;
      Atomics.wait(this.#board, unreadCell, unread);
    }
  }

  #send(): void {
    const replies = this.#replies;
    if (replies.length > 0) {
      const weight = Math.floor(replies.reduce((sum, { output }) => sum + textLength(output), 0) / weightUnit);
      Atomics.add(this.#board, unreadCell, weight);
      this.#channel.send({ replies, weight, retire: this.#retire });
    }
    this.#replies = [];
    this.#sendBy = performance.now() + holdMs;
  }
}

/** What makes an output large is a text near its top: a packed record, or a file's source. */
function textLength(output: unknown, depth = 2): number {
  if (typeof output === "string") return output.length;
  if (depth === 0 || typeof output !== "object" || output === null || Array.isArray(output)) return 0;
  return Object.values(output).reduce((sum: number, part) => sum + textLength(part, depth - 1), 0);
}
