import { unlimited } from "../../src/core/budget.ts";
import { parseSource } from "../../src/core/parse.ts";
import { capturesOf } from "../../src/core/query/captures.ts";
import { compileQuery } from "../../src/core/query/compile-query.ts";
import { engine } from "../support/engine.ts";

export function parse(language, text, file = "") {
  return parseSource(engine.grammar(language), { text, file });
}

export function capturesIn(parsed, source, options = {}) {
  const query = compileQuery(parsed.grammar, source);
  try {
    const defaults = { budget: unlimited, includeText: true, includeLine: false, maxCharacters: 1e9 };
    return capturesOf(query, parsed, { ...defaults, ...options });
  } finally {
    query.delete();
  }
}

export function captures(language, text, source, options = {}) {
  const parsed = parse(language, text);
  try {
    return capturesIn(parsed, source, options);
  } finally {
    parsed.tree.delete();
  }
}

export function texts(language, text, source) {
  return captures(language, text, source).map((capture) => capture.text);
}

/** What `action` throws, as data. */
export function failure(action) {
  try {
    action();
  } catch (error) {
    return error.toData();
  }
  throw new Error("Nothing was thrown");
}
