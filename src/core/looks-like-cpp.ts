/** What only C++ has at the start of a line. */
const cppLineStarts = [
  /template[ \t]*</,
  /(?:inline[ \t]+)?namespace(?:[ \t]+[\w:]+)?\s{0,80}\{/,
  /using[ \t]+(?:namespace[ \t]|\w+[ \t]*=|\w+::)/,
  /(?:enum[ \t]+)?class(?:[ \t]+\w+){1,4}\s{0,80}[:{;]/,
  /struct[ \t]+\w+[ \t]*:[ \t]*\w/,
  /(?:public|private|protected)[ \t]*:/,
  /#[ \t]*include[ \t]*<[a-z_]+>/,
  /virtual[ \t]+[~\w]/,
  // An indented constructor.
  /[ \t]\w{0,80}[a-z]\w{0,80}\(\)\s{0,80}[{:]/,
];

/** What only C++ has, anywhere. */
const cppPhrases = [
  /= nullptr[;,)]/,
  /\bstd::\w/,
  /\w::\w{1,80}(?:[ \t]*[(<&*]| \w)/,
  /\b(?:static|const|reinterpret)_cast</,
  /\bconst \w{1,80}(?:& | &)\w{1,80}[,)]/,
  /\bconstexpr[ \t]+\w+[ \t]+\w+\(/,
];

const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");
const cppOnly = new RegExp(`^[ \\t]*(?:${anyOf(cppLineStarts)})|${anyOf(cppPhrases)}`, "m");

/** Whether a `.h` header is C++. */
export function looksLikeCpp(text: string): boolean {
  // Most C headers fail the first test, and so are spared the removal of their comments.
  return cppOnly.test(text) && cppOnly.test(text.replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"[^"\r\n]*"?/g, " "));
}
