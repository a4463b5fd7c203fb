import { expect, test } from "bun:test";
import { LoraxError } from "../../src/core/errors.ts";
import { captures, failure, texts } from "./support.ts";

/** A budget that runs out at its nth check. */
function budgetOf(checks) {
  let left = checks;
  return () => (--left < 0 ? new LoraxError("Timeout", "Out of time") : undefined);
}

const numbers = (count) => JSON.stringify(Array.from({ length: count }, (_, index) => index));
const nested = (depth) => `${"[".repeat(depth)}1${"]".repeat(depth)}`;
const patience = 120_000;

test(
  "wherever the budget runs out, there is an error and no partial result",
  () => {
    const run = (budget) => captures("json", numbers(600), '((number) @n (#match? @n "1|2"))', { budget });
    let checks = 0;
    const whole = run(() => void checks++);
    for (let allowed = 0; allowed < checks; allowed += 7)
      expect(failure(() => run(budgetOf(allowed))).code).toBe("Timeout");
    expect(run(budgetOf(checks))).toEqual(whole);
  },
  patience,
);

test("a slow regex on one long text is stopped", () => {
  const source = '((string) @s (#not-match? @s "(a?){1000}b"))';
  expect(failure(() => captures("json", `"${"a".repeat(1e6)}"`, source, { budget: budgetOf(20) })).code).toBe(
    "Timeout",
  );
});

test("a result past its limit is refused", () => {
  const run = (includeText) => captures("json", nested(1000), "(array) @a", { maxCharacters: 500_000, includeText });
  expect(failure(() => run(true)).code).toBe("ResultTooLarge");
  expect(run(false)).toHaveLength(1000);
});

test(
  "a query that matches in every combination is refused, and the next is right",
  () => {
    const source = "(array (_) @a (_) @b (_) @c (_) @d)";
    const { code } = failure(() =>
      captures("json", numbers(3000), source, { budget: budgetOf(10), maxCharacters: 1e7 }),
    );
    expect(["ResultTooLarge", "Timeout"]).toContain(code);
    expect(texts("json", numbers(4), source)).toEqual(["0", "1", "2", "3"]);
  },
  patience,
);

test(
  "deep trees are queried up to the cursor's limit, and refused past it",
  () => {
    expect(texts("json", nested(59_000), "(number) @n")).toEqual(["1"]);
    expect(failure(() => texts("json", nested(100_000), "(number) @n"))).toMatchObject({
      code: "FileTooLarge",
      message: expect.stringContaining("60000 levels"),
    });
    expect(texts("json", numbers(100_000), '((number) @n (#eq? @n "99999"))')).toEqual(["99999"]);
  },
  patience,
);
