// What a stop shows: scopes, nodes that expand, and the results of `evaluate`.
import { LoraxError } from "../../core/errors.ts";
import { requireCapture } from "./breakpoint-site.ts";
import type { MatchedFile } from "./matched-file.ts";
import type { DebugCapture, DebugMatch, DebugNode } from "./model.ts";
import { type Frame, typeName } from "./stack.ts";
import { counted, summarize } from "./transcript.ts";

export interface Variable {
  name: string;
  value: string;
  type?: string;
  members?: Members;
}

/** A few properties, and then a list that may be long enough to ask for in parts. */
export interface Members {
  properties: Variable[];
  itemCount: number;
  items(from: number, to: number): Variable[] | Promise<Variable[]>;
}

const excerptLength = 80;
const maxTextLength = 10_000;

export function scopesOf({ kind, focus }: Frame): { name: string; members: Members }[] {
  if (!focus) return [];
  const { file, match, node } = focus;
  const captures = { name: "Captures", members: captureMembers(match.captures, file) };
  const current = { name: "Node", members: nodeMembers(node, file) };
  const properties = [
    { name: "pattern", value: String(match.pattern) },
    { name: "file", value: file.target.file },
    { name: "language", value: file.snapshot.language },
    ...(match.rejection ? [{ name: "rejected", value: match.rejection.reason }] : []),
  ];
  const about = { name: "Match", members: { properties, itemCount: 0, items: () => [] } };
  return kind === "match" || kind === "pattern" ? [captures, current, about] : [current, captures, about];
}

/** Gives a capture of the match, such as `@name`, or else runs a query in the frame's node. */
export async function evaluate({ focus }: Frame, expression: string): Promise<Variable> {
  if (!focus) throw new LoraxError("InvalidRequest", "There is no current node", { hint: "Step to a match first." });
  const { file, match, node } = focus;
  const name = expression.trim();
  if (/^@?[\w.-]+$/.test(name) && name !== "_") {
    const known = match.captures.map((capture) => capture.name);
    const wanted = requireCapture(name.replace(/^@/, ""), known);
    const captures = match.captures.filter((capture) => capture.name === wanted);
    if (captures.length === 1 && captures[0]) return nodeVariable(name, captures[0].node, file);
    return { name, value: counted(captures.length, "node"), members: captureMembers(captures, file) };
  }
  const found = await file.evaluate(node, expression);
  const accepted = found.filter(({ rejection }) => !rejection);
  const rejected = found.filter(({ rejection }) => rejection);
  const members = matchMembers(accepted, file);
  let value = counted(accepted.length, "match", "matches");
  if (rejected.length > 0) {
    members.properties.push({ name: "rejected", value: `${rejected.length}`, members: matchMembers(rejected, file) });
    value += `, ${rejected.length} rejected`;
  }
  if (accepted[0]) value += `: ${summarize(accepted[0], file)}${accepted.length > 1 ? "; ..." : ""}`;
  return { name, value, members: found.length > 0 ? members : undefined };
}

function listOf<Item>(list: readonly Item[], show: (item: Item, index: number) => Variable): Members {
  const items: Members["items"] = (from, to) => list.slice(from, to).map((item, index) => show(item, from + index));
  return { properties: [], itemCount: list.length, items };
}

function matchMembers(matches: DebugMatch[], file: MatchedFile): Members {
  return listOf(matches, (match, index) => ({
    name: `[${index}]`,
    value: match.rejection?.reason ?? summarize(match, file),
    members: captureMembers(match.captures, file),
  }));
}

/** Editors need distinct names, so a repeated capture is numbered. */
function captureMembers(captures: DebugCapture[], file: MatchedFile): Members {
  const counts = new Map<string, number>();
  const numbered = captures.map(({ name, node }) => {
    const number = counts.get(name) ?? 0;
    counts.set(name, number + 1);
    return { name, node, number };
  });
  return listOf(numbered, ({ name, node, number }) =>
    nodeVariable(counts.get(name) === 1 ? `@${name}` : `@${name}[${number}]`, node, file),
  );
}

function nodeVariable(name: string, node: DebugNode, file: MatchedFile): Variable {
  const text = JSON.stringify(file.textOf(node, excerptLength));
  const value = node.named && !node.missing ? `${typeName(node)} ${text}` : typeName(node);
  return { name, value, type: node.type, members: nodeMembers(node, file) };
}

function nodeMembers(node: DebugNode, file: MatchedFile): Members {
  const placeOf = (index: number): string => {
    const { row, column } = file.positionOf(index);
    return `line ${row + 1}, column ${column + 1}`;
  };
  const properties = [
    { name: "type", value: node.type },
    { name: "text", value: JSON.stringify(file.textOf(node, maxTextLength)) },
    { name: "start", value: placeOf(node.start) },
    { name: "end", value: placeOf(node.end) },
  ];
  const items: Members["items"] = async (from, to) =>
    (await file.children(node, from, to)).map((child, index) =>
      nodeVariable(child.field ? `[${from + index}] ${child.field}` : `[${from + index}]`, child, file),
    );
  return { properties, itemCount: node.childCount, items };
}
