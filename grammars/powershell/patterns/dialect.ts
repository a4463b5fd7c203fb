// Patterns that match as PowerShell reads: in any letter case, through aliases, and with named arguments in any order.
import type { Attempt } from "../../../src/core/search/pattern/attempt.ts";
import { CodeNode } from "../../../src/core/search/pattern/code-tree.ts";
import type { Dialect, Goal, Strictness } from "../../../src/core/search/pattern/model.ts";
import type { Literals } from "../../../src/core/search/query/regex/literals-of.ts";
import { matchArguments } from "./commands.ts";
import { namesOfCommand, namesOfParameter } from "./names.ts";
import { coreOf, partsOf, quotedTypes, stringText } from "./parts.ts";

type Token = Pick<Goal, "type" | "text">;

export const patterns: Dialect = {
  coreOf,
  partsOf,
  isSameToken,
  literalsOf,
  matches: (goal, node, attempt) => matches(goal, coreOf(node), attempt, true),
  typesOf({ type, text }) {
    if (constantOf({ type, text }) !== undefined && type !== "command_name") return [...quotedTypes, "generic_token"];
    const plain = plainType(type);
    // In a method's arguments the grammar has another name for each operator's node.
    if (plain === "array_literal_expression" || !plain.endsWith("_expression")) return [type];
    return [plain, plain.replace(/_expression$/, "_argument_expression")];
  },
};

const plainType = (type: string): string => type.replace("_argument_expression", "_expression");
const isEllipsis = (goal: Goal | undefined): boolean => goal?.variable?.takes === "many";

