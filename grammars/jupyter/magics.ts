// What kernels add to their languages. It is masked at the same length, so that the rest of a cell parses.

import type { Piece } from "../../src/core/embedded/piece.ts";
import { outermost } from "../../src/core/language/hook-kit/markup.ts";
import type { Span } from "../../src/core/text/blank.ts";

/** By what kernels, editors and magics call them, in lower case. */
const languages: readonly [RegExp, string][] = [
  [/^(?:i?python|pypy|pyspark)/, "python"],
  [/^(?:\.net-)?(?:powershell|pwsh)$/, "powershell"],
  [/^(?:\.net-)?(?:csharp|c#)$/, "csharp"],
  [/^(?:i?r|sparkr)$/, "r"],
  [/^julia/, "julia"],
  [/^(?:bash|sh|shellscript)$/, "bash"],
  [/^(?:javascript|js)$/, "javascript"],
  [/^(?:typescript|deno)$/, "typescript"],
  [/^scala$/, "scala"],
  [/^sql(?:$|-)/, "sql"],
];

export function languageNamed(name: string): string | undefined {
  return languages.find(([names]) => names.test(name.toLowerCase()))?.[1];
}

/** Cell magics after which the kernel's own code follows, and those after which no code does. */
const runsCode = /^(?:time|timeit|capture|prun|debug|memit|px|opts|output|local|ipytest|who|whos)$/;
const holdsNoCode = /^(?:html|markdown|md|latex|svg|mermaid|raw|value|writefile|file|configure)$/;

const spaces = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** How to read a cell that is meant to be in a language. Nothing if it holds no code. */
export function readCell(text: string, meant: string): Omit<Piece, keyof Span> | undefined {
  const [line = "", sign, magic = ""] = /^\s*(%%|#!)([\w#.-]+).*/.exec(text) ?? [];
  // .NET has other commands of that shape, such as `#!import`.
  const switches =
    sign === "%%"
      ? !runsCode.test(magic)
      : /^(?:f#|fsharp|http|kql(?:-.*)?)$/.test(magic) || holdsNoCode.test(magic) || languageNamed(magic);
  const name = switches ? magic : meant;
  if (holdsNoCode.test(name.toLowerCase())) return undefined;
  const language = languageNamed(name);
  const code = spaces(line) + text.slice(line.length);
  // IPython takes off the indentation that a cell's first line has.
  const isIndented = language === "python" && /^(?:\s*\n)?[ \t]+[^\s#%!]/.test(code.slice(0, 1000));
  return {
    language,
    program: isIndented ? text : undefined,
    masked:
      language === "python" ? maskPython(code) : language === "csharp" ? maskCSharp(code) : maskPrompts(code, language),
    // A magic for another language may have the kernel's variables filled in.
    mayBeTemplate: isIndented || language === "sql" || (sign === "%%" && language !== languageNamed(meant)),
  };
}

/** `?name` asks R and Julia for help. Julia's `]` starts a command for its packages, and `;` one for the shell. */
function maskPrompts(code: string, language: string | undefined): string {
  return language === "julia" ? code.replace(/^\s*[?\];].*/, spaces) : code;
}

/** The commands of .NET's kernels. */
function maskCSharp(code: string): string {
  return code.replace(/^[ \t]*#(?:!|[ri][ \t]|load\b).*/gm, spaces);
}

const csharpText =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^[ \t]*#.*|("{3,})[\s\S]*?\1|@\$?"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'/gm;

/** Where the expression starts with which a C# cell may end, to show its value. */
export function startOfResult(code: string): number | undefined {
  const plain = code.replace(csharpText, (text) => (/^\s*[/#]/.test(text) ? spaces(text) : "_".repeat(text.length)));
  const top = outermost(plain).trimEnd();
  const last = [...top.matchAll(/;|\}(?=[ \t\r]*\n\s*(?!else\b|catch\b|finally\b)[\w($@])/g)].at(-1);
  const tail = top.slice(last ? last.index + 1 : 0).trimStart();
  const isStatement = tail.endsWith("}") && !/^new\b|\b(?:switch|with)\s*\{_*\}$/.test(tail);
  return tail === "" || isStatement ? undefined : top.length - tail.length;
}

/** A string, a comment, a bracket, a continued line or a line's end. */
const pythonToken = /("""|''')(?:\\[\s\S]|(?!\1)[^\\])*\1|(["'])(?:\\[\s\S]|(?!\2)[^\\\n])*\2|#.*|\\\r?\n|[()[\]{}\n]/g;

const rest = String.raw`(?:\\\r?\n|.)*`;
const timer = String.raw`%(?:time|timeit|prun|memit)\b(?:[ \t]+-(?:[nrpls][ \t]*\w+|\w+))*[ \t]+(?=\S)`;
const targets = String.raw`[\w.,()[\]*][\w.,()[\]* \t]*=[ \t]*`;
const command = String.raw`(?:pip|conda|cd|ls|cat|rm|mkdir|cp|mv|run|load_ext|matplotlib|pylab)[ \t]+(?![=(,.[]|[-+*/%&|^<>!]=?\s|(?:in|is|if|and|or|not)\b)\S`;

/** What IPython takes for its own at a statement's start: each a regex, and what stands for the group `own`. */
const escapes: readonly [RegExp, (own: string, isIndented: boolean) => string][] = [
  // What is timed is code. It must not seem to be indented more than its line is.
  [
    new RegExp(`(?<own>${timer})`, "y"),
    (own, isIndented) => (isIndented ? "0;".padEnd(own.length) : "\n".padStart(own.length)),
  ],
  [new RegExp(`${targets}(?<own>${timer})`, "y"), spaces],
  [new RegExp(`(?:${targets})?(?<own>[%!]${rest})`, "y"), (own) => "0".repeat(own.length)],
  [
    new RegExp(String.raw`(?<own>\?.*|[\w.*]+\?\??(?=[ \t]*(?:#|\r?$))|${command}.*)`, "ym"),
    (own) => "0".repeat(own.length),
  ],
];

function maskPython(code: string): string {
  let masked = "";
  let depth = 0;
  const startStatement = (lineStart: number): number => {
    const start = lineStart + (/^[ \t]*/.exec(code.slice(lineStart, lineStart + 200))?.[0].length ?? 0);
    for (const [syntax, standIn] of escapes) {
      syntax.lastIndex = start;
      const own = syntax.exec(code)?.groups?.own;
      if (own === undefined) continue;
      masked += code.slice(masked.length, syntax.lastIndex - own.length) + standIn(own, start > lineStart);
      return syntax.lastIndex;
    }
    return start;
  };
  pythonToken.lastIndex = startStatement(0);
  for (let token = pythonToken.exec(code); token; token = pythonToken.exec(code)) {
    if ("([{".includes(token[0])) depth++;
    else if (")]}".includes(token[0])) depth = Math.max(0, depth - 1);
    else if (token[0] === "\n" && depth === 0) pythonToken.lastIndex = startStatement(pythonToken.lastIndex);
  }
  return masked + code.slice(masked.length);
}
