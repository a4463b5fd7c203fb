// Compares the targets of `calls --resolve` with those of an independent resolver.
import { fromRoot } from "../../build/root.ts";
import { outputOf } from "../../corpus/output-of.ts";
import { markdownTable, share } from "../table.ts";
import type { Judged } from "./model.ts";

export interface ResolvedCall {
  file: string;
  line: number;
  column: number;
  name: string;
  target?: { file: string; line: number; qualifiedName: string };
}

export interface TargetScore {
  /** The oracle's calls of top-level functions, and how many of them loraxd resolves. */
  calls: number;
  resolved: number;
  /** Of those and of the other calls that loraxd takes for one of a top-level definition: how many are right, and wrong. */
  right: number;
  wrong: number;
}

export function resolvedCallsIn(folder: string, language: string): ResolvedCall[] {
  const request = { command: "calls", resolve: true, paths: [folder], language, noIgnore: true };
  const answer = outputOf(process.execPath, [fromRoot("src", "main.ts")], { input: `${JSON.stringify(request)}\n` });
  return JSON.parse(answer).result.calls;
}

/** It tells `note` of each call that is unresolved or wrong. */
export function scoreTargets(judged: Judged[], found: ResolvedCall[], note: (text: string) => void): TargetScore {
  const placeOf = ({ file, line, column }: Judged | ResolvedCall): string => `${file}:${line}:${column}`;
  const byPlace = new Map(found.map((call) => [placeOf(call), call]));
  const score = { calls: 0, resolved: 0, right: 0, wrong: 0 };
  for (const call of judged) {
    const { name, target } = byPlace.get(placeOf(call)) ?? {};
    const ours = target && `${target.file}:${target.line}`;
    const isRight = ours !== undefined && call.targets.includes(ours);
    if (call.isOfTopLevelFunction) {
      score.calls++;
      if (target) score.resolved++;
      else note(`${placeOf(call)}: unresolved ${name}, which is ${call.targets[0]}`);
    }
    if (isRight) score.right += Number(call.isOfTopLevelFunction);
    else if (target && (call.isOfTopLevelFunction || !target.qualifiedName.includes("."))) {
      score.wrong++;
      note(`${placeOf(call)}: wrong target of ${name}: ${ours}, not ${call.targets[0] ?? "something outside"}`);
    }
  }
  return score;
}

export function renderTargets(
  rows: { language: string; project: string; oracle: string; score: TargetScore }[],
): string {
  const head = ["language", "project", "oracle", "calls of top-level functions", "resolved", "rightly"];
  const cells = rows.map(({ language, project, oracle, score: { calls, resolved, right, wrong } }) => [
    ...[language, project, oracle],
    ...[calls.toLocaleString("en"), share(resolved, calls), share(right, right + wrong)],
  ]);
  return markdownTable(head, 3, cells).join("\n");
}
