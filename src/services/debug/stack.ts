import type { Position } from "../../core/text/lines.ts";
import type { MatchPlace, Stop } from "./debug-run.ts";
import type { DebugQuery } from "./launch.ts";
import type { DebugNode } from "./model.ts";

export type FrameSource =
  | { kind: "query" }
  /** `matchedText` is present if the file has changed since the query ran on it. */
  | { kind: "file"; file: string; matchedText?: string };

export interface Frame {
  kind: "capture" | "match" | "ancestor" | "pattern" | "waiting";
  name: string;
  source: FrameSource;
  start: Position;
  end?: Position;
  /** What `evaluate` runs on. Only a stop at a match has one. */
  focus?: MatchPlace & { node: DebugNode };
}

/** The capture that was stepped into, the match, its ancestors, and last the pattern. */
export async function stackOf({ place, target }: Stop, query: DebugQuery): Promise<Frame[]> {
  if (!place) {
    const start = query.lines.positionOf(query.patterns[0]?.start ?? 0);
    const entry: Frame = { kind: "waiting", name: "query", source: { kind: "query" }, start };
    if (!target) return [entry];
    const source = { kind: "file", file: target.file } as const;
    return [{ kind: "waiting", name: "searching", source, start: { row: 0, column: 0 } }, entry];
  }
  const { file, match } = place;
  const [lineage, isChanged] = await Promise.all([file.lineage(match), file.isChangedOnDisk()]);
  const [matched, ...ancestors] = lineage as [DebugNode, ...DebugNode[]];
  const matchedText = isChanged ? file.snapshot.text : undefined;
  const source: FrameSource = { kind: "file", file: file.target.file, matchedText };
  const frameAt = (kind: Frame["kind"], name: string, node: DebugNode): Frame => {
    const [start, end] = [file.positionOf(node.start), file.positionOf(node.end)];
    return { kind, name, source, start, end, focus: { ...place, node } };
  };
  const capture = place.capture === undefined ? undefined : match.captures[place.capture];
  const patternStart = query.patterns[match.pattern]?.start ?? 0;
  return [
    ...(capture ? [frameAt("capture", `@${capture.name} ${typeName(capture.node)}`, capture.node)] : []),
    frameAt("match", `${match.rejection ? "rejected match" : "match"} ${typeName(matched)}`, matched),
    ...ancestors.map((node) => frameAt("ancestor", `${node.field ? `${node.field}: ` : ""}${typeName(node)}`, node)),
    {
      kind: "pattern",
      name: `pattern ${match.pattern}`,
      source: { kind: "query" },
      start: query.lines.positionOf(patternStart + (match.rejection?.offset ?? 0)),
      focus: { ...place, node: matched },
    },
  ];
}

/** A node's type as a query spells it. */
export function typeName({ type, named, missing }: DebugNode): string {
  if (missing) return `(MISSING ${named ? type : JSON.stringify(type)})`;
  return named ? `(${type})` : JSON.stringify(type);
}
