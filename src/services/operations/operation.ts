import type * as v from "valibot";
import type { Json } from "../protocol/json.ts";
import type { ErrorObject } from "../protocol/results.ts";
import type { Services } from "../services.ts";

export type Surface = "stdio" | "cli" | "http";

/** What one request did, for its client's counters. */
export class Tally {
  files = 0;
  queries = 0;
  /** Files that failed within a request that succeeded. */
  errors: ErrorObject[] = [];
}

/** What an operation gets besides its request. */
export interface OperationContext {
  services: Services;
  signal: AbortSignal;
  tally: Tally;
  /** Where to read a path that the client named. Throws `AccessDenied` if the client may not. */
  locate?(path: string): string;
  /** Hands over one part of a streamed result. The operation waits for it, which is the backpressure. */
  emit?(part: Json<unknown>): void | Promise<void>;
  progress?(done: number, total: number): void;
}

export type InputSchema = v.GenericSchema & { entries: v.ObjectEntries };

export interface Operation<Input extends InputSchema = InputSchema, Output extends v.GenericSchema = v.GenericSchema> {
  summary: string;
  input: Input;
  output: Output;
  surfaces: readonly Surface[];
  /** It changes state, so among one client's requests it runs alone, in its turn. */
  changesState?: boolean;
  run(request: v.InferOutput<Input>, context: OperationContext): Promise<Json<v.InferOutput<Output>>>;
}

export function defineOperation<Input extends InputSchema, Output extends v.GenericSchema>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}
