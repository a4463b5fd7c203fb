import type { Condition, SpecPath } from "./spec.ts";
import { RuleError } from "./test.ts";

/**
 * The condition that a `kind` in the form of a CSS selector stands for.
 *
 * ```ts
 * readSelector("call > identifier", path); // { all: [{ kind: "identifier" }], inside: { all: [{ kind: "call" }] } }
 * ```
 */
export function readSelector(selector: string, path: SpecPath): Condition {
  let rest = selector.trim();
  const take = (shape: RegExp): string | undefined => {
    const found = shape.exec(rest);
    rest = rest.slice(found?.[0].length ?? 0);
    return found ? (found[1] ?? found[0]) : undefined;
  };
  const refusal = (): RuleError =>
    new RuleError(path, `The selector "${selector}" ${rest ? `is not supported from "${rest}" on` : "ends too early"}`);

  const list = (): Condition => {
    const any = [chain()];
    while (take(/^\s*,\s*/)) any.push(chain());
    return { any };
  };
  const chain = (): Condition => {
    let left = compound();
    for (let link = take(/^\s*([>+~ ])\s*(?=[\w:])/); link; link = take(/^\s*([>+~ ])\s*(?=[\w:])/)) {
      const stopBy = link === ">" || link === "+" ? "neighbor" : "end";
      left = { ...compound(), [link === ">" || link === " " ? "inside" : "follows"]: { ...left, stopBy } };
    }
    return left;
  };
  const compound = (): Condition => {
    const kind = take(/^\w+/);
    const all: Condition[] = kind ? [{ kind }] : [];
    const opening = /^:(has|not|is|nth-child|nth-last-child)\(\s*/;
    for (let name = take(opening); name; name = take(opening)) {
      all.push(pseudoClass(name));
      if (!take(/^\s*\)/)) throw refusal();
    }
    if (all.length === 0) throw refusal();
    return { all };
  };
  const pseudoClass = (name: string): Condition => {
    if (name === "is") return list();
    if (name === "not") return { not: list() };
    if (name === "has") return { has: { stopBy: take(/^>\s*/) ? "neighbor" : "end", ...list() } };
    const position = take(/^[\dnN+\s-]+/) ?? "";
    return { nthChild: { position, ofRule: take(/^of\s+/) ? list() : undefined, reverse: name === "nth-last-child" } };
  };

  const condition = list();
  if (rest) throw refusal();
  return condition;
}
