// Names in code that no grammar parses, as the body of a macro. Only the characters around each tell what it is.
import type { Span } from "../../text/blank.ts";
import type { Name, Sightings } from "./sightings.ts";

const keyword = /^(?:if|else|while|for|do|switch|case|return|sizeof|defined|void|int|char|match|in|let|fn|pub|mut|as)$/;
const opener = /[ \t]*\(|!\s*[([{]|::<[^()]{0,100}>\(/y;

/** Makes a name a call if a bracket follows it, and gives it the receiver that stands before it. */
export function readToken(name: Name, text: string): void {
  const before = text.slice(Math.max(0, name.start - 80), name.start);
  const link = /(?:(?<!\.)\.|::|->)$/.exec(before);
  if (link) name.receiver = /(?<![\w.:>)\]])\w+(?:(?:\.|::|->)\w+)*$/.exec(before.slice(0, link.index))?.[0] ?? "…";
  opener.lastIndex = name.end;
  if (!opener.test(text) || keyword.test(name.text) || /\b(?:fn|struct) +$|##\s*$/.test(before)) return;
  name.use = "call";
  name.isGuess = true;
}

const token = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\d\w*|([A-Za-z_]\w*)/g;

/** Adds the names in a stretch of C-like text. */
export function readTokens(seen: Sightings, span: Span): void {
  for (const { 1: word, index } of seen.textOf(span).matchAll(token)) {
    if (!word || keyword.test(word)) continue;
    const start = span.start + index;
    readToken(seen.addName({ start, end: start + word.length }, "value"), seen.text);
  }
}
