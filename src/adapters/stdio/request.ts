import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import { toAsciiJson } from "../../services/protocol/json.ts";
import { type InputSchema, sortFields } from "../../services/protocol/read-request.ts";
import type { Frame } from "./message-stream.ts";

export type Id = string | number;

/** A message, split into what the command reads and what only comes back. */
export interface Request {
  /** In lower case. Absent if the message names none. */
  command: string | undefined;
  /** The command as it was written. */
  name: string;
  fields: Record<string, unknown>;
  ids: Id[];
  /** The ids and `extra`, as JSON members that each begin with a comma. */
  echo: string;
  /** Why this is no request. */
  fault: LoraxError | undefined;
  length: number;
}

const NoFields = v.object({});
const Command = v.pipe(v.string(), v.trim(), v.nonEmpty());
const Id = v.union([v.string(), v.number()]);

export function toRequest(frame: Frame, schemaOf: (command: string) => InputSchema | undefined): Request {
  const request: Request = { command: undefined, name: "", fields: {}, ids: [], echo: "", fault: undefined, length: 0 };
  if (frame instanceof LoraxError) return { ...request, fault: frame };
  request.length = frame.text.length;
  let command: unknown;
  const rest: [string, unknown][] = [];
  for (const [key, value] of distinctEntries(frame.fields)) {
    const lower = key.toLowerCase();
    if (lower === "command") command = value;
    else if ((lower === "id" || lower === "request_id") && v.is(Id, value)) {
      request.ids.push(value);
      request.echo += `,"${key}":${spellId(value, frame.text)}`;
    } else rest.push([key, value]);
  }
  const named = v.safeParse(Command, command);
  if (named.success) {
    request.name = named.output;
    request.command = named.output.toLowerCase();
  } else {
    const message = command ? "Invalid parameter command: expected a string" : "Missing required parameter: command";
    request.fault = new LoraxError("InvalidRequest", message);
  }
  const { known, unknown } = sortFields(schemaOf(request.command ?? "") ?? NoFields, rest);
  request.fields = known;

  if (unknown.length > 0) request.echo += `,"extra":${toAsciiJson(readable(Object.fromEntries(unknown)))}`;
  return request;
}

/** Of keys that differ only in case, the first that has a value. */
function distinctEntries(object: object, keepNull = false): [string, unknown][] {
  const seen = new Set<string>();
  return Object.entries(object).filter(([key, value]) => {
    const folded = key.toUpperCase();
    if ((value === null && !keepNull) || key === "" || seen.has(folded)) return false;
    seen.add(folded);
    return true;
  });
}

/** The value without the keys that `ConvertFrom-Json` rejects. */
function readable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(readable);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(distinctEntries(value, true).map(([key, inner]) => [key, readable(inner)]));
}

/** A 64-bit id does not survive being a JavaScript number, so it is copied from the message's text. */
function spellId(id: Id, text: string): string {
  if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    for (const [, digits] of text.matchAll(/id"\s*:\s*(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/gi)) {
      if (Number(digits) === id) return digits as string;
    }
  }
  return toAsciiJson(id);
}
