import { lastAtMost } from "../../../text/last-at-most.ts";
import type { NodePattern, Pattern } from "./ast.ts";

export interface Printed {
  text: string;

  /** The pattern that an index of the text lies in. */
  patternAt(index: number): Pattern | undefined;
}

/** Writes patterns in one plain form, with no predicates or comments. `spell` gives each capture's name. */
export function printPatterns(roots: readonly Pattern[], spell = (capture: string): string => capture): Printed {
  let text = "";
  const starts: number[] = [];
  const patterns: Pattern[] = [];
  const print = (pattern: Pattern, separator: string): void => {
    text += pattern.anchored ? `${separator}. ` : separator;
    starts.push(text.length);
    patterns.push(pattern);
    if (pattern.field) text += `${pattern.field.text}: `;
    const [open, close] = bracketsOf(pattern);
    text += open;
    for (const [index, child] of pattern.children.entries()) {
      print(child, index > 0 || pattern.kind === "node" ? " " : "");
    }
    text += close + pattern.quantifier;
    for (const capture of pattern.captures) text += ` @${spell(capture.text)}`;
  };
  for (const [index, root] of roots.entries()) print(root, index > 0 ? "\n" : "");
  return { text, patternAt: (index) => patterns[lastAtMost(starts, index)] };
}

function bracketsOf(pattern: Pattern): [open: string, close: string] {
  if (pattern.kind !== "node") return pattern.kind === "group" ? ["(", ")"] : ["[", "]"];
  const type = typeOf(pattern);
  if (!pattern.named && !pattern.missing && !pattern.supertype) return [type, ""];
  const negated = pattern.negatedFields.map((field) => ` !${field.text}`).join("");
  return [`(${type}${negated}`, pattern.anchoredEnd ? " .)" : ")"];
}

function typeOf({ type, named, supertype, missing }: NodePattern): string {
  if (!type) return missing ? "MISSING" : "_";
  const name = named
    ? type.text
    : `"${type.text.replace(/["\\]/g, "\\$&").replace(/\n/g, "\\n").replace(/\0/g, "\\0")}"`;
  if (missing) return `MISSING ${name}`;
  return supertype ? `${supertype.text}/${name}` : name;
}
