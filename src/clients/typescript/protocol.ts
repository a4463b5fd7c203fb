// The protocol's types, taken from the table of operations.
import type * as v from "valibot";
import type { operations } from "../../services/operations/table.ts";

type Operations = typeof operations;

export type CommandName = keyof Operations;
export type RequestOf<Name extends CommandName> = v.InferInput<Operations[Name]["input"]>;
export type ResultOf<Name extends CommandName> = v.InferOutput<Operations[Name]["output"]>;

export interface Pong {
  status: "pong";
  uptime: number;
  filesProcessed: number;
  queries: number;
  errors: number;
  memoryUsage: { rss: number; heapTotal: number; heapUsed: number; external: number; arrayBuffers: number };
  version: string;
  protocolVersion: number;
}
