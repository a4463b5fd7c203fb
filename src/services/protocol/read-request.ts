import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";

export type InputSchema = v.GenericSchema & { entries: v.ObjectEntries };

export interface SortedFields {
  /** Under the schema's own spelling of their names. */
  known: Record<string, unknown>;
  unknown: [name: string, value: unknown][];
}

interface Field {
  name: string;
  isList: boolean;
}

const fieldsBySchema = new WeakMap<InputSchema, Map<string, Field>>();

function fieldsOf(schema: InputSchema): Map<string, Field> {
  let fields = fieldsBySchema.get(schema);
  if (!fields) {
    fields = new Map();
    for (const [name, entry] of Object.entries(schema.entries)) {
      const { type } = "wrapped" in entry ? (entry.wrapped as v.GenericSchema) : entry;
      fields.set(name.toLowerCase(), { name, isList: type === "array" });
    }
    fieldsBySchema.set(schema, fields);
  }
  return fields;
}

/** Reads fields as people's tools write them: in any letter case, `null` for absent, a bare value for a list. */
export function sortFields(schema: InputSchema, given: Iterable<[string, unknown]>): SortedFields {
  const fields = fieldsOf(schema);
  const sorted: SortedFields = { known: {}, unknown: [] };
  for (const [name, value] of given) {
    if (value === null || value === undefined) continue;
    const field = fields.get(name.toLowerCase());
    if (field) sorted.known[field.name] ??= field.isList && !Array.isArray(value) ? [value] : value;
    else sorted.unknown.push([name, value]);
  }
  return sorted;
}

/** The valid request in `known`, or an `InvalidRequest` that names the field at fault. */
export function validateRequest<Schema extends InputSchema>(schema: Schema, known: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, known, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = v.getDotPath(issue) ?? "request";
  if (issue.input === undefined || issue.type === "non_empty") throw missingParameter(name);
  const received = issue.received.length > 60 ? `${issue.received.slice(0, 60)}...` : issue.received;
  const expected = issue.type === "integer" ? "a whole number" : (issue.expected ?? issue.type);
  throw new LoraxError("InvalidRequest", `Invalid parameter ${name}: expected ${expected}, but got ${received}`);
}

/** `sortFields`, then `validateRequest`. Unknown fields are left out. */
export function readRequest<Schema extends InputSchema>(schema: Schema, given: object): v.InferOutput<Schema> {
  return validateRequest(schema, sortFields(schema, Object.entries(given)).known);
}

export function missingParameter(name: string): LoraxError {
  return new LoraxError("InvalidRequest", `Missing required parameter: ${name}`);
}
