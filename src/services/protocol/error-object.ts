import type { LoraxError } from "../../core/errors.ts";
import type { ErrorObject } from "./results.ts";

/** The protocol's error object for a failure of the named operation. */
export function toErrorObject(error: LoraxError, operation: string, file?: string): ErrorObject {
  const type = operation === "parse" ? "ParseError" : operation === "query" ? "QueryError" : "CommandError";
  return { type, message: error.message, file, code: error.code, ...error.details };
}
