import { bracketing } from "./mend-head.ts";
import { readName } from "./names.ts";
import type { Place } from "./roles.ts";
import type { Tokens } from "./tokens.ts";
import type { Walk } from "./walk.ts";

const maxHeaderLength = 2000;
const maxTypeParts = 12;
/** Comments and directives in a header are the parser's to find, and so is what wraps a definition. */
const notPlain = /[/#"]|friend/;

/**
 * For an outline, notes and cuts a function or prototype that has a type, a bare name and no definition inside.
 * Gives the token after it, or 0 for anything else.
 */
export function afterPlainFunction(walk: Walk, first: number, place: Place): number {
  const { tokens, known } = walk;
  const name = known ? plainName(walk, first) : 0;
  if (!known || name === 0 || (walk.isCpp && tokens.spelling(name) === place.owner)) return 0;
  const next = afterQualifiers(walk, tokens.after(name + 1));
  const hasBody = tokens.kind(next) === "{" && tokens.closer(next) === next + 1;
  const type = hasBody || tokens.kind(next) === ";" ? segmentType(walk, place, hasBody) : undefined;
  const start = tokens.start(first);
  const headerEnd = tokens.start(next);
  if (!type || headerEnd - start > maxHeaderLength || notPlain.test(tokens.text.slice(start, headerEnd))) return 0;
  const last = tokens.closer(next);
  // A macro may be defined in a body that holds no code.
  if (hasBody) walk.lists[last] = next + 2;
  known.push({
    type,
    start,
    end: tokens.end(last),
    nameSpan: { start: tokens.start(name), end: tokens.end(name) },
    headerEnd,
  });
  walk.skip(start, tokens.end(last));
  walk.definitions++;
  return last + 1;
}

/** The name before the parameters, if only one type and macros lead up to it. Otherwise 0. */
function plainName({ tokens, isCpp }: Walk, first: number): number {
  let types = 0;
  let hasSize = false;
  let hasMacro = false;
  let hasPointer = false;
  for (let token = first, parts = 0; parts < maxTypeParts; token++, parts++) {
    const kind = tokens.kind(token);
    if (kind === "primitive") types++;
    else if (kind === "size") hasSize = true;
    else if (kind === "*" || (kind === "&" && isCpp)) hasPointer = true;
    else if (kind === "record" && tokens.kind(token + 1) === "word" && tokens.kind(token + 2) !== "(") {
      types++;
      token++;
    } else if (kind === "word" && tokens.isMacro(token)) {
      if (token === first && bracketing.test(tokens.spelling(token))) return 0;
      hasMacro = true;
      token = tokens.afterCall(token) - 1;
    } else if (kind === "word" && tokens.kind(token + 1) === "(") {
      return types <= 1 && (types === 1 || hasSize || hasMacro) && startsParameters(tokens, token + 1) ? token : 0;
    } else if (kind === "word" && !hasPointer) {
      types++;
      token = readName(tokens, token, isCpp).end - 1;
    } else if (kind !== "specifier") return 0;
  }
  return 0;
}

function startsParameters(tokens: Tokens, open: number): boolean {
  const kind = tokens.kind(open + 1);
  return kind !== "number" && kind !== "string" && kind !== "(" && kind !== "*";
}

function afterQualifiers({ tokens, isCpp }: Walk, first: number): number {
  let token = first;
  for (;;) {
    const kind = tokens.kind(token);
    if (isCpp && (kind === "specifier" || (kind === "word" && tokens.spelling(token) === "override"))) token++;
    else if (kind === "attribute" || kind === "noexcept" || tokens.isMacro(token)) token = tokens.afterCall(token);
    else return token;
  }
}

function segmentType({ isCpp }: Walk, { scope, owner }: Place, hasBody: boolean): string | undefined {
  if (scope === "record") return isCpp && owner ? (hasBody ? "method" : "function_prototype") : undefined;
  if (hasBody) return "function";
  // In C++, `Type name(x);` may be a variable.
  return isCpp ? undefined : "function_prototype";
}
