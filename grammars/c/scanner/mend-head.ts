import { macroMark } from "./edits.ts";
import { walkExpression } from "./expressions.ts";
import { type Part, readHead } from "./head.ts";
import { assignRoles, type Place, type Roles } from "./roles.ts";
import type { Walk } from "./walk.ts";

/** Macros that open or close a region, and so belong to no one definition. */
export const bracketing = /(?:^|_)(?:BEGIN|END|START|PUSH|POP)(?:_|$)/;

/** Blanks the macros of a head, and mends the parameters of what it declares. */
export function mendHead(walk: Walk, parts: readonly Part[], place: Place): Roles {
  const roles = assignRoles(walk, parts, place);
  const { declarator, type, macros } = roles;
  const isTypedef = parts.some(({ first }) => walk.tokens.kind(first) === "typedef");
  let isLeading = place.scope === "file" || place.scope === "record";
  let hasPointer = false;
  for (const part of parts) {
    const isMisplaced =
      part.role === "attribute" &&
      (hasPointer || isTypedef || isDeclspecCall(walk, part) || isAfterVariable(part, declarator, place));
    if (macros.includes(part) || isMisplaced) {
      walk.blank(part.first, part.end, isLeading && belongsToNext(walk, part) ? macroMark : "");
      continue;
    }
    isLeading = false;
    hasPointer = part !== declarator && (hasPointer || part.role === "pointer");
    if (part.role === "pointer" && part.end > part.first + 1) walk.blank(part.first, part.end - 1);
    if (part.role === "name" && walk.tokens.is(part.first + 1, "<", "::"))
      walkExpression(walk, part.first, part.open < 0 ? part.end : part.open);
    if (part.role === "array") walkExpression(walk, part.first + 1, part.end - 1);
  }
  if (type && type.open >= 0 && isMacroType(walk, type, place)) mendMacroType(walk, type);
  if (declarator?.role === "group") mendGroup(walk, declarator.first);
  return roles;
}

/** The grammars read only a lone word in `__declspec(...)`. */
function isDeclspecCall({ tokens }: Walk, { first, end }: Part): boolean {
  return end > first + 4 && tokens.spelling(first) === "__declspec";
}

function isAfterVariable(attribute: Part, declarator: Part | undefined, { scope }: Place): boolean {
  if (!declarator || attribute.first < declarator.first) return false;
  return declarator.open < 0 && (scope === "file" || scope === "block");
}

/** Whether a macro at the start of a head is part of the definition. */
function belongsToNext({ tokens }: Walk, part: Part): boolean {
  if (!tokens.startsLine(part.end)) return true;
  return !bracketing.test(tokens.spelling(part.first)) && !/[/#]/.test(tokens.gapBefore(part.end));
}

/** In a function, a call at the end of a line is likelier to lack its semicolon. */
function isMacroType(walk: Walk, { first, end, isMacro }: Part, { scope }: Place): boolean {
  return isMacro || (walk.isLikelyMacro(first) && (scope !== "block" || !walk.tokens.startsLine(end)));
}

/** C's grammar reads `LIST(Item) name`, with one argument that is a type. C++'s reads no such thing. */
function mendMacroType(walk: Walk, { first, open, end }: Part): void {
  let isReadable = !walk.isCpp && end > open + 2;
  for (let token = open + 1; token < end - 1 && isReadable; token++) {
    const kind = walk.tokens.kind(token);
    const isSecondWord = kind === "word" && walk.tokens.is(token - 1, "word", "primitive", "*");
    isReadable = !isSecondWord && walk.tokens.is(token, "word", "primitive", "size", "specifier", "record", "*");
  }
  if (!isReadable) walk.makeIdentifier(first, end);
}

/** As in `(CALLBACK *name)` and `(Class::*name)`. */
function mendGroup(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  let star = open + 1;
  while (star < close && tokens.kind(star) !== "*" && tokens.kind(star) !== "(") star++;
  if (tokens.kind(star) === "*" && !/^__\w*(?:call|cdecl)$/.test(tokens.spelling(open + 1))) walk.blank(open + 1, star);
  for (let token = tokens.kind(star) === "*" ? star : open + 1; token < close; token = tokens.after(token)) {
    if (tokens.isMacro(token) && tokens.is(token + 1, "word", "*")) walk.blank(token, token + 1);
    if (tokens.kind(token) === "^") walk.blank(token, token + 1, "*");
    if (tokens.kind(token) === "(" && tokens.kind(token - 1) === "word") mendParameters(walk, token);
  }
}

/** Mends each parameter in a list. */
export function mendParameters(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  if (!walk.enter()) return;
  for (let token = open + 1; token < close; token++) {
    token = afterPlainParameter(walk, token) || mendParameter(walk, token);
    const rest = token;
    while (token < close && tokens.kind(token) !== ",") token = tokens.after(token);
    if (token > rest) walkExpression(walk, rest, token);
  }
  walk.leave();
}

/** The fast path: the end of a parameter such as `const struct item *name`, or 0 for any other. */
function afterPlainParameter({ tokens }: Walk, first: number): number {
  let token = first;
  while (tokens.kind(token) === "specifier" || tokens.kind(token) === "record") token++;
  token++;
  while (tokens.kind(token) === "*" || tokens.kind(token) === "&") token++;
  if (tokens.kind(token) === "word") token++;
  return tokens.kind(token) === "," || tokens.kind(token) === ")" ? token : 0;
}

function mendParameter(walk: Walk, first: number): number {
  const parts = readHead(walk, first);
  const { declarator } = mendHead(walk, parts, { scope: "parameter" });
  if (declarator?.isMacro && declarator.open >= 0) walk.makeIdentifier(declarator.first, declarator.end);
  else if (declarator && declarator.open >= 0) mendParameters(walk, declarator.open);
  return parts.at(-1)?.end ?? first;
}
