import { expect, test } from "bun:test";
import { diagnosticsOf } from "../../src/core/syntax/diagnostics.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { engine } from "../support/engine.ts";

function withTree(language, file, text, use) {
  const parsed = parseSource(engine.grammar(language), { text, file });
  try {
    return use(parsed);
  } finally {
    parsed.tree.delete();
  }
}

/** The source text of each node of a type, as a query would capture it. */
export function textsOf(language, file, text, type) {
  return withTree(language, file, text, ({ tree }) =>
    tree.rootNode.descendantsOfType(type).map((node) => text.slice(node.startIndex, node.endIndex)),
  );
}

/** Tests that `check` passes the valid snippets and flags the invalid ones. `wrap` makes a file of one. */
export function testValidity(language, file, wrap, { valid, invalid }) {
  const messagesOf = (snippet) => withTree(language, file, wrap(snippet), diagnosticsOf).map(({ message }) => message);
  test.each(valid)("valid: %j", (snippet) => expect(messagesOf(snippet)).toEqual([]));
  test.each(invalid)("invalid: %j", (snippet) => expect(messagesOf(snippet)).not.toEqual([]));
}
