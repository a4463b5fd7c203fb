import type { Span } from "../../text/blank.ts";
import type { FragmentContext } from "./fragment-syntax.ts";

const directive = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;

/** Parts hidden code into the preprocessor's lines and what lies between them. */
export function splitAtDirectives(code: string, { start, end }: Span): Span[] {
  const pieces: Span[] = [];
  let done = start;
  for (const { 0: line, index } of code.slice(start, end).matchAll(directive)) {
    pieces.push({ start: done, end: start + index });
    done = start + index + line.length;
    pieces.push({ start: start + index, end: done });
  }
  return [...pieces, { start: done, end }];
}

/** What a lone directive needs around it. */
export const directiveContexts: readonly FragmentContext[] = [
  { when: /^#\s*if/, around: "…\n#endif\n" },
  { when: /^#\s*el/, around: "#if _\n…\n#endif\n" },
  { when: /^#\s*endif/, around: "#if _\n…\n" },
  { when: /^#/, around: "…\n" },
];
