// What `import ... from "loraxd/client"` gives: the stdio client alone, which loads no parser.
export { type ErrorCode, type ErrorDetails, LoraxError } from "../../core/errors.ts";
export type { Capture, Diagnostic, Segment, TreeNode, Warning } from "../../core/model.ts";
export type {
  CheckResult,
  FileResult,
  ParseResult,
  QueryResult,
  ScanResult,
  TreeResult,
  ValidateResult,
} from "../../services/protocol/results.ts";
export type { CommandName, Pong, RequestOf, ResultOf } from "./protocol.ts";
export { type RequestOptions, StdioClient, type StdioClientOptions } from "./stdio-client.ts";
