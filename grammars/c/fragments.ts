import { directiveContexts, splitAtDirectives } from "../../src/core/language/hook-kit/directive-pieces.ts";
import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";
import type { Span } from "../../src/core/text/blank.ts";

const macro = /\s*(?:\/\/.*\s*|\/\*[\s\S]{0,400}?\*\/\s*)*(?:_\w+|[A-Z][A-Z\d_]+|[A-Z][A-Z\d]*_\w+)\b(?:[ \t]*(\())?/y;

/** The end of the `)` that closes a bracket which is open at `from`. */
function afterCloser(text: string, from: number): number {
  let end = from;
  for (let depth = 1; depth > 0 && end < text.length; end++) {
    if (text[end] === "(") depth++;
    else if (text[end] === ")") depth--;
  }
  return end;
}

const construction = /^[\w:<>,*&\s]{0,200}[\w>*&]\s+\w+\((?=[^;{}]*?\w\()/;

/** In `EXPECT_THROW(Box box(f(a)), Error)`, the grammar would read `box` as a function and `f` as a type. */
function splitConstruction(code: string, span: Span): Span[] {
  const text = code.slice(span.start, span.end);
  const head = /[(,]\s*$/.test(code.slice(Math.max(0, span.start - 80), span.start)) && construction.exec(text)?.[0];
  if (!head) return [span];
  const [open, close] = [span.start + head.length, span.start + afterCloser(text, head.length)];
  return [
    { start: span.start, end: open - 1 },
    { start: open, end: close - Number(code[close - 1] === ")") },
    { start: Math.min(span.end, close + Number(code[close] === ",")), end: span.end },
  ];
}

/** Macros side by side would read as a declaration, so each is a piece of its own. */
function splitMacros(code: string, span: Span): Span[] {
  const text = code.slice(span.start, span.end).trimEnd();
  const pieces: Span[] = [];
  for (let at = 0; at < text.length; ) {
    macro.lastIndex = at;
    const found = macro.exec(text);
    if (!found) return [span];
    const end = found[1] ? afterCloser(text, macro.lastIndex) : macro.lastIndex;
    pieces.push({ start: span.start + at, end: span.start + end });
    at = end;
  }
  return pieces;
}

export const fragments: FragmentSyntax = {
  split: (code, span) =>
    splitAtDirectives(code, span)
      .flatMap((piece) => splitMacros(code, piece))
      .flatMap((piece) => splitConstruction(code, piece)),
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
