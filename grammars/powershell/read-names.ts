// What PowerShell says with commands, attributes and manifests that other languages say with syntax.
import type { Node } from "web-tree-sitter";
import { type Sightings, spanOf } from "../../src/core/facts/references/sightings.ts";
import { readName } from "../../src/core/facts/references/spelling.ts";
import type { Span } from "../../src/core/text/blank.ts";
import { argumentsOf } from "./arguments.ts";
import { assignedValue } from "./assigned.ts";
import { scriptPath } from "./script-path.ts";

const readers: Readonly<Record<string, (node: Node, seen: Sightings) => void>> = {
  using: readUsing,
  requires: readRequires,
  source: readDotSource,
  command: readCommand,
  alias: readAliasAttribute,
  manifest: readManifest,
};

export function readNames(what: string, node: Node, seen: Sightings): void {
  readers[what]?.(node, seen);
}

/** An import that brings in all that the other file offers. With `exported`, this file offers that as its own. */
function addImport(node: Node, seen: Sightings, exported = false): void {
  const span = seen.unquoted(node);
  const path = scriptPath(node);
  const from = seen.addImport(span, path === seen.textOf(span) ? undefined : path);
  seen.links.push({ at: span.start, from, name: "*", exported });
}

/** The items of `a, b` or `@(a; b)`. A module's specification, `@{ ModuleName = 'a' }`, gives its name. */
function itemsOf(value: Node): Node[] {
  const items: Node[] = [];
  const waiting = [value];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const isList = /^(?:array_literal_expression|array_expression|statement_list|pipeline|pipeline_chain)$/.test(
      node.type,
    );
    const isLevel = node.childCount === 1 && node.type.endsWith("_expression");
    if (isList || isLevel) for (const child of node.namedChildren.toReversed()) waiting.push(child);
    else if (node.type === "hash_literal_expression") waiting.push(...entryOf(node, "modulename"));
    else if (node.type !== "comment" && node.type !== "empty_statement") items.push(node);
  }
  return items;
}

function tableIn(value: Node): Node | null {
  let table: Node | null = value;
  while (table && table.type !== "hash_literal_expression") table = table.firstNamedChild;
  return table;
}

function entryOf(table: Node, key: string): Node[] {
  const entries = table.namedChildren.find(({ type }) => type === "hash_literal_body")?.namedChildren ?? [];
  const entry = entries.find((each) => each.firstNamedChild?.text.replace(/['"]/g, "").toLowerCase() === key);
  return entry?.namedChildren.filter(({ type }) => type !== "comment").slice(1, 2) ?? [];
}

/** The spans of the items that are written out. */
function literalsOf(values: (Node | undefined)[], seen: Sightings): Span[] {
  const items = values.flatMap((value) => (value ? itemsOf(value) : []));
  return items.filter(({ text }) => /^['"]?[^$@(\s'"]+['"]?$/.test(text)).map((item) => seen.unquoted(item));
}

function readUsing(statement: Node, seen: Sightings): void {
  const [kind, value] =
    statement.lastNamedChild?.namedChildren.filter(({ type }) => !type.startsWith("command_")) ?? [];
  if (!kind || !value) return;
  if (kind.text.toLowerCase() !== "module") seen.addImport(seen.unquoted(value));
  else for (const item of itemsOf(value)) addImport(item, seen);
}

const requiredModule =
  /@\{[^}]*?ModuleName['"]?\s*=\s*['"]([^'"]+)[^}]*\}|'([^']+)'|"([^"]+)"|(?<![^\s,])(-)|([^\s,@()#]+)|#/dgi;

function readRequires({ text, startIndex }: Node, seen: Sightings): void {
  const option = /^#requires\s(?:.*?\s)??-m\w*\s|^#AnsibleRequires\s+-PowerShell\s/i.exec(text)?.[0];
  if (!option) return;
  const offset = startIndex + option.length;
  for (const match of text.slice(option.length).matchAll(requiredModule)) {
    const [start, end] = match.indices?.slice(1).find(Boolean) ?? [];
    if (match[4] || start === undefined || end === undefined) return;
    // Ansible names a collection's module as Python would.
    const inCollection = /^(?:ansible_collections)?\.[\w.]*?(\w+)$/.exec(match[0])?.[1];
    const from = seen.addImport({ start: offset + start, end: offset + end }, inCollection);
    seen.links.push({ at: offset, from, name: "*" });
  }
}

