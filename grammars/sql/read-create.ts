import type { Span } from "../../src/core/text/blank.ts";

/** A CREATE statement, as far as it can be read without knowing its dialect. */
export interface Create {
  type: string;
  name: string;
  owner: string | undefined;
  end: number;
  header: Span | undefined;
}

const types: Record<string, string> = {
  table: "table",
  view: "view",
  index: "index",
  function: "function",
  procedure: "function",
  proc: "function",
  trigger: "trigger",
  type: "type",
  domain: "type",
  sequence: "sequence",
  schema: "namespace",
};

const word = String.raw`(?:"[^"\n]+"|\x60[^\x60\n]+\x60|\[[^\]\n]+\]|[\p{L}_#][\p{L}\p{N}_$#]*)`;
const reference = String.raw`(?:(${word})\.){0,3}(${word})`;
const opening = new RegExp(
  String.raw`create\s+(?:(?:\w+|\w+ ?= ?\S{1,100})\s+){0,6}?(${Object.keys(types).join("|")})\s+` +
    String.raw`(?:concurrently\s+)?(?:if\s+not\s+exists\s+)?(?!on\s)${reference}(?:\s+on\s+(?:only\s+)?${reference})?`,
  "iuy",
);
const nextRoutine = /create\s+(?:\w+\s+){0,2}(?:function|procedure|proc|trigger)\s/iy;
const token =
  /--.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|'[^']*'?|"[^"\n]*"|\$\w*\$|^(?:go|\/|delimiter .*)[ \t]*$|end\s+(?:if|loop|while|repeat|case)\b|begin\s+tran\w*|\w+|\S/gim;

export function readCreate(text: string, start: number): Create | undefined {
  opening.lastIndex = start;
  const [head, kind = "", schema, name = "", , table] = opening.exec(text) ?? [];
  const type = types[kind.toLowerCase()];
  if (!head || !type) return undefined;
  const headEnd = start + head.length;
  const end = statementEnd(text, headEnd, type === "function" || type === "trigger");
  const parameters = /^\s*\((?:[^()]|\([^()]*\))*\)/.exec(text.slice(headEnd, Math.min(end, headEnd + 2000)));
  const header = type === "function" ? { start, end: headEnd + (parameters?.[0].length ?? 0) } : undefined;
  return { type, name, owner: type === "index" ? table : schema, end, header };
}

/** A routine's body holds semicolons, so it ends with its quotes or its outermost END. */
function statementEnd(text: string, from: number, routine: boolean): number {
  let end = from;
  let depth = 0;
  let awaitsBody = false;
  token.lastIndex = from;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const word = match[0].toLowerCase().replace(/\s+/, " ");
    if (word.startsWith("--") || word.startsWith("/*")) continue;
    const startsLine = text[match.index - 1] === "\n";
    if (startsLine && /^(?:go|\/|delimiter .*) ?$/.test(word)) break;
    nextRoutine.lastIndex = match.index;
    if (word === "create" && (!routine || (startsLine && depth === 0) || nextRoutine.test(text))) break;
    if (!routine && startsLine && /^(?:alter|drop|insert|grant)$/.test(word)) break;
    if (/^\$\w*\$$/.test(word) && depth === 0 && !/end$/i.test(text.slice(Math.max(end - 3, 0), end))) {
      const closing = text.indexOf(match[0], token.lastIndex);
      if (closing >= 0) token.lastIndex = closing + word.length;
      awaitsBody = false;
    } else if (word === "begin" || word === "case") {
      depth++;
      awaitsBody &&= word === "case";
    } else if (word === "end" || word === "end case") depth = Math.max(depth - 1, 0);
    else if (routine && depth === 0 && (word === "as" || word === "is")) awaitsBody = true;
    else if (word.startsWith("'") && /\bas$/i.test(text.slice(Math.max(end - 3, 0), end))) awaitsBody = false;
    end = token.lastIndex;
    if (word === ";" && depth === 0 && !awaitsBody) break;
  }
  return end;
}
