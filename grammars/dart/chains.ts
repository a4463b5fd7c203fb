// The grammar has no node for a call: `a.b(c)` is the three siblings `a`, `.b` and `(c)`. A pattern is read as an
// argument, which holds just such a chain, and is tried on each chain from its head.
import { CodeNode } from "../../src/core/search/pattern/code-tree.ts";
import type { Dialect, Goal } from "../../src/core/search/pattern/model.ts";
import { standardDialect } from "../../src/core/search/pattern/standard-dialect.ts";

const isLink = ({ type }: Pick<Goal, "type">): boolean => type.endsWith("selector");
const isChain = ({ type, parts }: Goal): boolean => type === "argument" && parts.slice(1).every(isLink);

export const patterns: Dialect = {
  ...standardDialect,
  exceedsNode: isChain,
  typesOf(goal) {
    const [head] = goal.parts;
    return !head || !isChain(goal) ? [goal.type] : head.variable ? undefined : [head.type];
  },
  matches(goal, head, attempt) {
    if (goal.parts.length === 0 || !isChain(goal)) return standardDialect.matches(goal, head, attempt);
    const chain = isLink(head) ? [] : [head];
    for (let next = chain[0]?.sibling(1); next && isLink(next); next = next.sibling(1)) chain.push(next);
    const { bindings } = attempt;
    const upTo = (last: CodeNode): CodeNode => new CodeNode(head.tree, goal.type, head.start, last.end);
    // A metavariable at the head takes as many links as it must.
    return chain.slice(0, goal.parts[0]?.variable ? -1 : 1).some((last, index) => {
      const links = chain.slice(index + 1, index + goal.parts.length);
      const whole = upTo(links.at(-1) ?? last);
      whole.parts = [index === 0 ? head : upTo(last), ...links];
      attempt.bindings = bindings;
      attempt.part = whole;
      return standardDialect.matches(goal, whole, attempt);
    });
  },
};
