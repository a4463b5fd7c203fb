import type { Span } from "../../text/blank.ts";
import type { Metavariable, PatternSyntax } from "./model.ts";

/** A metavariable where it is written. */
export interface Hole extends Span, Metavariable {}

const asWord = /(?<![\w$])(?:\$\$\$[A-Z\d_]*|\$\$?[A-Z_][A-Z\d_]*)(?![\w$])/g;
const anywhere = /\$\$\$[A-Z\d_]*|\$\$?[A-Z_][A-Z\d_]*/g;

/** `$ENV:PATH` is one variable, and `$Path` does not begin with the metavariable `$P`. */
const amongVariables = /(?:\$\$\$[A-Z\d_]*|\$\$?[A-Z_][A-Z\d_]*(?!:[A-Za-z_]))(?!\w)/g;

/** The metavariables of a pattern, or of a template, in which they may be glued to other text. */
export function holesIn(text: string, syntax: PatternSyntax, kind: "pattern" | "template"): Hole[] {
  const shape = syntax.dollarVariables ? amongVariables : kind === "pattern" ? asWord : anywhere;
  return [...text.matchAll(shape)]
    .filter(([written]) => !syntax.ownVariables.includes(written))
    .map(({ 0: written, index }) => {
      const name = written.replaceAll("$", "");
      return {
        start: index,
        end: index + written.length,
        name: name === "" || name.startsWith("_") ? undefined : name,
        takes: (["named", "any", "many"] as const)[written.length - name.length - 1] ?? "named",
      };
    });
}
