import { walkArguments } from "./arguments.ts";
import type { Part } from "./head.ts";
import { bracketing, mendParameters } from "./mend-head.ts";
import type { Place } from "./roles.ts";
import type { Kind, Tokens } from "./tokens.ts";
import type { Walk } from "./walk.ts";

/** What no macro can be a part of. */
const ownItems = new Set<Kind>(["}", "end", "access", "namespace"]);
const itemStarts = new Set<Kind>(
  "word specifier primitive size record typedef template using attribute typeof operator :: ~ [".split(" ") as Kind[],
);

const blankLine = /\n[ \t\r]*\n/;
const maxMacroLines = 16;

/** Mends a macro that stands for whole declarations, with no semicolon. Gives the token after it, or 0. */
export function afterLoneMacro(walk: Walk, first: number, place: Place): number {
  const { tokens } = walk;
  if (tokens.kind(first) === "specifier") return afterSpecifiedMacro(walk, first);
  if (tokens.kind(first) !== "word") return 0;
  const end = tokens.afterCall(first);
  const isCall = end > first + 1;
  if (tokens.kind(end) === ";" && !isCall && place.scope === "record" && tokens.isMacro(first)) {
    walk.blank(first, end + 1);
    return end + 1;
  }
  if (!standsAlone(tokens, first, end)) return 0;
  const isMacro = isCall
    ? tokens.spelling(first) !== place.owner && walk.isLikelyMacro(first)
    : tokens.isMacro(first) || (place.scope === "file" && walk.isLikelyMacro(first));
  if (!isMacro) return 0;
  if (isCall && place.scope === "file" && walk.insertBefore(end, ";")) {
    walkArguments(walk, first + 1, true);
    walk.skip(tokens.start(first), tokens.start(end));
  } else walk.blank(first, end);
  return end;
}

/** As in `static DEFINE_GETTER(name)`, where the macro holds the rest of a definition. */
function afterSpecifiedMacro(walk: Walk, specifier: number): number {
  const { tokens } = walk;
  if (tokens.kind(specifier + 2) !== "(" || !tokens.isMacro(specifier + 1)) return 0;
  const end = tokens.after(specifier + 2);
  const isApart = itemStarts.has(tokens.kind(end)) && blankLine.test(tokens.gapBefore(end));
  if (!isApart && !ownItems.has(tokens.kind(end)) && tokens.spelling(end) !== tokens.spelling(specifier)) return 0;
  walk.blank(specifier, end);
  return end;
}

function standsAlone(tokens: Tokens, first: number, end: number): boolean {
  const next = tokens.kind(end);
  if (ownItems.has(next) || (next === "{" && end === first + 1 && tokens.isMacro(first))) return true;
  if (!itemStarts.has(next) || !tokens.startsLine(end)) return false;
  if (blankLine.test(tokens.gapBefore(end))) return true;
  if (tokens.kind(end + 1) === "string" || tokens.kind(end + 1) === "namespace" || tokens.kind(end + 1) === ":")
    return next !== "record";
  if (precedesLoneMacro(tokens, end)) return true;
  if (end === first + 1) return bracketing.test(tokens.spelling(first));
  if (tokens.kind(first - 1) === ")") return next !== "word" || tokens.isMacro(end) || tokens.kind(end + 1) !== "(";
  // An attribute takes literals, and a type is followed by the name of a function.
  if (next !== "word") return !tokens.is(first + 2, "number", "string", "(", ")");
  if (tokens.kind(end + 1) !== "(")
    return !tokens.is(first + 2, "number", "string", "(", ")") && !tokens.is(end + 1, ";", "=", "[", ",");
  return (
    tokens.spelling(end) === tokens.spelling(first) || (tokens.isMacro(end) && tokens.kind(first + 2) !== "primitive")
  );
}

function precedesLoneMacro(tokens: Tokens, next: number): boolean {
  for (let macro = next, count = 0; count < maxMacroLines && tokens.isMacro(macro); count++) {
    macro = tokens.afterCall(macro);
    if (ownItems.has(tokens.kind(macro)) || blankLine.test(tokens.gapBefore(macro))) return true;
  }
  return false;
}

/** Mends a macro that stands for a function's header or a member, whose arguments are parsed as parameters. */
export function mendMacroHeader(walk: Walk, { first, open, end }: Part, hasBody: boolean): void {
  const { tokens } = walk;
  if (!walk.isLikelyMacro(first)) {
    mendParameters(walk, open);
    return;
  }
  let isReadable = hasBody || walk.isCpp || end === open + 3;
  for (let token = open + 1; token < end - 1; token++) {
    isReadable &&= tokens.kind(token) === ((token - open) % 2 === 1 ? "word" : ",") && tokens.kind(end - 2) === "word";
  }
  if (isReadable) return;
  if (hasBody) walk.blank(open + 1, end - 1);
  else walk.blank(first, tokens.kind(end) === ";" ? end + 1 : end);
}
