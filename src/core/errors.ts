export const errorCodes = [
  "FileNotFound",
  "NotAFile",
  "AccessDenied",
  "UnsupportedLanguage",
  "BinaryFile",
  "FileTooLarge",
  "ResultTooLarge",
  "InvalidQuery",
  "InvalidRequest",
  "InvalidJson",
  "MessageTooLarge",
  "Timeout",
  "Cancelled",
  "NotFound",
  "NotWritten",
  "Busy",
  "Internal",
] as const;

export type ErrorCode = (typeof errorCodes)[number];

export interface ErrorDetails {
  /** What to do about it. */
  hint?: string;
  file?: string;
  /** The place in a query or in the input stream, both from 1. */
  line?: number;
  column?: number;
  excerpt?: string;
  /** The nearest valid names. */
  suggestions?: string[];
}

/** An error as plain data, to cross a thread or a wire. */
export interface ErrorData extends ErrorDetails {
  code: ErrorCode;
  message: string;
}

/** The one error type. Anything else that is thrown is a fault of ours, and becomes `Internal`. */
export class LoraxError extends Error {
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.name = "LoraxError";
    this.code = code;
    this.details = details;
  }

  static from(thrown: unknown): LoraxError {
    if (thrown instanceof LoraxError) return thrown;
    return new LoraxError("Internal", `Internal error: ${thrown instanceof Error ? thrown.message : String(thrown)}`);
  }

  static fromData({ code, message, ...details }: ErrorData): LoraxError {
    return new LoraxError(code, message, details);
  }

  toData(): ErrorData {
    return { message: this.message, code: this.code, ...this.details };
  }
}
