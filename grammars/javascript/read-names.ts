// Imports and exports, of ES modules and of CommonJS. As patterns they would be slow to compile for TypeScript.
import type { Node } from "web-tree-sitter";
import { type SightedImport, type Sightings, spanOf } from "../../src/core/facts/references/sightings.ts";

export function readNames(what: string, node: Node, seen: Sightings): void {
  if (what === "require") readRequire(node, seen);
  else if (what === "exports") readAssignment(node, seen);
  else if (node.type === "import_statement") readImport(node, seen);
  else readExport(node, seen);
}

function readImport(statement: Node, seen: Sightings): void {
  const clause = statement.namedChildren.find(
    ({ type }) => type === "import_clause" || type === "import_require_clause",
  );
  const source = statement.childForFieldName("source") ?? clause?.childForFieldName("source");
  if (!source) return;
  const from = seen.addImport(seen.unquoted(source));
  const at = statement.startIndex;
  for (const part of clause?.namedChildren ?? []) {
    const whole = part.type === "namespace_import" ? part.lastChild : part;
    if (part.type === "named_imports") readSpecifiers(part, from, false, seen);
    if (whole?.type !== "identifier") continue;
    const isDefault = whole === part && clause?.type === "import_clause";
    seen.links.push({ at, from, name: isDefault ? "default" : "", as: spanOf(whole) });
  }
}

function readSpecifiers(list: Node, from: SightedImport | undefined, exported: boolean, seen: Sightings): void {
  for (const specifier of list.namedChildren) {
    const [name, alias] = [specifier.childForFieldName("name"), specifier.childForFieldName("alias")];
    if (!name) continue;
    seen.links.push({
      at: name.startIndex,
      from,
      name: seen.unquoted(name),
      as: seen.unquoted(alias ?? name),
      exported,
    });
  }
}

function readExport(statement: Node, seen: Sightings): void {
  const source = statement.childForFieldName("source");
  const from = source ? seen.addImport(seen.unquoted(source)) : undefined;
  const link = { at: statement.startIndex, from, exported: true };
  let as: string | undefined;
  for (const part of statement.children) {
    if (part.type === "default") as = "default";
    else if (part.type === "=") as = "";
    else if (part.type === "*") seen.links.push({ ...link, name: "*" });
    else if (part.type === "export_clause") readSpecifiers(part, from, true, seen);
    else if (part.type === "namespace_export")
      seen.links.push({ ...link, name: "", as: seen.unquoted(part.lastChild ?? part) });
    else if (as !== undefined) exportValue(part, as, seen);
  }
}

/** Links `as` to a value that has a name: an identifier, or a function or class that is defined there. */
function exportValue(value: Node, as: string, seen: Sightings): void {
  const isDefinition = /function|class|interface/.test(value.type);
  const name = isDefinition ? value.childForFieldName("name") : value;
  if (!name?.type.endsWith("identifier")) return;
  seen.links.push({ at: name.startIndex, name: isDefinition ? name.text : spanOf(name), as, exported: true });
}

/** `module.exports = f`, `module.exports = { a, b: c }` or `exports.a = f`. */
function readAssignment(assignment: Node, seen: Sightings): void {
  const as = /exports\.(.+)$/.exec(assignment.childForFieldName("left")?.text ?? "")?.[1] ?? "";
  let value = assignment.childForFieldName("right");
  if (value?.type === "assignment_expression") value = value.childForFieldName("right");
  if (!value) return;
  exportValue(value, as, seen);
  for (const entry of as === "" && value.type === "object" ? value.namedChildren : []) {
    const [key, held] = [entry.childForFieldName("key"), entry.childForFieldName("value")];
    if (key && held) exportValue(held, seen.textOf(seen.unquoted(key)), seen);
    else exportValue(entry, entry.type === "shorthand_property_identifier" ? entry.text : "", seen);
  }
}

/** `require("m")` or `import("m")`, with the names that a declaration around it binds. */
function readRequire(call: Node, seen: Sightings): void {
  const source = call.childForFieldName("arguments")?.namedChildren.find(({ type }) => type !== "comment");
  const isLiteral = source?.type === "string" || (source?.type === "template_string" && source.namedChildCount === 1);
  if (!source || !isLiteral || source.firstNamedChild?.type === "template_substitution") return;
  const from = seen.addImport(seen.unquoted(source));
  let holder = call.parent;
  // Without `await`, `import()` gives a promise and not the module.
  if (call.firstChild?.type === "import") holder = holder?.type === "await_expression" ? holder.parent : null;
  const member = holder?.type === "member_expression" ? holder.childForFieldName("property") : null;
  if (member) holder = holder?.parent ?? null;
  const link = { at: call.startIndex, from, name: member ? spanOf(member) : "" };
  const left = holder?.type === "assignment_expression" ? holder.childForFieldName("left")?.text : undefined;
  const exported = left && /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(left);
  if (exported) seen.links.push({ ...link, as: exported[1] ?? "", exported: true });
  const target = holder?.type === "variable_declarator" ? holder.childForFieldName("name") : null;
  if (target?.type === "identifier") seen.links.push({ ...link, as: spanOf(target) });
  for (const entry of target?.type === "object_pattern" && !member ? target.namedChildren : []) {
    const [name, as] = [entry.childForFieldName("key") ?? entry, entry.childForFieldName("value") ?? entry];
    if (as.type.includes("identifier")) seen.links.push({ ...link, name: seen.unquoted(name), as: spanOf(as) });
  }
}
