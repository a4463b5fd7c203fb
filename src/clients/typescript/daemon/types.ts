// What the daemon's client takes and gives. proto/loraxd/v1 explains each field.

export interface CallOptions {
  signal?: AbortSignal;
  /** Default: no limit. */
  timeoutMs?: number;
}

export interface ConnectOptions {
  /** Default: `LORAXD_SOCKET`, or else the user's default socket. */
  socket?: string;
  /** For the first answer. Default: 10,000. */
  timeoutMs?: number;
}

export interface PageOptions extends CallOptions {
  offset?: number;
  limit?: number;
}

export interface DaemonInfo {
  version: string;
  apiMajors: number[];
  pid: number;
  uptimeSeconds: number;
  rssBytes: number;
  roots: string[];
  listeners: { name: string; address: string }[];
  token?: string;
  workspaceCount: number;
  sessionCount: number;
  executionCount: number;
}

/** The protocol's error object. */
export interface DaemonFault {
  code: string;
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  column?: number;
  suggestions: string[];
}

/** From 0, in UTF-16 code units. */
export interface SourcePosition {
  row: number;
  column: number;
}

export interface Workspace {
  id: string;
  root: string;
  documentCount: number;
  segmentCount: number;
  diagnosticCount: number;
  errorCount: number;
  watching: boolean;
}

export interface WorkspaceSegment {
  type: string;
  name: string;
  startLine: number;
  endLine: number;
  namePosition: SourcePosition;
  parent?: string;
  extends?: string;
  signature?: string;
  exported: boolean;
  qualifiedName: string;
  startIndex: number;
  endIndex: number;
}

/** What an answer about many files did not see. */
export interface Gaps {
  errors: DaemonFault[];
  skipped: { reason: string; count: number; examples: string[] }[];
  unparsed: string[];
}

export interface WorkspaceDocument {
  file: string;
  language?: string;
  segments: WorkspaceSegment[];
  diagnostics: { message: string; startPosition: SourcePosition; endPosition: SourcePosition }[];
  diagnosticCount: number;
  error?: DaemonFault;
}

export interface DocumentPage extends Gaps {
  documents: WorkspaceDocument[];
  total: number;
  nextOffset?: number;
}

export interface SymbolSearch extends PageOptions {
  /** A name, a part of one, or `Owner.name`. Empty finds all. */
  name: string;
  exact?: boolean;
  types?: string[];
  language?: string;
}

export interface SymbolPage extends Gaps {
  symbols: ({ file: string; language: string } & WorkspaceSegment)[];
  total: number;
  nextOffset?: number;
}

export interface SessionOptions extends CallOptions {
  query: string;
  /** Default: each language for which the query is valid. */
  language?: string;
}

export interface QuerySession {
  id: string;
  workspaceId: string;
  query: string;
  languages: string[];
  warnings: string[];
}

export interface ExecutionOptions extends CallOptions {
  /** Folders and files in the workspace. Default: all of it. */
  paths?: string[];
  /** The most matches to find. Default: all. */
  limit?: number;
  omitText?: boolean;
}

export interface Execution extends Gaps {
  id: string;
  sessionId: string;
  state: "running" | "completed" | "failed" | "cancelled";
  matchCount: number;
  truncated: boolean;
  error?: DaemonFault;
}

export interface MatchCapture {
  name: string;
  text?: string;
  startPosition: SourcePosition;
  endPosition: SourcePosition;
  startIndex: number;
  endIndex: number;
  parent?: string;
  /** Its node's. */
  type: string;
  /** The qualified name of the innermost function, method or class that holds it. */
  within?: string;
}

export interface ExecutionMatch {
  index: number;
  file: string;
  language: string;
  pattern: number;
  captures: MatchCapture[];
}

export type ExecutionEvent =
  | { kind: "started" }
  | { kind: "match"; match: ExecutionMatch }
  /** The watcher fell behind, and skips `missed` matches from `index` on. `matches` still gives them. */
  | { kind: "lagged"; index: number; missed: number }
  | { kind: "finished"; execution: Execution };
