// Matching as ast-grep does it: a pattern's nodes and the code's are taken in step, and no choice is undone.
import type { Attempt } from "./attempt.ts";
import { CodeNode } from "./code-tree.ts";
import type { Dialect, Goal, PatternLiterals, Strictness } from "./model.ts";

/** The type of a piece of a string that lies between its nodes. */
export const plainText = "(text)";

export const isStringType = (type: string): boolean => /string|heredoc|template_literal/.test(type);

export const standardDialect: Dialect = {
  coreOf: (node) => node,
  partsOf,
  isSameToken: (one, other) => isSpelled(one.text, other),
  typesOf: ({ type }) => [type],
  literalsOf,
  matches(goal, node, attempt) {
    // A metavariable that is the whole pattern takes a comment too.
    if (goal.variable && attempt.strictness === "smart") return takeOne(goal, node, attempt);
    return compare(goal, node, attempt) === "same";
  },
};

/** Some grammars give the `\n` of `"a\n"` a node and the `a` none. Without this, `"b\n"` would be the same. */
function partsOf(node: CodeNode): readonly CodeNode[] {
  node.parts ??= isStringType(node.type) && node.children.length > 0 ? withPlainText(node) : node.children;
  return node.parts;
}

function withPlainText(node: CodeNode): readonly CodeNode[] {
  const parts: CodeNode[] = [];
  let done = node.start;
  let hasWords = node.type.endsWith("content");
  const addUpTo = (end: number): void => {
    if (end <= done) return;
    parts.push(new CodeNode(node.tree, plainText, done, end));
    hasWords ||= /[^\s\\]/.test(node.tree.parsed.repaired.slice(done, end));
  };
  for (const child of node.children) {
    addUpTo(child.start);
    parts.push(child);
    done = child.end;
  }
  addUpTo(node.end);
  return hasWords ? parts : node.children;
}

