import { expect, test } from "bun:test";
import { unlimited } from "../../src/core/budget.ts";
import { LoraxError } from "../../src/core/errors.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { findMatches } from "../../src/core/search/query/find-matches.ts";
import { mayMatch, requiredLiterals } from "../../src/core/search/query/required-literals.ts";
import { validateQuery } from "../../src/core/search/query/validate-query.ts";
import { seeded } from "../support/random.ts";
import { parse, samplesOf } from "./support.ts";

test.each([
  ['((a) @x (#eq? @x "free"))', ["free(p)"], ["Free(p)", ""]],
  ['((a) @x (#ieq? @x "Get-Item"))', ["GET-ITEM"], ["Get_Item"]],
  ["((a) @x (#any-of? @x one two))", ["one", "two"], ["three"]],
  ['((a) @x (#contains? @x "a.b"))', ["a.b"], ["axb"]],
  ['((a) @x (#match? @x "(?i)^(str|mem)n?cpy$"))', ["STRCPY"], ["copy"]],
  ['((a) @x (b) @y (#eq? @x "one") (#eq? @y "two"))', ["two one"], ["one", "two"]],
  ['((a) @x (#eq? @x "one")) ((b) @y (#eq? @y "two"))', ["one", "two"], ["three"]],
  ['([(a) @x (b (c)+ @x)] (#eq? @x "one"))', ["one"], ["two"]],
  ['([(a) @x (b) @y] (#eq? @x "one"))', ["two"], []],
  ['(a (b)? @x (#eq? @x "one")) @y', ["two"], []],
  ['(a ((b) @x)* (#eq? @x "one")) @y', ["two"], []],
  ['((a) @x (#not-eq? @x "one"))', ["two"], []],
  ['((a) @x (#eq? @x ""))', ["two"], []],
  ['((a) @x (#match? @x "one|"))', ["two"], []],
  ['((a) @x (#eq? @x "one")) (b) @y', ["two"], []],
  ['((a) @x (#eq? @x "one")', ["two"], []],
  ['((identifier) @x (#eq? @x "min"))', ["min", "admin min(", "1min"], ["admin", "min_a", "min2", "_min"]],
  ['((identifier) @x (#any-of? @x "a" "ab"))', ["ab", "b a"], ["abc"]],
  ['((identifier) @x (#contains? @x "min"))', ["admin"], []],
  ['([(identifier) (string_fragment)] @x (#eq? @x "min"))', ["\\nmin"], []],
])("mayMatch: %s", (source, possible, impossible) => {
  expect(
    [...possible, ...impossible].filter((text) => mayMatch(requiredLiterals(source))(text, { wholeWords: true })),
  ).toEqual(possible);
});

const scriptCalls = ["f()", "f ()", "f\n()", "f`a`", "f?.()", "f /* a */ ()", "f // a\n()", "g(...f())", "f\u00a0()"];
const scriptMentions = ["a.f()", "a?.f()", "g(f)", "f ? a : b", "f.a()", "f / 2", "f"];

test.each([
  ["python", "call", ["f()", "f ()", "f \\\n()", "(f # a\n())", "f(a for a in b)"], ["a.f()", "g(f)", "f.a()", "f"]],
  ["javascript", "call_expression", scriptCalls, scriptMentions],
  ["typescript", "call_expression", [...scriptCalls, "f<T>()", "@f() class A {}"], [...scriptMentions, "f!()"]],
  ["tsx", "call_expression", [...scriptCalls, "<a>b.{f()}</a>"], scriptMentions],
])("%s: a file is parsed for the calls of a function only if it may call it", (id, call, calls, mentions) => {
  const source = `((${call} function: (identifier) @x) (#eq? @x "f"))`;
  const { grammar } = parse(id, "");
  const query = compileQuery(grammar, source);
  const matches = (text) => findMatches(query, parse(id, text), { budget: unlimited, narrow: false }).length > 0;
  const mayHold = (text, asked = source) => mayMatch(requiredLiterals(asked))(text, grammar.manifest);
  const all = [...calls, ...mentions];
  expect(all.filter(matches)).toEqual(calls);
  expect(all.filter((text) => mayHold(text))).toEqual(calls);
  expect(mayHold("f", `([(${call} function: (identifier) @x) (identifier) @x] (#eq? @x "f"))`)).toBe(true);

  const random = seeded(3);
  const pieces = ["f", "f", "(", "(", ")", ")", " ", "\n", ".", "$", "a", ",", "?", "1", "="];
  for (let round = 0; round < 1500; round++) {
    const text = Array.from({ length: 7 }, () => random.pick(pieces)).join("");
    if (matches(text)) expect([text, mayHold(text)]).toEqual([text, true]);
  }
  query.delete();
});

