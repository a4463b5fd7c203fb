import type { Bracket, Layout } from "./layout.ts";

export interface Opener extends Bracket {
  /** That of the line on which its statement starts. */
  indent: number;
}

/** Pairs brackets. An opener is abandoned when a closer of the other kind, or one indented less, comes first. */
export function matchByIndent({ code, brackets, surplus }: Layout): { abandoned: Opener[]; open: Opener[] } {
  const abandoned: Opener[] = [];
  const open: Opener[] = [];
  const lines = code.matchAll(/^([ \t]*).*\n?/gm);
  let lineEnd = 0;
  let firstOnLine = 0;
  let indent = 0;
  for (const { mark, index } of brackets) {
    while (index >= lineEnd) {
      const line = lines.next().value;
      indent = line?.[1]?.length ?? 0;
      firstOnLine = (line?.index ?? 0) + indent;
      lineEnd = line ? line.index + line[0].length : code.length;
    }
    if (mark === "{" || mark === "(") {
      open.push({ mark, index, indent });
      continue;
    }
    const partner = mark === "}" ? "{" : "(";
    for (let top = open.at(-1); top && open.length > 1 && abandoned.length < surplus; top = open.at(-1)) {
      const outdented = index === firstOnLine && top.indent > indent;
      if (top.mark === partner && !outdented) break;
      abandoned.push(top);
      open.pop();
    }
    if (open.at(-1)?.mark === partner) indent = Math.min(indent, open.pop()?.indent ?? indent);
  }
  return { abandoned, open };
}