function isSpelled(text: string, node: CodeNode): boolean {
  const written = node.text;
  if (written === text) return true;
  if (written.includes("\r")) return written.replace(/\r\n?/g, "\n") === text;
  const ignoresCase = node.tree.parsed.grammar.manifest.ignoreCase && !/^['"]/.test(text) && node.type !== plainText;
  return ignoresCase && written.toLowerCase() === text.toLowerCase();
}

/** How a goal and a node compare: alike, unlike, or unlike with one or both of no account. */
type Outcome = "same" | "different" | "passNode" | "passGoal" | "passBoth";

const passesComments = (strictness: Strictness): boolean => strictness !== "cst" && strictness !== "ast";
const passesPunctuation = (strictness: Strictness): boolean =>
  strictness === "ast" || strictness === "relaxed" || strictness === "signature";
const isEllipsis = (goal: Goal | undefined): boolean => goal?.variable?.takes === "many";
const isPunctuation = (goal: Goal | undefined): boolean => goal !== undefined && !goal.isNamed && !goal.variable;

function compare(goal: Goal, node: CodeNode, attempt: Attempt): Outcome {
  const { strictness } = attempt;
  node.tree.step();
  if (goal.variable) {
    if (passesComments(strictness) && node.isExtra) return "passNode";
    return takeOne(goal, node, attempt) ? "same" : "different";
  }
  const isSameType = goal.type === node.type || goal.type === "ERROR";
  if (goal.parts.length > 0) {
    if (isSameType || strictness === "template")
      return compareLists(goal.parts, partsOf(node), attempt) ? "same" : "different";
    return strictness !== "smart" || !node.isExtra || !node.type.includes("comment") ? "different" : "passNode";
  }
  const isSame =
    isSameType && goal.isNamed === node.isNamed
      ? !goal.isNamed || strictness === "signature" || isSpelled(goal.text, node)
      : strictness === "template" && isSpelled(goal.text, node);
  if (isSame) {
    attempt.end = node.end;
    return "same";
  }
  if (passesComments(strictness) && node.isExtra) return "passNode";
  const passesNode = strictness !== "cst" && !node.isNamed;
  if (passesPunctuation(strictness) && !goal.isNamed) return passesNode ? "passBoth" : "passGoal";
  return passesNode ? "passNode" : "different";
}

function takeOne({ variable }: Goal, node: CodeNode, attempt: Attempt): boolean {
  attempt.end = node.end;
  return variable !== undefined && (variable.takes !== "named" || node.isNamed) && attempt.bind(variable, [node]);
}

function compareLists(goals: readonly Goal[], nodes: readonly CodeNode[], attempt: Attempt): boolean {
  const { strictness } = attempt;
  let [atGoal, atNode] = [0, 0];
  let hasJustMatched = true;
  while (atGoal < goals.length) {
    const goal = goals[atGoal] as Goal;
    const node = nodes[atNode];
    if (!node) return !hasJustMatched && goals.slice(atGoal).every((rest) => mayBeAbsent(rest, strictness));
    if (goal.variable && isEllipsis(goal)) {
      // The punctuation after an ellipsis is not compared. As many nodes are left off its end.
      const first = ++atGoal;
      while (isPunctuation(goals[atGoal])) atGoal++;
      const next = goals[atGoal];
      const end = next ? endOfEllipsis(next, nodes, atNode, attempt) : nodes.length;
      if (next && end >= nodes.length) return false;
      const taken = nodes.slice(atNode, Math.max(atNode, end - (atGoal - first)));
      if (!attempt.bind(goal.variable, taken)) return false;
      attempt.end = nodes[end - 1]?.end ?? attempt.end;
      if (next && !isEllipsis(next)) atGoal++;
      atNode = next && !isEllipsis(next) ? end + 1 : end;
      if (atNode > end) attempt.end = (nodes[end] as CodeNode).end;
      hasJustMatched = true;
      continue;
    }
    const outcome = compare(goal, node, attempt);
    if (outcome === "different") return false;
    if (outcome !== "passNode") atGoal++;
    if (outcome !== "passGoal") atNode++;
    hasJustMatched = outcome === "same";
  }
  return strictness === "smart" || nodes.slice(atNode).every((node) => mayTrail(node, strictness));
}

/** An ellipsis ends at the first node that the next goal matches, and that match stands. */
function endOfEllipsis(next: Goal, nodes: readonly CodeNode[], from: number, attempt: Attempt): number {
  if (isEllipsis(next)) return from + 1;
  const { bindings } = attempt;
  let end = from;
  for (; end < nodes.length && compare(next, nodes[end] as CodeNode, attempt) !== "same"; end++)
    attempt.bindings = bindings;
  return end;
}

function mayBeAbsent(goal: Goal, strictness: Strictness): boolean {
  if (strictness === "cst") return false;
  return isEllipsis(goal) || (passesPunctuation(strictness) && (isPunctuation(goal) || goal.variable?.takes === "any"));
}

function mayTrail(node: CodeNode, strictness: Strictness): boolean {
  return (passesPunctuation(strictness) && !node.isNamed) || (passesComments(strictness) && node.isExtra);
}

function literalsOf(goal: Goal, strictness: Strictness, isCompared = true, call?: string): PatternLiterals[] {
  if (goal.variable || strictness === "signature") return [];
  if (goal.parts.length === 0) {
    const isKeyword = isCompared && !passesPunctuation(strictness) && /^[a-z]+$/i.test(goal.type);
    const [line = ""] = goal.text.split("\n");
    const isIdentifier = goal.type === "identifier" && strictness !== "template" && /^\w+$/.test(line);
    return line && (goal.isNamed || isKeyword)
      ? [{ texts: [line], ignoreCase: !goal.isNamed, isIdentifier, call }]
      : [];
  }
  let followsEllipsis = false;
  return goal.parts.flatMap((part, index) => {
    followsEllipsis = isEllipsis(part) || (followsEllipsis && isPunctuation(part));
    return literalsOf(part, strictness, !followsEllipsis, index === 0 ? goal.type : undefined);
  });
}
