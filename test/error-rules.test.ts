// What the grammars accept and the languages do not. Each language's own parser, or its specification, agrees.
import { expect, test } from "bun:test";
import { diagnosticsOf, grammarErrorsOf } from "../src/core/syntax/diagnostics.ts";
import { parseSource } from "../src/core/syntax/parse.ts";
import { engine } from "./support/engine.ts";
import cases from "./support/error-rules.json";

function errorsIn(language, text, find = diagnosticsOf) {
  const parsed = parseSource(engine.grammar(language), { text, file: "" });
  const errors = find(parsed).map(({ line, column, message }) => `${line}:${column} ${message}`);
  parsed.tree.delete();
  return errors;
}

test.each(Object.keys(cases))("%s: broken code is flagged, with the place and the cause", (language) => {
  for (const [text, error] of Object.entries(cases[language].broken)) {
    expect([text, errorsIn(language, text, grammarErrorsOf)]).toEqual([text, []]);
    for (const end of ["\n", "\r\n", "\r"])
      expect([text, errorsIn(language, text.replaceAll("\n", end))]).toEqual([text, [error]]);
  }
});

test.each(Object.keys(cases))("%s: valid code of the same look is not", (language) => {
  for (const text of cases[language].valid) expect([text, errorsIn(language, text)]).toEqual([text, []]);
});

test("an error is found at any depth", () => {
  expect(errorsIn("python", `${"f(".repeat(3000)}a=1, b${")".repeat(3000)}\n`)).toEqual([
    "1:6006 A positional argument follows a keyword argument",
  ]);
});
