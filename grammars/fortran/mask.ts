const notCode = /'[^'\n]*'|"[^"\n]*"|!.*|^[ \t]{0,80}#.*/gm;

/** Free-form text with its comments and directives as spaces, and each string as quotes. No offset moves. */
export function mask(text: string): string {
  return text.replace(notCode, (part) => (/^['"]/.test(part) ? "'" : " ").repeat(part.length));
}
