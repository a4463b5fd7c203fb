import type { Node } from "web-tree-sitter";
import { transparent } from "./syntax.ts";

/** What the left side of an assignment defines. */
export interface Target {
  kind: "variable" | "global" | "export" | "property";
  /** Absent for `module.exports` itself. */
  name: Node | undefined;
  /** The object that gets a property, without its `.prototype`. Absent for `this` and for computed objects. */
  owner: string | undefined;
}

const globalObjects = new Set(["window", "global", "globalThis"]);
const exportObjects = new Set(["exports", "module.exports"]);
const maxPathParts = 20;
const maxChain = 8;

/** The text of `a.b.c`; nothing for any other expression. */
export function pathOf(node: Node | null): string | undefined {
  let suffix = "";
  let part = node;
  for (let count = 0; part?.type === "member_expression" && count < maxPathParts; count++) {
    suffix = `.${part.childForFieldName("property")?.text}${suffix}`;
    part = part.childForFieldName("object");
  }
  return part?.type === "identifier" ? part.text + suffix : undefined;
}

export function targetOf(assignment: Node): Target | undefined {
  const left = assignment.childForFieldName("left");
  if (left?.type === "identifier") return { kind: "variable", name: left, owner: undefined };
  const isSubscript = left?.type === "subscript_expression";
  const name = left?.childForFieldName(isSubscript ? "index" : "property");
  if (!left || !name || (isSubscript && name.type !== "string")) return undefined;
  const object = pathOf(left.childForFieldName("object"));
  if (object === "module" && name.text === "exports") return { kind: "export", name: undefined, owner: undefined };
  if (exportObjects.has(object ?? "")) return { kind: "export", name, owner: undefined };
  if (globalObjects.has(object ?? "")) return { kind: "global", name, owner: undefined };
  return { kind: "property", name, owner: object?.replace(/\.prototype$/, "") };
}

/** The assignments that store a value, innermost first: two for `a = b = value`. */
export function assignmentsOf(value: Node | null): Node[] {
  const assignments: Node[] = [];
  for (let outer = value?.parent; outer && assignments.length < maxChain; outer = outer.parent) {
    if (outer.type === "assignment_expression") assignments.push(outer);
    else if (!transparent.has(outer.type)) break;
  }
  return assignments;
}

/** Tells `module.exports = { a() {} }` and `A.prototype = { a() {} }` from other object literals. */
export function holderOfObject(object: Node | null): { exported: boolean; owner: string | undefined } {
  const targets = assignmentsOf(object).map(targetOf);
  const [target] = targets;
  return {
    exported: targets.some((each) => each?.kind === "export" && !each.name),
    owner: target?.name?.text === "prototype" ? target.owner : undefined,
  };
}
