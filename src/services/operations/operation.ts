import type * as v from "valibot";
import type { Json } from "../protocol/json.ts";
import type { InputSchema } from "../protocol/read-request.ts";
import type { RunContext } from "../run/context.ts";
import type { Paint } from "./text/paint.ts";
import type { Tool } from "./tools/tool.ts";

/** What an operation gets besides its request. */
export interface OperationContext extends RunContext {
  /** Hands over one part of a streamed result. The operation waits for it, which is the back-pressure. */
  emit?(part: Json<unknown>): void | Promise<void>;
  /** The client prints a list as it grows. Each part is then a result with some of the items. */
  takesParts?: boolean;
}

/** How a result reads for people and agents. Its gaps and warnings are added by the surface. */
export interface TextForm<Result> {
  /** The field that holds the result's items. `--json` prints one to a line, and an empty list is exit code 1. */
  list?: string;
  /** For a list, one for each item. Text from a file must pass through `paint`. */
  lines(result: Result, paint: Paint): string[];
  /** What the command line prints in place of those lines. */
  printed?(result: Result, lines: string[], paint: Paint): string[];
  /** What was passed over, for the user to look at. The command line says it on stderr, in every format. */
  leftOver?(result: Result): string[];
  /** Other ways to print the whole result, by their names for `--format`. */
  formats?: Record<string, { print(result: Result): string }["print"]>;
  /** For a command that looks for faults: whether it found any, which is then exit code 1. */
  hasFaults?(result: Result): boolean;
}

/** A command of the command line. Its flags, with their help, follow from its fields. */
export interface CommandForm {
  /** Default: the operation's. */
  summary?: string;
  fields?: v.ObjectEntries;
  /** The fields that may also be given without a flag, in order. A list comes last. Default: `paths`. */
  operands?: string[];
  /** Turns `fields` into the operation's request. */
  request?(given: Record<string, unknown>): object;
  /** For a command that shows only the streamed parts. Its `formats` get the list of all parts. */
  parts?: TextForm<never> & { isEmpty(part: never): boolean };
}

/** An MCP tool that takes some of the operation's fields, and gives its text, a page at a time if that is a list. */
export interface ToolForm {
  title: string;
  description: string;
  /** `path` stands for `paths`. */
  fields: string[];
  pageSize?: number;
}

export interface Operation<Input extends InputSchema = InputSchema, Output extends v.GenericSchema = v.GenericSchema> {
  summary: string;
  input: Input;
  output: Output;
  /** It changes state. So the daemon's ports do not offer it, and among one client's requests it runs alone. */
  changesState?: boolean;
  run(request: v.InferOutput<Input>, context: OperationContext): Promise<Json<v.InferOutput<Output>>>;
  /** With this it is a command of the same name, unless `commands` says otherwise. */
  text?: TextForm<v.InferOutput<Output>>;
  commands?: Record<string, CommandForm>;
  tools?: Record<string, ToolForm | Tool>;
}

export function defineOperation<Input extends InputSchema, Output extends v.GenericSchema>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}
