import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { blank } from "../../src/core/text/blank.ts";

/** A hybrid starts with a comment of its other language, which holds the batch code. These are its two ends. */
const hybrids: [opener: RegExp, closer: string][] = [
  [/^\s*(?:@if\b.{0,80}?@end\s*|@set\s+@.{0,80}?|0<|\/\/(?:.*\S)?\s+)?\/\*/i, "*/"],
  [/^\s*<#/, "#>"],
  [/^\s*<!--/, "-->"],
];

export const hooks: LanguageHooks = {
  /** cmd.exe never reaches the JScript, C#, PowerShell or markup after that comment. */
  prepare(text) {
    for (const [opener, closer] of hybrids) {
      const opened = opener.exec(text)?.[0].length;
      if (opened === undefined) continue;
      const closed = text.indexOf(closer, opened);
      const start = text.lastIndexOf("\n", closed) + 1;
      if (closed >= 0 && start > opened) return blank(text, [{ start, end: text.length }]);
    }
    return text;
  },
};
