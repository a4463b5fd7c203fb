// Between an operation's fields and a command's flags.
import * as v from "valibot";
import { languages } from "#languages";
import { decode } from "../core/text/decode.ts";
import { readRegularFile } from "../host/files.ts";
import { mebibyte } from "../services/settings.ts";
import type { Arguments, Flag, Flags } from "./command.ts";
import { usageError } from "./read-arguments.ts";

/** Where a flag is not simply its field's name. */
const spellings: Record<string, Partial<Flag> & { name?: string }> = {
  language: { short: "l", value: "id", choices: languages.map(({ id }) => id) },
  types: { name: "type", short: "t", value: "type" },
  include: { value: "glob" },
  exclude: { value: "glob" },
  encoding: { value: "name" },
};

/** Common flags set the time and the map, and the others have no use on a command line. */
const withoutFlag = new Set([
  "paths",
  "skipUnknown",
  "sources",
  "timeoutMs",
  "map",
  "context",
  "allRoots",
  "nodeTypes",
]);

interface Shape {
  type: string;
  isOptional: boolean;
  repeats: boolean;
  least: number;
  choices: string[] | undefined;
}

function shapeOf(schema: v.ObjectEntries[string]): Shape {
  const inner = ("wrapped" in schema ? schema.wrapped : schema) as v.GenericSchema & { options?: { type?: string }[] };
  const repeats =
    inner.type === "array" || (inner.type === "union" && Boolean(inner.options?.some(({ type }) => type === "array")));
  const least = inner.type === "number" && !v.is(inner, 0) ? 1 : 0;
  const choices = inner.type === "picklist" ? inner.options?.map(String) : undefined;
  return { type: inner.type, isOptional: "wrapped" in schema, repeats, least, choices };
}

function flagName(field: string): string {
  return spellings[field]?.name ?? field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function flagsOf(fields: v.ObjectEntries): Flags {
  const flags: Flags = {};
  for (const [field, schema] of Object.entries(fields)) {
    if (withoutFlag.has(field)) continue;
    const { type, repeats, choices } = shapeOf(schema);
    const described = v.getDescription(("wrapped" in schema ? schema.wrapped : schema) as v.GenericSchema) ?? "";
    const help = described.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()).replace(/\.$/, "");
    const value = type === "boolean" ? undefined : type === "number" ? "n" : flagName(field);
    flags[flagName(field)] = { value, repeats, choices, help, ...spellings[field] };
    if (field === "query")
      flags["query-file"] = { value: "path", short: "f", repeats, help: "read the query from a file" };
  }
  return flags;
}

/** As in `<query> [path...]`. */
export function describeOperands(operands: readonly string[], fields: v.ObjectEntries): string {
  const words = operands.map((field) => {
    const schema = fields[field];
    if (field === "paths") return "[path...]";
    return schema && shapeOf(schema).isOptional ? `[${field}]` : `<${field}>`;
  });
  return words.join(" ");
}

/** The fields that a command line gives. An operand whose flag is there takes no place among the others. */
export function readFields(
  args: Arguments,
  fields: v.ObjectEntries,
  operands: readonly string[],
): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const [field, schema] of Object.entries(fields)) {
    const flag = flagName(field);
    if (withoutFlag.has(field) || !args.has(flag)) continue;
    const { type, repeats, least } = shapeOf(schema);
    if (type === "boolean") given[field] = true;
    else if (type === "number") given[field] = args.number(flag, least);
    else given[field] = repeats ? args.list(flag) : args.text(flag);
  }
  const queries = args.list("query-file").map((file) => decode(readRegularFile(file, file, mebibyte).bytes).text);
  if (queries.length > 0)
    given.query = args.has("query") || queries.length > 1 ? [...args.list("query"), ...queries] : queries[0];

  const rest = [...args.positionals];
  for (const field of operands) {
    if (field === "paths")
      given.paths =
        rest.length > 0 ? rest.splice(0) : given.source === undefined && !args.has("files-from") ? ["."] : undefined;
    else given[field] ??= rest.shift();
    const schema = fields[field];
    if (given[field] !== undefined || !schema || shapeOf(schema).isOptional) continue;
    throw usageError(`Missing ${field}: give it after the command${field === "query" ? ", or with --query-file" : ""}`);
  }
  if (rest.length > 0) throw usageError(`Unexpected argument: ${rest[0]}`);
  return given;
}
