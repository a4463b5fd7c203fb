import type { Expression } from "./expression.ts";

/** Texts of which at least one must occur. */
export interface Literals {
  texts: string[];
  ignoreCase: boolean;
}

/** Of several requirements, the one least likely to be met by chance: its shortest text is the longest. */
export function rarest<Choice extends Literals>(choices: readonly Choice[]): Choice | undefined {
  const shortest = ({ texts }: Literals): number =>
    texts.reduce((least, text) => Math.min(least, text.length), Infinity);
  return choices.toSorted((a, b) => shortest(b) - shortest(a))[0];
}

/** Literals that every match of an expression contains, if it has any. */
export function literalsOf(expression: Expression): Literals | undefined {
  switch (expression.kind) {
    case "char":
      return expression.literal && { texts: [expression.literal.text], ignoreCase: expression.literal.ignoreCase };
    case "look":
      return undefined;
    case "repeat":
      return expression.min > 0 ? literalsOf(expression.part) : undefined;
    case "sequence":
      return rarest(runsOf(expression.parts));
    case "choice": {
      const branches = expression.parts.map(literalsOf);
      if (!branches.every((branch) => branch !== undefined)) return undefined;
      return { texts: branches.flatMap(({ texts }) => texts), ignoreCase: branches.some((one) => one.ignoreCase) };
    }
  }
}

/** The literals of each part, with adjacent characters joined. */
function runsOf(parts: readonly Expression[]): Literals[] {
  const runs: Literals[] = [];
  let run: Literals | undefined;
  for (const part of parts) {
    const literals = literalsOf(part);
    if (run && literals && part.kind === "char") {
      run.texts = [`${run.texts[0]}${literals.texts[0]}`];
      run.ignoreCase ||= literals.ignoreCase;
    } else {
      if (literals) runs.push(literals);
      run = part.kind === "char" ? literals : undefined;
    }
  }
  return runs;
}
