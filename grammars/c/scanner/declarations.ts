import { walkArguments } from "./arguments.ts";
import { walkExpression } from "./expressions.ts";
import { type Part, readHead, startsOldStyleParameters } from "./head.ts";
import { afterLoneMacro, mendMacroHeader } from "./lone-macros.ts";
import { mendHead, mendParameters } from "./mend-head.ts";
import { readName } from "./names.ts";
import { afterPlainFunction } from "./plain-function.ts";
import type { Place } from "./roles.ts";
import { walkBlock } from "./statements.ts";
import { afterConstraint, afterTemplateHeaders } from "./templates.ts";
import type { Walk } from "./walk.ts";

/** Walks the declarations in a brace, or with -1 those of the whole file. */
export function walkItems(walk: Walk, open: number, place: Place): void {
  const { tokens } = walk;
  const close = open < 0 ? tokens.length : tokens.closer(open);
  if (!walk.enter()) return;
  if (open >= 0) walk.declarationLists.push(tokens.start(open));
  for (let token = open + 1; token <= close; ) {
    walk.lists[token] = open + 2;
    walk.skip(tokens.end(token - 1), tokens.start(token));
    token = token === close ? close + 1 : Math.max(walkItem(walk, token, close, place), token + 1);
  }
  walk.leave();
}

function walkItem(walk: Walk, first: number, limit: number, place: Place): number {
  const { tokens } = walk;
  const kind = tokens.kind(first);
  if (kind === ";" && place.scope === "record" && !walk.isCpp) walk.blank(first, first + 1);
  if (kind === ";") return first + 1;
  if (kind === "namespace" || (tokens.kind(first + 1) === "namespace" && kind === "specifier"))
    return walkNamespace(walk, first, limit);
  if (kind === "specifier" && tokens.kind(first + 1) === "string" && tokens.kind(first + 2) === "{") {
    walkItems(walk, first + 2, place);
    return tokens.after(first + 2);
  }
  if (kind === "{") return walkBody(walk, first);
  const afterLabel = place.scope === "record" && walk.isCpp ? afterAccessLabel(walk, first) : 0;
  return (
    afterLabel ||
    afterLoneMacro(walk, first, place) ||
    afterPlainFunction(walk, first, place) ||
    walkDeclaration(walk, first, limit, place)
  );
}

function walkNamespace(walk: Walk, first: number, limit: number): number {
  const { tokens } = walk;
  const name = tokens.kind(first) === "namespace" ? first + 1 : first + 2;
  let token = name;
  for (; token < limit && !tokens.is(token, "{", ";", "="); token = tokens.after(token)) {
    const isExtra = tokens.kind(token) === "attribute" || (tokens.isMacro(token) && tokens.is(token - 1, "word", ")"));
    if (isExtra) walk.blank(token, tokens.afterCall(token));
    else if (tokens.isMacro(token) && tokens.kind(token + 1) === "(") walk.blank(token + 1, tokens.afterCall(token));
  }
  walk.definitions++;
  if (tokens.kind(token) !== "{") return afterSemicolon(walk, token, limit);
  walkItems(walk, token, { scope: "file" });
  return tokens.after(token);
}

/** Reads `public:`, where macros may stand beside the keyword or in its place. */
function afterAccessLabel(walk: Walk, first: number): number {
  const { tokens } = walk;
  const isKeyword = tokens.kind(first) === "access";
  const colon = isKeyword && tokens.kind(first + 1) === "word" ? first + 2 : first + 1;
  if (
    (!isKeyword && tokens.kind(first) !== "word") ||
    tokens.kind(colon) !== ":" ||
    tokens.kind(colon + 1) === "number"
  )
    return 0;
  if (isKeyword) walk.blank(first + 1, colon);
  else walk.blank(first, colon + 1);
  return colon + 1;
}

/** Walks one declaration or definition. Gives the token after it. */
export function walkDeclaration(walk: Walk, start: number, limit: number, place: Place): number {
  const { tokens } = walk;
  const first = afterTemplateHeaders(walk, start);
  if (tokens.kind(first) === "using") {
    walk.definitions++;
    const { end } = readName(tokens, first + 1, true);
    if (tokens.kind(first + 1) === "word" && tokens.isMacro(end)) walk.blank(end, tokens.afterCall(end));
    return afterSemicolon(walk, first, limit);
  }
  const parts = readHead(walk, first);
  const { declarator, type } = mendHead(walk, parts, place);
  const end = parts.at(-1)?.end ?? first;
  if (mayDefine(walk, parts, declarator, place)) walk.definitions++;
  // C++'s grammar wants a name for every bit-field.
  if (!declarator && walk.isCpp && tokens.kind(end) === ":" && tokens.kind(end + 2) === ";") walk.blank(end, end + 2);
  if (!declarator || declarator.open < 0) return afterSemicolon(walk, end, limit);

  const isOldStyle = declarator.end === end && startsOldStyleParameters(walk, declarator);
  const body = isOldStyle ? afterOldStyleParameters(walk, end, limit) : afterFunctionTail(walk, end, limit);
  const hasBody = tokens.kind(body) === "{";
  if (!type && !declarator.isUntyped && tokens.spelling(declarator.first) !== place.owner) {
    // With an implicit int, the grammar reads no declarations of parameters.
    if (isOldStyle) walk.blank(end, body);
    else if (hasBody || place.scope === "record") mendMacroHeader(walk, declarator, hasBody);
    else walkArguments(walk, declarator.open, walk.isLikelyMacro(declarator.first));
  } else if (hasBody || !walk.isCpp || place.scope === "record" || hasParameterTypes(walk, declarator)) {
    mendParameters(walk, declarator.open);
    const inside = tokens.text.slice(tokens.start(declarator.open), tokens.start(tokens.closer(declarator.open)));
    // A signature leaves out comments, which only the parser finds.
    if (!isOldStyle && !inside.includes("/") && (hasBody || place.scope === "record" || !walk.isCpp))
      walk.skipInside(declarator.open);
  } else {
    walkArguments(walk, declarator.open, false);
  }
  if (!hasBody) return afterSemicolon(walk, body, limit);
  walk.definitions++;
  let after = walkBody(walk, body);
  while (walk.isCpp && tokens.kind(after) === "condition" && tokens.spelling(after) === "catch")
    after = walkBody(walk, tokens.afterCall(after));
  return after;
}

