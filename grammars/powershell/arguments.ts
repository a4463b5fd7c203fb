import type { Node } from "web-tree-sitter";

export interface Signature {
  /** In lower case. */
  command: string;
  /** The parameters that take a value, in lower case. The first `positional` of them may be given without a name. */
  parameters: readonly string[];
  positional: number;
}

/** A command's arguments by parameter, or nothing if the node calls another command. */
export function argumentsOf(command: Node, signature: Signature): Map<string, Node> | undefined {
  const name = command.childForFieldName("command_name")?.text.toLowerCase() ?? "";
  if (name.slice(name.lastIndexOf("\\") + 1) !== signature.command) return undefined;
  const bound = new Map<string, Node>();
  const unnamed: Node[] = [];
  let awaited: string | undefined;
  for (const element of command.childForFieldName("command_elements")?.namedChildren ?? []) {
    if (element.type === "command_parameter") {
      const prefix = element.text.slice(1).toLowerCase();
      awaited = signature.parameters.find((parameter) => parameter.startsWith(prefix));
    } else if (element.type === "generic_token" || element.type === "array_literal_expression") {
      if (awaited) bound.set(awaited, element);
      else unnamed.push(element);
      awaited = undefined;
    }
  }
  for (const parameter of signature.parameters.slice(0, signature.positional)) {
    const value = bound.get(parameter) ?? unnamed.shift();
    if (value) bound.set(parameter, value);
  }
  return bound;
}

/** The names in an argument such as `A, 'B'` or `@('A'; 'B')`. Nothing if it has to be run to give them. */
export function literalNames(argument: Node): string[] | undefined {
  if (argument.descendantsOfType(["variable", "sub_expression", "command", "type_literal"]).length > 0)
    return undefined;
  const items = argument.descendantsOfType(["generic_token", "string_literal"]);
  return items.map(({ type, text }) => (type === "string_literal" ? text.slice(1, -1) : text));
}
