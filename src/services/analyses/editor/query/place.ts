import { isMark, type Token, tokenize } from "../../../../core/search/query/syntax/tokenize.ts";

/** A bracket that is open. */
export interface Frame {
  kind: "node" | "list" | "call";
  /** The node's type, or the predicate's name. */
  name?: string;
  /** The field that the next pattern in it goes to. */
  field?: string;
}

/** What surrounds a place in a query. It is read from the tokens before it, so half-typed text does no harm. */
export interface Place {
  /** The type of the node whose child would stand here. Absent at the top, and in a wildcard. */
  parent: string | undefined;
  field: string | undefined;
  /** The innermost open bracket, but for a "(" just before the place. */
  frame: Frame | undefined;
  /** Whether a "(" comes just before. */
  opened: boolean;
  /** The name in `(name/`, if that comes just before. */
  supertype: string | undefined;
  previous: Token | undefined;
}

export function placeAt(source: string, index: number): Place {
  const tokens = tokenize(source.slice(0, index), []).slice(0, -1);
  const previous = tokens.at(-1);
  const opened = isMark(previous, "(");
  const hasSupertype = isMark(previous, "/") && isMark(tokens.at(-3), "(");
  const supertype = hasSupertype ? tokens.at(-2)?.text : undefined;
  const frames = openFrames(tokens.slice(0, tokens.length - (hasSupertype ? 3 : Number(opened))));
  const node = frames.findLastIndex(({ kind }) => kind === "node");
  const field = frames.slice(Math.max(node, 0)).find((frame) => frame.field !== undefined)?.field;
  return { parent: frames[node]?.name, field, frame: frames.at(-1), opened, supertype, previous };
}

function openFrames(tokens: readonly Token[]): Frame[] {
  const frames: Frame[] = [];
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    if (isMark(token, "[")) frames.push({ kind: "list" });
    else if (isMark(token, "(")) frames.push(frameOf(next, isMark(tokens[index + 2], "/") ? tokens[index + 3] : next));
    else if (isMark(token, ")") || isMark(token, "]")) frames.pop();
    const frame = frames.at(-1);
    if (!frame || isMark(token, ":")) continue;
    frame.field = token.kind === "name" && isMark(next, ":") ? token.text : undefined;
  }
  return frames;
}

function frameOf(first: Token | undefined, type: Token | undefined): Frame {
  if (first?.kind === "call") return { kind: "call", name: first.text };
  if (first?.kind !== "name") return { kind: "list" };
  return { kind: "node", name: type?.text === "_" ? undefined : type?.text };
}
