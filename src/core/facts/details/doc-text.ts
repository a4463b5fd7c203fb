/** The marks around a block comment or a string, in any language. */
const enclosures: readonly (readonly [opener: RegExp, closer: RegExp])[] = [
  [/^\/\*[*!]*/, /(?<!\*)\*+\/$/],
  [/^<#/, /#>$/],
  [/^\(\*+/, /\*\)$/],
  [/^\{-\s*\|?/, /-\}$/],
  [/^(?:--|#)\[=*\[/, /(?:--)?\]=*\]$/],
  [/^~?[a-z]*"""/i, /"""$/],
  [/^~?[a-z]*'''/i, /'''$/],
  [/^~?[a-z]*["']/i, /["']$/],
];

const lineMark = /^[ \t]*(?:\/\/[/!]*|#+'?|--+(?: ?\|)?|![>!]?)/gm;

export function isEnclosed(comment: string): boolean {
  return enclosures.some(([opener]) => opener.test(comment));
}

/**
 * A block comment, a string or some line comments, without their marks.
 *
 * ```ts
 * withoutMarks("/// Adds.\n///   Twice."); // " Adds.\n   Twice."
 * ```
 */
export function withoutMarks(comment: string): string {
  const text = comment.trimEnd().replace(/\r\n?/g, "\n");
  const [opener, closer] = enclosures.find(([opener]) => opener.test(text)) ?? [];
  if (!opener || !closer) return text.replace(lineMark, "");
  const inside = text.replace(closer, "").replace(opener, "");
  // The first line starts at the mark, so its indentation says nothing about the others'.
  const [first = "", ...rest] = (text.startsWith("/*") ? inside.replace(/\n[ \t]*\*+(?=\s|$)/g, "\n") : inside).split(
    "\n",
  );
  return `${first.trimStart()}\n${dedent(rest.join("\n"))}`;
}

/** A text without the indentation that its lines share, and without spaces at their ends. */
export function dedent(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const shared = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(shared)).join("\n");
}
