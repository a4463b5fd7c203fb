import { Metadata, type StatusObject, status } from "@grpc/grpc-js";
import { type ErrorCode, LoraxError } from "../../core/errors.ts";
import { ErrorSchema, encode, errorTrailer } from "./api.ts";

const statusOfCode: Record<ErrorCode, status> = {
  InvalidJson: status.INVALID_ARGUMENT,
  InvalidRequest: status.INVALID_ARGUMENT,
  InvalidQuery: status.INVALID_ARGUMENT,
  UnsupportedLanguage: status.INVALID_ARGUMENT,
  NotAFile: status.INVALID_ARGUMENT,
  BinaryFile: status.INVALID_ARGUMENT,
  AccessDenied: status.PERMISSION_DENIED,
  FileNotFound: status.NOT_FOUND,
  NotFound: status.NOT_FOUND,
  MessageTooLarge: status.RESOURCE_EXHAUSTED,
  NotWritten: status.FAILED_PRECONDITION,
  FileTooLarge: status.RESOURCE_EXHAUSTED,
  ResultTooLarge: status.RESOURCE_EXHAUSTED,
  Busy: status.RESOURCE_EXHAUSTED,
  Cancelled: status.CANCELLED,
  Timeout: status.DEADLINE_EXCEEDED,
  Internal: status.INTERNAL,
};

/** Trailers are headers, of which clients take about 8 KB. */
const maxTextLength = 400;

/** A refusal that concerns gRPC alone, and so has no code of the protocol's. */
export class CallError extends Error {
  readonly status: status;

  constructor(code: status, message: string) {
    super(message);
    this.status = code;
  }
}

export function toStatus(thrown: unknown): StatusObject {
  const metadata = new Metadata();
  if (thrown instanceof CallError) return { code: thrown.status, details: clip(thrown.message), metadata };
  const { code, message, details } = LoraxError.from(thrown);
  const { hint, file } = details;
  const error = { ...details, code, message: clip(message), hint: hint && clip(hint), file: file && clip(file) };
  metadata.set(errorTrailer, encode(ErrorSchema, error));
  return { code: statusOfCode[code], details: error.message, metadata };
}

/** The status text is percent-encoded, which throws on half of a surrogate pair. */
function clip(text: string): string {
  return Buffer.from(text.length > maxTextLength ? `${text.slice(0, maxTextLength)}...` : text).toString();
}
