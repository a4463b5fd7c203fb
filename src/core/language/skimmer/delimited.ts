import type { Delimited } from "./syntax.ts";

/** Thrown to give up on a text. One object, since making an error costs more than skimming a small file. */
export const unsure = new Error("The skimmer is unsure");

const partners: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}", "<": ">" };
const fixedInsides = new WeakMap<Delimited, RegExp>();

/** Reads code from just after an opening bracket, and gives the index after its partner. */
export type ReadHole = (start: number) => number;

/** The index after a string or comment whose inside starts at `from`. `delimiter` is what its opening captured. */
export function endOfDelimited(
  text: string,
  from: number,
  form: Delimited,
  delimiter: string,
  readHole: ReadHole,
): number {
  const inside = insideOf(form, delimiter);
  for (let at = from, depth = 1; ; ) {
    inside.lastIndex = at;
    const found = inside.exec(text);
    if (!found) throw unsure;
    at = inside.lastIndex;
    const [, close, open, hole] = found;
    if (close !== undefined && --depth === 0) return at;
    if (open !== undefined) depth++;
    if (hole !== undefined) at = readHole(at);
  }
}

function insideOf(form: Delimited, delimiter: string): RegExp {
  const fixed = fixedInsides.get(form);
  if (fixed) return fixed;
  const never = "[]";
  const literally = (mark: string): string => mark.replace(/\W/g, "\\$&");
  const fill = (source: string): string => source.replaceAll("$1", () => literally(partners[delimiter] ?? delimiter));
  const open = partners[delimiter] ? literally(delimiter) : form.nests ? form.open : never;
  const { close, escape: escaped = never, hole = never } = form;
  const inside = new RegExp(`${fill(escaped)}|(${fill(close)})|(${open})|(${fill(hole)})`, "g");
  if (!close.includes("$1")) fixedInsides.set(form, inside);
  return inside;
}