function readDotSource(command: Node, seen: Sightings): void {
  const script = command.childForFieldName("command_name");
  // `. { }` and `. Get-Thing` run code that is already there.
  if (script && !/^\{|^[\w-]+$/.test(script.text)) addImport(script, seen, true);
}

const importParameters = ["name", "fullyqualifiedname", "prefix", "function", "cmdlet", "variable", "alias", "scope"];
const versionParameters = ["minimumversion", "maximumversion", "requiredversion", "version", "argumentlist"];
const commonParameters = ["erroraction", "ea", "warningaction", "wa", "errorvariable", "warningvariable"];
const aliasParameters = ["name", "value", "scope", "option", "description"];

const mockParameters = ["modulename", "parameterfilter", "times", "scope"];

/** The commands that take the name of another: the parameter for that, and their others that take a value. */
const namingCommands: Readonly<Record<string, string[]>> = {
  "get-command": ["name", "module", "commandtype", "verb", "noun", "parametername", "parametertype", "totalcount"],
  "get-help": ["name", "parameter", "category"],
  "register-argumentcompleter": ["commandname", "parametername", "scriptblock"],
  mock: ["commandname", "mockwith", ...mockParameters],
  "assert-mockcalled": ["commandname", ...mockParameters],
  should: ["commandname", "invoke", ...mockParameters],
};

const listsRead = new WeakMap<Sightings, Set<number>>();

/** The list behind `-Function $names` or `@parameters`. It is given once, however often it is exported. */
function exportedBy(argument: Node | undefined, seen: Sightings): Node | undefined {
  const [variable, other] = argument ? itemsOf(argument) : [];
  const value = variable?.type === "variable" && !other ? assignedValue(variable) : undefined;
  const read = listsRead.get(seen) ?? new Set();
  if (!value || read.has(value.startIndex)) return argument;
  listsRead.set(seen, read.add(value.startIndex));
  if (variable?.text.startsWith("$")) return value;
  const table = tableIn(value);
  return (table && entryOf(table, "function")[0]) ?? argument;
}

function readCommand(node: Node, seen: Sightings): void {
  const target = node.childForFieldName("command_name") as Node;
  const command = target.text.slice(target.text.lastIndexOf("\\") + 1).toLowerCase();
  const bind = (parameters: string[], positional: number): Map<string, Node> | undefined =>
    argumentsOf(node, { command, parameters: [...parameters, ...commonParameters], positional });
  if (/\.ps1["')\s]*$/.test(command)) {
    // A script that is run is needed, but brings in no names.
    if (node.firstChild?.text !== ".") seen.addImport(seen.unquoted(target), scriptPath(target));
  } else if (command === "import-module" || command === "ipmo") {
    const bound = bind([...importParameters, ...versionParameters], 1);
    const modules = bound?.get("fullyqualifiedname") ?? bound?.get("name");
    for (const item of modules ? itemsOf(modules) : []) if (!item.text.startsWith("@")) addImport(item, seen);
  } else if (command === "export-modulemember") {
    const functions = exportedBy(bind(["function", "cmdlet", "variable", "alias"], 1)?.get("function"), seen);
    for (const name of literalsOf([functions], seen)) seen.links.push({ at: name.start, name, exported: true });
    // A list that is computed may hold any name.
    if (functions && /[$(]/.test(functions.text.replaceAll("@(", ""))) {
      seen.links.push({ at: node.startIndex, name: "*", exported: true });
    }
  } else if (/^(?:set-alias|new-alias|sal|nal)$/.test(command)) {
    const bound = bind(aliasParameters, 2);
    const [[as], [name]] = [literalsOf([bound?.get("name")], seen), literalsOf([bound?.get("value")], seen)];
    if (as && name) seen.links.push({ at: name.start, name, as });
  } else if (Object.hasOwn(namingCommands, command)) {
    const [parameter = "", ...others] = namingCommands[command] ?? [];
    const bound = bind([parameter, ...others], command === "should" ? 0 : 1);
    const named = bound?.get(parameter) ?? bound?.get("invoke");
    for (const span of literalsOf([named], seen))
      if (!seen.textOf(span).includes("*")) seen.addName(span, "call").use = "value";
  } else if (command === "new-object") {
    const bound = bind(["typename", "argumentlist", "comobject", "property"], 1);
    const type = bound?.has("comobject") ? undefined : bound?.get("typename");
    const name = type && readName(seen, type, "type", "^(?:(?<receiver>[\\w.]+)[.])?(?<name>\\w+)(?![\\w.$])");
    if (name) name.use = "type";
  }
}

/** `[Alias('a')]` on a function's `param()` block. On a parameter it names the parameter. */
function readAliasAttribute(attribute: Node, seen: Sightings): void {
  const block = attribute.parent?.parent;
  const definition = block?.type === "param_block" ? block.parent?.parent : null;
  const name = definition?.namedChildren.find(({ type }) => type === "function_name")?.text.replace(/^\w+:/, "");
  for (const alias of name ? attribute.descendantsOfType("string_literal") : []) {
    seen.links.push({ at: alias.startIndex, name: name as string, as: seen.unquoted(alias) });
  }
}

/** A file that is one hashtable with a `ModuleVersion`. */
function readManifest(pipeline: Node, seen: Sightings): void {
  const table = tableIn(pipeline);
  const entry = (key: string): Node[] => (table ? entryOf(table, key) : []);
  if (!["moduleversion", "rootmodule", "functionstoexport"].some((key) => entry(key).length > 0)) return;
  for (const key of ["rootmodule", "moduletoprocess", "nestedmodules", "scriptstoprocess", "requiredmodules"]) {
    for (const item of entry(key).flatMap(itemsOf)) addImport(item, seen, key !== "requiredmodules");
  }
  const listed = entry("functionstoexport");
  for (const name of literalsOf(listed, seen)) seen.links.push({ at: name.start, name, exported: true });
  if (listed.length === 0) seen.links.push({ at: pipeline.startIndex, name: "*", exported: true });
  seen.regions.ignore.push(spanOf(pipeline));
}