/** A pattern that is likely to match, grown upwards from a leaf, with a predicate on that leaf's text. */
function randomRule(random, parsed) {
  const sometimes = (text) => (random.below(5) === 0 ? text : "");
  const quantifier = () => sometimes(random.pick(["?", "*", "+"]));
  const typeOf = (node) => (random.below(6) === 0 || node.isError ? "_" : node.type);
  let node = parsed.tree.rootNode.namedDescendantForIndex(random.below(parsed.text.length));
  while (node.namedChildCount > 0) node = node.namedChild(random.below(node.namedChildCount));
  const word = parsed.text
    .slice(node.startIndex, node.endIndex)
    .slice(0, 40)
    .replace(/[\r\n].*/s, "");
  let pattern = `(${typeOf(node)})${quantifier()} @x`;
  for (let levels = random.below(4); levels > 0 && node.parent; levels--, node = node.parent) {
    const sibling = (other, name) => (other ? `(${typeOf(other)})${quantifier()} ${sometimes(name)}` : "");
    const before = sometimes(`${sibling(node.previousNamedSibling, "@before")} ${sometimes(".")}`);
    const siblings = `${before} ${pattern} ${sometimes(sibling(node.nextNamedSibling, "@after"))}`;
    if (random.below(8) === 0) pattern = `(${siblings})`;
    else pattern = `(${typeOf(node.parent)} ${siblings})${sometimes(quantifier())} ${sometimes(`@up${levels}`)}`;
    if (random.below(8) === 0) pattern = `[${pattern} (${typeOf(node)}) ${random.pick(["@x", "@other"])}]`;
  }
  const quoted = (text) => JSON.stringify(text);
  const call = random.pick([
    `eq? @x ${quoted(word)}`,
    `eq? @x ${quoted(word)}`,
    `ieq? @x ${quoted(word.toUpperCase())}`,
    `any-of? @x ${quoted(word)} "x"`,
    `contains? @x ${quoted(word.slice(1, 3))}`,
    `match? @x ${quoted(`(?i)${word.replace(/\W/g, ".")}$|^self`)}`,
    `${random.pick(["not-eq", "any-eq"])}? @x ${quoted(word)}`,
  ]);
  return `(${pattern} (#${call}))`;
}

function render(matches) {
  const place = ({ name, node }) => `${name}:${node.startIndex}-${node.endIndex}`;
  return matches
    .filter(({ captures }) => captures.length > 0)
    .map(({ pattern, captures }) => `${pattern} ${captures.map(place)}`);
}

/** The matches of a full run. A few random patterns match in exponentially many ways, and give nothing. */
function unlessRunaway(query, parsed) {
  const deadline = performance.now() + 3000;
  const budget = () => (performance.now() > deadline ? new LoraxError("Timeout", "Runaway") : undefined);
  try {
    return render(findMatches(query, parsed, { budget, narrow: false }));
  } catch (error) {
    if (error.code === "Timeout" || error.code === "ResultTooLarge") return undefined;
    throw error;
  }
}

const rounds = Number(process.env.ROUNDS ?? 120);

test.each(["python", "c", "javascript", "json"])(
  "%s: looking only around literals gives the matches of a full run",
  (id) => {
    const random = seeded(5);
    const spread = (text) => text.replace(/\n/g, () => `${random.below(3) === 0 ? " ".repeat(250) : ""}\n`);
    const [{ text, file }] = samplesOf(id);
    const damaged = text.replace(/[)}]/g, (bracket) => (random.below(8) === 0 ? "" : bracket));
    const files = [spread(text + text), spread(damaged), text.slice(0, 200)].map((one) => parse(id, one, file));
    const { grammar } = files[0];
    let narrowed = 0;
    for (let round = 0; round < rounds; round++) {
      const source = Array.from({ length: 1 + Number(random.below(4) === 0) }, () => randomRule(random, files[0])).join(
        "\n",
      );
      if (validateQuery(grammar, source).diagnostics.length > 0) continue;
      const query = compileQuery(grammar, source);
      for (const parsed of files) {
        const full = unlessRunaway(query, parsed);
        if (!full) continue;
        const near = render(findMatches(query, parsed, { budget: unlimited }));
        expect({ source, matches: near }).toEqual({ source, matches: full });
        if (!mayMatch(requiredLiterals(source))(parsed.text, parsed.grammar.manifest))
          expect({ source, full }).toEqual({ source, full: [] });
        if (query.plan && full.length > 0) narrowed++;
      }
      query.delete();
    }
    expect(narrowed).toBeGreaterThan(rounds / 4);
  },
  600_000,
);
