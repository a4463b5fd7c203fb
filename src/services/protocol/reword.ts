/** For phrases of hints that name the protocol's commands and fields, what a surface without those says. */
export type Rewordings = Readonly<Record<string, string>>;

export function reword(hint: string, rewordings: Rewordings): string {
  return Object.entries(rewordings).reduce((text, [phrase, other]) => text.replace(phrase, () => other), hint);
}
