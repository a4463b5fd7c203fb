import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromRoot } from "../../scripts/build/root.ts";
import { installCorpus } from "../../scripts/corpus/install.ts";
import { unlimited } from "../../src/core/budget.ts";
import { findCaptures } from "../../src/core/search/query/captures.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { inSourceOrder } from "../../src/core/search/query/in-source-order.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { decode } from "../../src/core/text/decode.ts";
import { engine } from "../support/engine.ts";

export function parse(language, text, file = "") {
  return parseSource(engine.grammar(language), { text, file });
}

export function capturesIn(parsed, source, options = {}) {
  return answerIn(parsed, source, options).captures;
}

export function answerIn(parsed, source, options = {}) {
  const query = compileQuery(parsed.grammar, source);
  try {
    const defaults = { budget: unlimited, includeText: true, includeLine: false, maxCharacters: 1e9 };
    const { matches, warnings } = findCaptures(query, parsed, { ...defaults, ...options });
    return { captures: inSourceOrder(matches), warnings };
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

/** The captures and the warnings. */
export function answer(language, text, source, file = "") {
  const parsed = parse(language, text, file);
  try {
    return answerIn(parsed, source);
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

/** A language's sample files. */
export function samplesOf(id) {
  const folder = fromRoot("grammars", id, "test");
  return readdirSync(folder)
    .filter((name) => !name.endsWith(".outline"))
    .map((name) => ({ file: join(folder, name), text: decode(readFileSync(join(folder, name))).text }));
}

/** The folder of a grammar's own files: its package, or its part of a bundle of grammars. */
export function grammarFolder({ grammar }) {
  if (grammar.version) return installCorpus({ registry: "npm", name: grammar.package, version: grammar.version });
  const bundled = grammar.wasm.startsWith("out/") ? dirname(grammar.wasm) : "";
  return fromRoot("node_modules", grammar.package, bundled);
}

/** The highlights and tags queries that a grammar's makers ship. */
export function packageQueries(manifest) {
  // These borrow only the node names of their packages.
  if (manifest.embeds && manifest.id !== "html") return [];
  if (!manifest.grammar.package) return [];
  const cwd = grammarFolder(manifest);
  const found = (glob) => [...new Bun.Glob(glob).scanSync({ cwd, absolute: true })];
  return [...found("{highlights*,tags}.scm"), ...found("queries/{highlights*,tags}.scm")].sort();
}
