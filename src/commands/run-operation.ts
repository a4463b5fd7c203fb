import type * as v from "valibot";
import { type InputSchema, type Operation, Tally } from "../services/operations/operation.ts";
import type { Json } from "../services/protocol/json.ts";
import { readRequest } from "../services/protocol/read-request.ts";
import type { Services } from "../services/services.ts";

/** Runs one operation for the command line. */
export function runOperation<Input extends InputSchema, Output extends v.GenericSchema>(
  operation: Operation<Input, Output>,
  fields: object,
  services: Services,
): Promise<Json<v.InferOutput<Output>>> {
  const context = { services, signal: new AbortController().signal, tally: new Tally() };
  return operation.run(readRequest(operation.input, fields), context);
}