/** Whether a declaration with no body can be a segment. */
function mayDefine(
  { tokens, isCpp }: Walk,
  parts: readonly Part[],
  declarator: Part | undefined,
  { scope }: Place,
): boolean {
  if (
    scope === "record" &&
    isCpp &&
    (!declarator || declarator.open >= 0 || parts.some(({ role }) => role === "specifier"))
  )
    return true;
  return parts.some(({ first }) => tokens.kind(first) === "typedef");
}

function hasParameterTypes({ tokens }: Walk, { open }: Part): boolean {
  const close = tokens.closer(open);
  for (let token = open + 1; token < close && tokens.kind(token) !== "="; token = tokens.after(token)) {
    const kind = tokens.kind(token);
    if (kind === "primitive" || kind === "specifier" || kind === "size" || kind === "record") return true;
    if ((kind === "word" || kind === ">") && tokens.is(token + 1, "word", "*", "&")) return true;
  }
  return false;
}

function afterOldStyleParameters(walk: Walk, first: number, limit: number): number {
  let token = first;
  while (token < limit && walk.tokens.kind(token) !== "{") {
    token = Math.max(walkDeclaration(walk, token, limit, { scope: "block" }), token + 1);
  }
  return token;
}

/** Passes a trailing return type, constraints and member initialisers. Gives the body's brace, if there is one. */
function afterFunctionTail(walk: Walk, first: number, limit: number): number {
  const { tokens } = walk;
  let token = first;
  while (tokens.kind(token) === "(") token = tokens.after(token);
  if (!walk.isCpp) return token;
  if (tokens.kind(token) === "->") {
    const parts = readHead(walk, token + 1);
    const macros = parts.filter(
      (part, index) => part.isMacro && parts.slice(0, index).some(({ role }) => role !== "specifier"),
    );
    for (const macro of macros) walk.blank(macro.first, macro.end);
    token = parts.at(-1)?.end ?? token + 1;
  }
  if (tokens.kind(token) === "requires") token = afterConstraint(walk, token);
  if (tokens.kind(token) === "do") token++;
  if (tokens.kind(token) !== ":") return token;
  const colon = token;
  for (; token < limit && tokens.kind(token) !== ";"; token = tokens.after(token)) {
    if (tokens.kind(token) === "{" && !tokens.is(token - 1, "word", ">")) break;
  }
  walkExpression(walk, colon, token);
  return token;
}

function walkBody(walk: Walk, open: number): number {
  const before = walk.definitions;
  walkBlock(walk, open);
  // C++'s grammar takes `{};` for an initialiser.
  walk.skipInside(open, before, walk.isCpp ? ";" : " ");
  const end = walk.tokens.after(open);
  if (walk.isCpp && end === open + 2 && walk.tokens.kind(end) === ";") walk.blank(end, end + 1);
  return end;
}

/** Walks initialisers and further declarators, up to the semicolon. */
function afterSemicolon(walk: Walk, first: number, limit: number): number {
  const { tokens } = walk;
  const before = walk.definitions;
  let end = first;
  for (let hasValue = false; end < limit && tokens.kind(end) !== ";"; end = tokens.after(end)) {
    hasValue ||= tokens.kind(end) === "=";
    // As in `} Point, FAR *PointRef;`.
    if (!hasValue && tokens.kind(end - 1) === "," && tokens.kind(end + 1) === "*" && tokens.isMacro(end))
      walk.blank(end, end + 1);
    // A function whose header was not understood must not take the next declaration along.
    if (!hasValue && tokens.kind(end) === "{" && !tokens.is(tokens.after(end), ";", ",")) {
      walk.definitions++;
      return walkBody(walk, end);
    }
  }
  walkExpression(walk, first, end);
  if (tokens.kind(first) === "=" && tokens.kind(first + 1) === "{") walk.skipInside(first + 1, before);
  return Math.min(end + 1, limit);
}
