import type { Part } from "./head.ts";
import type { Walk } from "./walk.ts";

/** Where a head stands. */
export interface Place {
  scope: "file" | "record" | "block" | "parameter";
  /** The name of the class around it. */
  owner?: string;
}

/** Which part of a head is the declared name, and which must be macros, since nothing else could stand there. */
export interface Roles {
  declarator: Part | undefined;
  type: Part | undefined;
  macros: Part[];
}

/** Words that often name an annotation, for choosing the type among several upper-case names. */
const annotation =
  /API|CALL|DECL|PORT|EXTERN|INLINE|ATTR|STATIC|CONST|UNUSED|ALIGN|PACKED|RESTRICT|ATOMIC|VOLATILE|QUALIFIER|NONNULL|NULLAB|PUBLIC|PRIVATE|DEPRECATED|FAR$|^_|^(?:IN|OUT)$/;
const contextual = /^(?:override|final|__restrict|__cdecl|__stdcall|__fastcall|__thiscall|__clrcall|__vectorcall)$/;

const callingConvention = /call$|cdecl$/;

export function assignRoles(walk: Walk, parts: readonly Part[], place: Place): Roles {
  const at = findDeclarator(walk, parts, place);
  const declarator = parts[at];
  const leading = declarator ? parts.slice(0, at) : parts;
  const isUntyped = declarator && takesNoType(walk, declarator, place);
  const type = isUntyped ? undefined : findType(walk, leading);
  const macros = parts.filter((part) => part.role === "name" && part !== type && part !== declarator);
  const strange = macros.filter((part) => !part.isMacro && !contextual.test(walk.tokens.spelling(part.first)));
  const explained = strange.every((part) => isExplained(walk, part, { declarator, type, macros }, place));
  // A missing semicolon also puts names side by side, and must stay an error.
  const typeAfter = parts.some(({ role }, index) => (role === "type" || role === "size") && index > at && at >= 0);
  if (!explained || typeAfter || parts[0]?.role === "pointer" || strange.length > 4)
    return { declarator, type, macros: [] };
  const afterPointer = leading.some(({ role }) => role === "pointer");
  const isRead = ({ first }: Part): boolean => {
    const word = walk.tokens.spelling(first);
    if (walk.tokens.kind(first - 1) === "&" && word === "__restrict") return false;
    return contextual.test(word) && !(callingConvention.test(word) && (walk.isCpp || afterPointer));
  };
  return { declarator, type, macros: macros.filter((part) => !isRead(part)) };
}

/** Whether a word that is not spelled as a macro stands where a slip would hardly put it. */
function isExplained(walk: Walk, part: Part, { declarator, type }: Roles, { scope }: Place): boolean {
  const { tokens } = walk;
  if ((part.open < 0 ? part.end : part.open) !== part.first + 1) return false;
  if (scope === "block" && tokens.startsLine(part.end)) return false;
  const word = tokens.spelling(part.first);
  if (annotation.test(word.toUpperCase()) && /_|[a-z][A-Z]|^far$|qualifier/.test(word)) return true;
  const isOutside = scope === "file" || scope === "record";
  if (isOutside && part.open >= 0 && tokens.kind(part.open + 1) === "number") return true;
  if (!type || part.first < type.first)
    return (isOutside || !tokens.startsLine(part.end)) && walk.isLikelyMacro(part.first);
  if (!isOutside || !declarator || declarator.open < 0) return false;
  return (part.end === declarator.first || part.first > declarator.first) && walk.isLikelyMacro(part.first);
}

function takesNoType({ tokens, isCpp }: Walk, part: Part, { owner }: Place): boolean {
  return part.isUntyped || (isCpp && part.open === part.first + 1 && tokens.spelling(part.first) === owner);
}

/** The index of the part that holds the declared name, or -1. */
function findDeclarator(walk: Walk, parts: readonly Part[], place: Place): number {
  const firstType = parts.findIndex(({ role }) => role === "type" || role === "size" || role === "name");
  const lastType = parts.findLastIndex(({ role }) => role === "type" || role === "size" || role === "pointer");
  let best = -1;
  let bestScore = 0;
  let hasPlainType = lastType >= 0;
  for (let index = lastType + 1; index < parts.length; index++) {
    const part = parts[index] as Part;
    if (part.role === "group") return index;
    if (part.role !== "name") continue;
    if (takesNoType(walk, part, place)) return index;
    if (part.isMacro && part.open >= 0 && walk.tokens.kind(part.first - 1) === "}" && index > 0) continue;
    const score =
      index === firstType && part.open < 0 ? 0 : scoreAsDeclarator(walk, part, hasPlainType, index === firstType);
    // Of equals, the first call and the last lone word are the likeliest.
    if (score > bestScore || (score > 0 && score === bestScore && (part.open < 0 || !hasPlainType))) {
      best = index;
      bestScore = score;
    }
    hasPlainType ||= !part.isMacro && part.open < 0;
  }
  const isUnnamed = place.scope === "parameter" && best === firstType && parts[best]?.isMacro;
  return isUnnamed ? -1 : best;
}

/**
 * How likely a name is to be the declared one. From the least: an annotation, a word spelled as a macro, such a
 * word with arguments, a plain word, a word with parameters, an array.
 */
function scoreAsDeclarator({ tokens }: Walk, part: Part, followsType: boolean, isFirst: boolean): number {
  if (part.open < 0) {
    if (contextual.test(tokens.spelling(part.first))) return 1;
    if (tokens.kind(part.end) === "[" && tokens.kind(part.end + 1) !== "[") return 9;
    if (part.isMacro) return tokens.spelling(part.first).startsWith("__") ? 2 : 3;
    if (followsType || /^[a-z]/.test(tokens.spelling(part.first))) return 6;
    return tokens.is(part.end, ",", ";", "=", ")") ? 4 : 2;
  }
  const inside = tokens.kind(part.open + 1);
  const takesValues = inside === "number" || inside === "string" || inside === "(";
  if (isFirst) return 1;
  if (!part.isMacro) return takesValues ? 7 : 8;
  if (takesValues) return 1;
  return hasTypedParameter(tokens, part) ? 7 : 4;
}

function hasTypedParameter(tokens: Walk["tokens"], { open }: Part): boolean {
  if (tokens.kind(open + 1) === "word") return tokens.is(open + 2, "word", "*");
  return tokens.is(open + 1, "primitive", "size", "specifier", "record", ")", "...");
}

/** The name that is the type, unless a keyword is. */
function findType({ tokens }: Walk, leading: readonly Part[]): Part | undefined {
  const keyword = leading.find(({ role }) => role === "type");
  if (keyword) return keyword;
  const pointer = leading.findIndex(({ role }) => role === "pointer");
  const names = (pointer < 0 ? leading : leading.slice(0, pointer)).filter(({ role }) => role === "name");
  const size = leading.find(({ role }) => role === "size");
  // As in `unsigned __int64`.
  if (size) return names.find(({ first, open }) => first === size.end && open < 0) ?? size;
  if (names.length < 2) return names[0];
  const plain = names.filter(({ isMacro, open }) => !isMacro && open < 0);
  return (
    plain.find(({ first, end }) => end > first + 1 || tokens.spelling(first).endsWith("_t")) ??
    plain.at(-1) ??
    names.findLast(({ first, open }) => open < 0 && !annotation.test(tokens.spelling(first))) ??
    names.find(({ open }) => open >= 0 && !tokens.is(open + 1, "number", "string", "(")) ??
    names.at(-1)
  );
}
