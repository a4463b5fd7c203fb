import type * as v from "valibot";
import type { InputSchema } from "../../protocol/read-request.ts";

/** Runs an operation, here or on a daemon. A failure is a `LoraxError`. */
export type Ask = <Result>(operation: string, fields: object) => Promise<Result>;

/** What an agent can call. It answers in plain lines, which cost far fewer tokens than JSON. */
export interface Tool<Input extends InputSchema = InputSchema> {
  title: string;
  description: string;
  input: Input;
  run(request: v.InferOutput<Input>, ask: Ask): Promise<string[]>;
}

/** For a tool that joins several operations, or reshapes one. Any other is a `ToolForm`. */
export function defineTool<Input extends InputSchema>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
