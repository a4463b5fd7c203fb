import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import type { Definition } from "../record.ts";
import { Sweep } from "../references/sweep.ts";
import { dedent, isEnclosed, withoutMarks } from "./doc-text.ts";
import { type Mark, type Marks, regexOf, stripped } from "./marks.ts";

/** A block comment, a string, or line comments on lines that follow each other. */
interface Run extends Span {
  first: Mark;
  /** Absent for what documents nothing, but may stand between a doc and its definition. */
  doc?: string;
}

const keywordsOnly = /(?:^|[\r\n])([ \t]*[a-z][a-z ]*)$/i;
const longestKeywords = 80;

/** Keywords may precede a definition's node on its line, as `type` does in Go. */
export function startOfKeywords(text: string, start: number): number {
  return start - (keywordsOnly.exec(text.slice(Math.max(0, start - longestKeywords), start))?.[1]?.length ?? 0);
}

/** Gives each definition its `doc`: the one before it, or else the one inside. */
export function addDocs(definitions: Definition[], marks: Marks, text: string): void {
  const runs = readRuns(marks.named("doc", "doc.skip"), "doc", text);
  const byStart = new Map(runs.map((run) => [run.start, run]));
  const byEnd = new Map(runs.map((run) => [run.end, run]));
  const before = (index: number): Run | undefined => {
    let gap = 0;
    for (
      let next = index, run = byEnd.get(skipSpace(text, next, -1));
      run;
      run = byEnd.get(skipSpace(text, next, -1))
    ) {
      gap = Math.max(gap, lineEndsIn(text.slice(run.end, next)) - 1);
      if (run.doc) return gap <= Number(run.first.settings.gap ?? 0) ? run : undefined;
      next = run.start;
    }
    return undefined;
  };
  const after = (index: number): Run | undefined => {
    let run = byStart.get(skipSpace(text, index, 1));
    while (run && !run.doc) run = byStart.get(skipSpace(text, run.end, 1));
    return run;
  };
  const docs = runs.filter((run) => run.doc);
  const docEnds = docs.map(({ end }) => end);
  let previous: Definition | undefined;
  let above: Run | undefined;
  for (const definition of definitions) {
    const { start, nameSpan } = definition;
    if (start !== previous?.start) {
      above = before(startOfKeywords(text, start));
      // A remark at the end of a line of code is about that code.
      if (above && !startsLine(text, above.start) && lineEndsIn(text.slice(above.end, start)) > 0) above = undefined;
    }
    const amongAttributes = docs[lastAtMost(docEnds, nameSpan.start)];
    const isAmong = amongAttributes && amongAttributes.start >= start && startsLine(text, amongAttributes.start);
    definition.doc = above?.doc ?? (isAmong ? amongAttributes.doc : undefined);
    previous = definition;
  }
  const inside = [
    ...readRuns(marks.named("doc.inside"), "doc.inside", text).map((run) => ({ at: run.start, run })),
    ...marks.named("doc.after").map(({ start, end }) => ({ at: start, run: after(end) })),
    ...marks.named("doc.before").map(({ start }) => ({ at: start, run: before(skipSpace(text, start, -1)) })),
  ];
  const sweep = new Sweep(definitions);
  for (const { at, run } of inside.sort((a, b) => a.at - b.at)) {
    const definition = sweep.around(at);
    if (definition) definition.doc ??= run?.doc;
  }
}

function readRuns(marks: Mark[], docName: string, text: string): Run[] {
  const runs: Run[] = [];
  let isOpen = false;
  for (const mark of marks) {
    const last = runs.at(-1);
    if (last && mark.start < last.end) continue;
    const end = skipSpace(text, mark.end, -1);
    const isLine = mark.match.has(docName) && !mark.match.has("doc.text") && !isEnclosed(text.slice(mark.start, end));
    if (last && isOpen && isLine && /^[ \t]*(?:\r\n?|\n)[ \t]*$/.test(text.slice(last.end, mark.start))) last.end = end;
    else runs.push({ start: mark.start, end, first: mark });
    isOpen = isLine && startsLine(text, mark.start);
  }
  for (const run of runs) {
    const { match, settings } = run.first;
    if (!match.has(docName)) continue;
    const { start, end } = match.get("doc.text") ?? run;
    const doc = dedent(stripped(withoutMarks(text.slice(start, end)), run.first)).trim();
    if (doc && (!settings.needs || regexOf(settings.needs, "m").test(doc))) run.doc = doc;
  }
  return runs;
}

/** The index past the white space that lies after an index, or before it. */
function skipSpace(text: string, index: number, step: 1 | -1): number {
  let at = index;
  while (text.charCodeAt(step > 0 ? at : at - 1) <= 32) at += step;
  return at;
}

function lineEndsIn(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

function startsLine(text: string, index: number): boolean {
  const codeEnd = skipSpace(text, index, -1);
  return codeEnd === 0 || lineEndsIn(text.slice(codeEnd, index)) > 0;
}
