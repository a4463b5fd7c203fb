import type { ErrorCode, LoraxError } from "../../core/errors.ts";
import { toErrorObject } from "../../services/protocol/error-object.ts";
import { toAsciiJson } from "../../services/protocol/json.ts";
import type { ErrorObject } from "../../services/protocol/results.ts";

export const statusOfCode: Record<ErrorCode, number> = {
  InvalidJson: 400,
  InvalidRequest: 400,
  InvalidQuery: 400,
  UnsupportedLanguage: 400,
  NotAFile: 400,
  AccessDenied: 403,
  FileNotFound: 404,
  NotFound: 404,
  NotWritten: 409,
  MessageTooLarge: 413,
  FileTooLarge: 413,
  BinaryFile: 422,
  ResultTooLarge: 422,
  Internal: 500,
  Busy: 503,
  Cancelled: 503,
  Timeout: 504,
};

export function jsonResponse(text: string, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(text, {
    status,
    headers: {
      "Content-Type": "application/json",
      "Content-Length": String(Buffer.byteLength(text)),
      "X-Content-Type-Options": "nosniff",
      ...headers,
    },
  });
}

export function errorResponse(
  error: ErrorObject,
  status: number = statusOfCode[error.code],
  headers: Record<string, string> = {},
): Response {
  const retry: Record<string, string> = status === 503 ? { "Retry-After": "1" } : {};
  return jsonResponse(toAsciiJson({ status: "error", error }), status, { ...retry, ...headers });
}

/** The answer to a request that reached no operation. */
export function refusalResponse(error: LoraxError, status?: number, headers?: Record<string, string>): Response {
  return errorResponse({ ...toErrorObject(error, ""), type: "ProtocolError" }, status, headers);
}
