import type { Cut } from "../../src/core/facts/shorten.ts";
import { literal } from "./mask.ts";

// An interpolated string is read only if its holes are simple. For any other, the last alternative matches.
const hole = String.raw`\{(?:[^"'{}\n/$@]|/(?![/*])|"(?:[^"\\\n]|\\.){0,200}"|'(?:[^'\\]|\\.)'){0,400}\}`;
const interpolated = String.raw`\$"(?!"")(?:[^"\\{\n]|\\.|\{\{|${hole}){0,4000}"|(?:\$@|@\$)"(?:[^"{]|""|\{\{|${hole}){0,4000}"(?!")`;
const keyword = String.raw`\b(?:class|struct|interface|record|enum|namespace|extension|extern)\b`;
const token = new RegExp(
  String.raw`[(){};]|//.*(?:\s+//.*){0,500}|/\*[\s\S]*?(?:\*/|$)|#.*|${keyword}|${interpolated}|(?<unread>\$@?"(?!"")|@\$")|${literal.source}`,
  "g",
);
const bodyStart = /\s*(?:[{/#]|=>|where\b)/y;
const notFunctionName =
  /(?:(?<!@)\b(?:if|while|for|foreach|switch|using|lock|fixed|catch|delegate|new|return)|\bnew\s[\w.<>,?[\] ]*|=>|[(,=;{:?])\s*$/;

interface Bracket {
  start: number;
  mayHoldDefinition: boolean;
  /** Whether the header of a type or namespace has begun in it, so that the next braces are its body. */
  inTypeHeader: boolean;
}

/** Whether parentheses may be the parameters of a local function. */
function mayBeParameters(text: string, start: number, end: number): boolean {
  bodyStart.lastIndex = end;
  if (!bodyStart.test(text)) return false;
  const before = text.slice(Math.max(0, start - 120), start);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return line.includes("/") || !notFunctionName.test(line);
}

function followsMember(text: string, index: number): boolean {
  let at = index - 1;
  while (text.charCodeAt(at) <= 32) at--;
  return ";{}".includes(text.charAt(at));
}

/** Cuts what is between braces that are no type's body and hold no local function, and comments between members. */
export function skim(text: string): Cut[] | undefined {
  const cuts: Cut[] = [];
  const outers: Bracket[] = [];
  let inner: Bracket = { start: -1, mayHoldDefinition: true, inTypeHeader: false };
  token.lastIndex = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { index } = match;
    const char = text.charAt(index);
    if (char === "(" || char === "{") {
      const mayHoldDefinition: boolean = char === "{" && inner.inTypeHeader;
      if (char === "{") inner.inTypeHeader = false;
      outers.push(inner);
      inner = { start: index, mayHoldDefinition, inTypeHeader: false };
    } else if (char === ")" || char === "}") {
      const { start, mayHoldDefinition }: Bracket = inner;
      const outer = outers.pop();
      if (!outer || text[start] !== (char === ")" ? "(" : "{")) return undefined;
      inner = outer;
      inner.mayHoldDefinition ||= mayHoldDefinition || (char === ")" && mayBeParameters(text, start, index + 1));
      if (char === ")" || mayHoldDefinition || text[inner.start] === "(") continue;
      while ((cuts.at(-1)?.start ?? -1) > start) cuts.pop();
      cuts.push({ start: start + 1, end: index });
    } else if (char === ";") {
      inner.inTypeHeader = false;
    } else if (char === "/") {
      const isBetweenMembers = text[index + 1] === "/" && text[inner.start] !== "(" && followsMember(text, index);
      if (isBetweenMembers) cuts.push({ start: index, end: token.lastIndex });
    } else if (char === "#") {
      inner.mayHoldDefinition ||= /^#\s*(?:if|el|endif)/.test(match[0]);
    } else if (char >= "a") {
      inner.mayHoldDefinition = true;
      inner.inTypeHeader ||= match[0] !== "extern";
    } else if (match.groups?.unread) {
      return undefined;
    }
  }
  return outers.length === 0 ? cuts : undefined;
}
