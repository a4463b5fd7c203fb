import type { Node } from "web-tree-sitter";

/** A name without its quotes or backticks. */
export function unquoted({ text }: Node): string {
  return /^["'`]/.test(text) ? text.slice(1, -1) : text;
}

/** `f` for a call of `f` or `package::f`, and `$f` for one of `object$f`. */
export function calleeOf(call: Node | null | undefined): string | undefined {
  const callee = call?.type === "call" ? call.childForFieldName("function") : null;
  const member = callee?.childForFieldName("rhs")?.text;
  if (callee?.type === "extract_operator") return `$${member}`;
  if (callee?.type === "namespace_operator") return member;
  return callee?.type === "identifier" ? callee.text : undefined;
}

/** The call that has this argument. */
export function callOf(argument: Node | null | undefined): Node | undefined {
  return (argument?.type === "argument" && argument.parent?.parent) || undefined;
}

/** The values of a call's arguments by name. Unnamed ones take those of the first `parameters` that are left. */
export function argumentsOf(call: Node, parameters: readonly string[]): Map<string, Node> {
  const values = new Map<string, Node>();
  const unnamed: Node[] = [];
  for (const argument of call.childForFieldName("arguments")?.childrenForFieldName("argument") ?? []) {
    const name = argument.childForFieldName("name");
    const value = argument.childForFieldName("value");
    if (value && name) values.set(unquoted(name), value);
    else if (value) unnamed.push(value);
  }
  for (const parameter of parameters) {
    const value = values.get(parameter) ?? unnamed.shift();
    if (value) values.set(parameter, value);
  }
  return values;
}

/** A string's text, or that of the first argument in `c("a", "b")` or `signature(x = "a")`. */
export function firstString(value: Node | undefined): string | undefined {
  const list = value?.type === "call" ? value.childForFieldName("arguments") : null;
  const first = list ? list.childForFieldName("argument")?.childForFieldName("value") : value;
  return first?.type === "string" ? unquoted(first) : undefined;
}
