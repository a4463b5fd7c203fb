import { excerpt } from "./page.ts";

/** The lines of a diff. In a file or a pipe they keep every character, so that the patch applies. */
export const diffStyles = { added: "green", removed: "red", kept: "plain" } as const;

export type Style =
  keyof typeof diffStyles | "plain" | "bold" | "dim" | "red" | "green" | "yellow" | "magenta" | "cyan";

/** Makes a piece of text safe to show, and styles it where the surface can. */
export type Paint = (style: Style, text: string | number) => string;

/** Joiners are left alone, since some scripts and emoji need them. */
const invisible = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Text with its control characters made visible, so that it can neither steer a terminal nor reorder a line. */
export function printable(text: string): string {
  return text.replace(invisible, (char) => {
    const code = char.codePointAt(0) ?? 0;
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

export const unpainted: Paint = (_style, text) => printable(String(text));

/** `path:line:column:`, which terminals and editors can follow. */
export function place(
  { file, line, column, cell }: { file: string; line: number; column: number; cell?: number },
  paint: Paint,
): string {
  return `${paint("magenta", file)}:${paint("green", line)}:${column}:${inCell(cell, paint)}`;
}

/** ` cell 3:` in a notebook, or nothing. */
export function inCell(cell: number | undefined, paint: Paint): string {
  return cell === undefined ? "" : ` ${paint("dim", `cell ${cell}:`)}`;
}

/** ` in Shape.area`, or nothing. */
export function inside(name: string | undefined, paint: Paint): string {
  return name === undefined ? "" : ` ${paint("dim", `in ${name}`)}`;
}

/** `os.path.join`, with the last name in bold. */
export function calledName({ name, receiver }: { name: string; receiver?: string | undefined }, paint: Paint): string {
  return `${receiver === undefined ? "" : paint("dim", `${excerpt(receiver, 60)}.`)}${paint("bold", name)}`;
}
