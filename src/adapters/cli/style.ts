const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36 };

export type Paint = (style: keyof typeof codes, text: string | number) => string;

/** Colours for a stream: on a terminal or with `FORCE_COLOR`, and never with `NO_COLOR`. */
export function paintFor(stream: { isTTY?: boolean }): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb";
  if (NO_COLOR || !wanted) return (_style, text) => printable(String(text));
  return (style, text) => `\x1b[${codes[style]}m${printable(String(text))}\x1b[0m`;
}

/** Text from a file, with control characters made visible, so that it cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\t\P{Cc}]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
