import type * as v from "valibot";
import type { InputSchema } from "../../services/operations/operation.ts";
import type { Rest } from "./rest-client.ts";

/** What an agent can call. It answers in plain lines, which cost far fewer tokens than JSON. */
export interface Tool<Input extends InputSchema = InputSchema> {
  title: string;
  description: string;
  input: Input;
  run(request: v.InferOutput<Input>, rest: Rest): Promise<string[]>;
}

export function defineTool<Input extends InputSchema>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
