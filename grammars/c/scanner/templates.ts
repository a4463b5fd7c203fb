import { macroMark } from "./edits.ts";
import { walkExpression } from "./expressions.ts";
import { afterAngles } from "./names.ts";
import type { Walk } from "./walk.ts";

/** Mends the template headers before a declaration, if it has any. Gives the token after them. */
export function afterTemplateHeaders(walk: Walk, start: number): number {
  const { tokens } = walk;
  let token = tokens.kind(start + 1) === "template" && tokens.kind(start) === "specifier" ? start + 1 : start;
  while (tokens.isMacro(token) && tokens.is(tokens.afterCall(token), "template", "using")) {
    walk.blank(token, tokens.afterCall(token), macroMark);
    token = tokens.afterCall(token);
  }
  while (tokens.kind(token) === "template") {
    walk.definitions++;
    const end = (tokens.kind(token + 1) === "<" && afterAngles(tokens, token + 1)) || token + 1;
    for (let inner = token + 2; inner < end; inner = tokens.after(inner)) {
      if (tokens.isMacro(inner) && tokens.kind(inner + 1) === "(") walk.makeIdentifier(inner, tokens.afterCall(inner));
    }
    walkExpression(walk, token + 1, end);
    token = tokens.kind(end) === "requires" ? afterConstraint(walk, end) : end;
  }
  return token;
}

/** The token after a `requires` clause. */
export function afterConstraint({ tokens }: Walk, requires: number): number {
  let token = requires;
  do {
    // `&&` and `||` are two tokens each.
    token += tokens.is(token, "&", "|") ? 2 : 1;
    if (tokens.kind(token) === "requires") token = tokens.afterCall(token);
    do token = (tokens.kind(token + 1) === "<" && afterAngles(tokens, token + 1)) || tokens.after(token);
    while (tokens.kind(token) === "::" || tokens.kind(token - 1) === "::");
  } while (tokens.is(token, "&", "|", "infix"));
  return token;
}