/** The value of a bare word, or of a string with nothing to expand. */
function constantOf({ type, text }: Token): string | undefined {
  if (type === "generic_token" || type === "command_name") return text;
  return quotedTypes.includes(type) && !/[$`'"]/.test(text.slice(1, -1)) ? text.slice(1, -1) : undefined;
}

/** What is the same in all spellings of a token. */
function keyOf({ type, text }: Token): string {
  if (type === stringText || type.includes("string")) return text.replace(/\r\n?/g, "\n");
  if (type === "command_parameter") return namesOfParameter(text)[0] ?? "";
  if (type === "type_name") return text.toLowerCase().replace(/^system\./, "");
  return text
    .toLowerCase()
    .replace(/^\$psitem$/, "$$_")
    .replace(/^!$/, "-not")
    .replace(/^\$\{([\w:]+)\}$/, "$$$1")
    .replace(/^-i(?=eq|ne|[gl][te]|like|match|not|contains|in$|replace|split)/, "-");
}

function isSameToken(one: Token, other: Token): boolean {
  const [left, right] = [constantOf(one), constantOf(other)];
  if (left === undefined || right === undefined) return keyOf(one) === keyOf(other);
  const areQuoted = quotedTypes.includes(one.type) && quotedTypes.includes(other.type);
  return areQuoted ? left === right : left.toLowerCase() === right.toLowerCase();
}

function isSameCommand(goal: Token, node: Token): boolean {
  const [wanted, name] = [constantOf(goal), constantOf(node)];
  return wanted !== undefined && name !== undefined && namesOfCommand(wanted)[0] === namesOfCommand(name)[0];
}

function matches(goal: Goal, node: CodeNode, attempt: Attempt, isOutermost = false): boolean {
  const isExact = attempt.strictness === "cst";
  node.tree.step();
  attempt.end = node.end;
  if (goal.variable) return (goal.variable.takes !== "named" || node.isNamed) && attempt.bind(goal.variable, [node]);
  if (goal.parts.length === 0 || constantOf(goal) !== undefined) {
    if (attempt.strictness === "signature" && goal.isNamed) return goal.type === node.type;
    if (isExact) return goal.type === node.type && keyOf(goal) === keyOf(node);
    if (goal.type === "command_name") return node.type === "command_name" && isSameCommand(goal, node);
    return (partsOf(node).length === 0 || quotedTypes.includes(node.type)) && isSameToken(goal, node);
  }
  if (plainType(goal.type) !== plainType(node.type)) return false;
  const parts = partsOf(node);
  if (goal.type === "command" && !isExact) return matchCommand(goal.parts, parts, attempt);
  if (goal.type === "pipeline_chain") return matchStages(goal.parts, parts, attempt, isOutermost);
  if (goal.type === "param_block" && goal.parts[0]?.type === "param") {
    const first = parts.findIndex(({ type }) => type === "param");
    if (isOutermost) attempt.part = { start: parts[first]?.start ?? node.start, end: node.end };
    return matchList(goal.parts, parts.slice(first), attempt, false);
  }
  // An `if` may go on with `else`, and a `try` with more clauses.
  const mayGoOn = isOutermost && !isExact && (goal.type === "if_statement" || goal.type === "try_statement");
  return matchList(goal.parts, parts, attempt, mayGoOn);
}

function matchCommand(goals: readonly Goal[], nodes: readonly CodeNode[], attempt: Attempt): boolean {
  const [atGoal, atNode] = [goals, nodes].map(([first]) => Number(first?.type === "command_invokation_operator"));
  const [goal, name] = [goals[atGoal ?? 0], nodes[atNode ?? 0]];
  // `& Get-Item` is `Get-Item`, but a pattern with the operator asks for it.
  const operator = atNode ? nodes[0]?.text : undefined;
  if (!goal || !name || (atGoal ? goals[0]?.text !== operator : operator === ".")) return false;
  if (!isSameCommand(goal, name) || goal.variable) {
    if (!matches(goal, name, attempt) || (goal.variable && atNode && !atGoal)) return false;
  }
  attempt.end = name.end;
  const { part } = attempt;
  const isAlike = matchArguments(goals.slice((atGoal ?? 0) + 1), nodes.slice((atNode ?? 0) + 1), attempt);
  attempt.part = part;
  return isAlike;
}

/** A metavariable at the start takes all the stages before the next goal. A whole pattern may match some stages. */
function matchStages(
  goals: readonly Goal[],
  stages: readonly CodeNode[],
  attempt: Attempt,
  isOutermost: boolean,
): boolean {
  const { bindings } = attempt;
  const first = stages[0] as CodeNode;
  const takesHead = goals[0]?.variable !== undefined && !isEllipsis(goals[0]);
  for (const [index, stage] of stages.entries()) {
    if (index > 0 && !takesHead && (!isOutermost || isEllipsis(goals[0]))) break;
    if (stage.isExtra) continue;
    const head = takesHead && index > 0 ? new CodeNode(stage.tree, "pipeline_chain", first.start, stage.end) : stage;
    if (matchList(goals, stages.with(index, head).slice(index), attempt, isOutermost)) {
      if (isOutermost) attempt.part = { start: head.start, end: attempt.end };
      return true;
    }
    attempt.bindings = bindings;
  }
  return false;
}

/** An ellipsis takes as few nodes as let the rest match, and all of them if it is last. */
function matchList(goals: readonly Goal[], nodes: readonly CodeNode[], attempt: Attempt, mayGoOn: boolean): boolean {
  const from = (firstGoal: number, firstNode: number): boolean => {
    let at = firstNode;
    for (let index = firstGoal; index < goals.length; index++) {
      const goal = goals[index] as Goal;
      if (goal.variable && isEllipsis(goal)) {
        const { bindings } = attempt;
        for (let end = index + 1 < goals.length ? at : nodes.length; end <= nodes.length; end++) {
          attempt.end = nodes[end - 1]?.end ?? attempt.end;
          // A comment before the next goal is the ellipsis's, or a rewrite would drop it.
          if (nodes[end]?.isExtra && goals[index + 1]?.type !== "comment") continue;
          if (from(index + 1, end) && attempt.bind(goal.variable, nodes.slice(at, end))) return true;
          attempt.bindings = bindings;
        }
        return false;
      }
      while (nodes[at]?.isExtra && goal.type !== "comment" && attempt.strictness !== "cst") at++;
      const node = nodes[at++];
      if (!node || !matches(goal, node, attempt)) return false;
    }
    return mayGoOn || nodes.every((node, index) => index < at || node.isExtra);
  };
  return from(0, 0);
}

function literalsOf(goal: Goal, strictness: Strictness): Literals[] {
  if (goal.variable || strictness === "signature") return [];
  const anyOf = (texts: string[]): Literals[] => [{ texts, ignoreCase: true }];
  const constant = constantOf(goal);
  if (goal.type === "command_name") return anyOf(namesOfCommand(goal.text));
  if (goal.type === "command_parameter") return anyOf(namesOfParameter(goal.text).map((name) => name.slice(1)));
  if (goal.type === "command") {
    // Its name may be quoted, and `-Force:$true` may be written `-Force`.
    const name = goal.parts.find(({ type }) => type !== "command_invokation_operator");
    const written = name && !name.variable ? constantOf(name) : undefined;
    const rest = goal.parts.filter((part) => (part !== name || !written) && keyOf(part) !== "$true");
    return [
      ...(written ? anyOf(namesOfCommand(written)) : []),
      ...rest.flatMap((part) => literalsOf(part, strictness)),
    ];
  }
  if (goal.parts.length > 0 && constant === undefined)
    return goal.parts.flatMap((part) => literalsOf(part, strictness));
  // Each of these has a second spelling.
  if (/^(?:\$_|-not)$/.test(keyOf(goal))) return [];
  const word = /\w[\w.-]*/.exec(constant ?? keyOf(goal));
  return word ? anyOf([word[0]]) : [];
}
