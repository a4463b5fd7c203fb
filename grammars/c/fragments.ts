import { directiveContexts, splitAtDirectives } from "../../src/core/language/hook-kit/directive-pieces.ts";
import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";
import type { Span } from "../../src/core/text/blank.ts";

const macro = /\s*(?:\/\/.*\s*|\/\*[\s\S]{0,400}?\*\/\s*)*(?:_\w+|[A-Z][A-Z\d_]+|[A-Z][A-Z\d]*_\w+)\b(?:[ \t]*(\())?/y;

/** Macros side by side would read as a declaration, so each is a piece of its own. */
function splitMacros(code: string, span: Span): Span[] {
  const text = code.slice(span.start, span.end).trimEnd();
  const pieces: Span[] = [];
  for (let at = 0; at < text.length; ) {
    macro.lastIndex = at;
    const found = macro.exec(text);
    if (!found) return [span];
    let end = macro.lastIndex;
    for (let depth = found[1] ? 1 : 0; depth > 0 && end < text.length; end++) {
      if (text[end] === "(") depth++;
      else if (text[end] === ")") depth--;
    }
    pieces.push({ start: span.start + at, end: span.start + end });
    at = end;
  }
  return pieces;
}

export const fragments: FragmentSyntax = {
  split: (code, span) => splitAtDirectives(code, span).flatMap((piece) => splitMacros(code, piece)),
  contexts: [
    ...directiveContexts,
    {
      when: /^(?:struct|union|enum|const|unsigned|signed)\b[^;{(=]*$|^[\w\s:]+[*&\s]*[*&]$/,
      around: "int _=sizeof(…);",
    },
    { when: /^(?:__attribute|__declspec|\[\[)/, around: "… int _;" },
    { when: /[\w)\]"'>]$/, around: "int _=_(…);" },
    { when: /\)[\w\s]*$/, before: "{", around: "…{}" },
    { around: "void _(){…\n;}" },
    { around: "…\n" },
    { when: /^[^{]*\}/, around: "void _()…\n" },
    { when: /^[^{]*\}|^else\b/, around: "void _(){if(_)…\n;}" },
    { when: /^else\b/, around: "void _(){if(_);…\n;}" },
    { when: /^[-+*/%&|^<>=!?,.]/, around: "int _=_(_ …\n);" },
    { when: /[-+*/%&|^<>=!:,]$/, around: "int _=_(… _);" },
    { when: /^[^;]*$/, around: "void _(…);" },
    { when: /^[^;]*$/, around: "int _[]={…};" },
    { around: "struct _{…\n};" },
  ],
};
