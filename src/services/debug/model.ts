// What the debugger knows, as plain data. Rows, columns and indexes count from 0.

import type { Warning } from "../../core/model.ts";
import type { Span } from "../../core/text/blank.ts";

/** Finds a node again in any tree of the same text, so that no worker has to keep one. */
export interface NodeKey extends Span {
  type: string;
  /** How many nodes it holds, which tells apart nested ones with one span and type. */
  size: number;
}

export interface DebugNode extends NodeKey {
  named: boolean;
  missing: boolean;
  childCount: number;
  /** Its field in its parent, where that is known. */
  field?: string;
}

export interface DebugCapture {
  name: string;
  node: DebugNode;
}

export interface DebugMatch {
  pattern: number;
  /** In source order. */
  captures: DebugCapture[];
  /** Why a predicate refused it. `offset` is the predicate's distance from the start of the pattern. */
  rejection?: { reason: string; offset: number };
}

/** A file's text as it was when the query ran on it. */
export interface Snapshot {
  file: string;
  language: string;
  text: string;
}

export interface FileMatches {
  snapshot: Snapshot;
  matches: DebugMatch[];
  warnings: Warning[];
  isUnparsed: boolean;
}
