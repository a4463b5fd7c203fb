import { predicateNames } from "../../../../core/search/query/predicates.ts";

const meanings: Readonly<Record<string, [operands: string, meaning: string]>> = {
  "eq?": ['@capture "text"', "The text equals a string, or another capture's text."],
  "ieq?": ['@capture "text"', "The text equals a string, or another capture's text, in any letter case."],
  "match?": ['@capture "regex"', "A regular expression finds a match in the text."],
  "lua-match?": ['@capture "pattern"', "A Lua pattern finds a match in the text."],
  "any-of?": ['@capture "text"...', "The text equals one of the strings."],
  "contains?": ['@capture "text"...', "The text contains one of the strings."],
  "has-parent?": ["@capture type...", "The node's parent has one of the types."],
  "has-ancestor?": ["@capture type...", "A node around it has one of the types."],
  "is?": ["property", "States a property for an editor to check. It rejects no match here."],
  "is-not?": ["property", "States a property for an editor to check. It rejects no match here."],
  "set!": ['key "value"', "Sets a property for an editor to read. It rejects no match."],
};

/** Without their `#`. */
export const callNames: readonly string[] = [...predicateNames, "set!"];

/** How a predicate or a directive is written, and what it does. */
export function predicateHelp(name: string): { usage: string; meaning: string } | undefined {
  if (!callNames.includes(name)) return undefined;
  const [, any, not, base = name] = /^(any-(?!of))?(not-)?(.*)$/.exec(name) ?? [];
  const [operands, meaning] = meanings[base] ?? ["@capture ...", ""];
  const notes = [meaning, not && "This form is the opposite.", any && "One node of a repeated capture is enough."];
  return { usage: `(#${name} ${operands})`, meaning: notes.filter(Boolean).join(" ") };
}
