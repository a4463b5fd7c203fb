import type { Parameter } from "../../model.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import { outerFirst } from "../draft.ts";
import { isCallable, oneLine } from "../names.ts";
import type { Definition } from "../record.ts";
import { Sweep } from "../references/sweep.ts";
import { type Mark, type Marks, stripped } from "./marks.ts";

const partNames = ["name", "type", "default", "optional", "required"] as const;

type Parts = Span & { [part in (typeof partNames)[number]]?: Mark };

interface List extends Span {
  /** Whether a definition that is no function may have it, as a class with a primary constructor does. */
  isForAny: boolean;
  parameters: Parts[];
}

/** A default may hold a function with defaults, and so on, which would take quadratic room. */
const maxTextLength = 4000;

/** Gives each function its `parameters`, and any other definition that declares some. */
export function addParameters(definitions: Definition[], marks: Marks, text: string, ignoreCase: boolean): void {
  const sweep = new Sweep(definitions);
  // The names of `int f(int a), g(int b);` share their start, and their lists.
  const listsByStart = new Map<number | undefined, { lists: List[]; ends: number[] }>();
  for (const list of readLists(marks)) {
    const start = sweep.around(list.start)?.start;
    const known = listsByStart.get(start) ?? { lists: [], ends: [] };
    listsByStart.set(start, known);
    if (list.end <= (known.ends.at(-1) ?? 0)) continue;
    known.lists.push(list);
    known.ends.push(list.end);
  }
  const keyOf = (owner: Definition | undefined, name: Span | undefined): string => {
    const key = `${owner?.start} ${name && text.slice(name.start, name.end)}`;
    return ignoreCase ? key.toLowerCase() : key;
  };
  const declared = new Map<string, Partial<Parts>>();
  const declarers = new Sweep(definitions);
  for (const name of marks.named("parameter.declared")) {
    const key = keyOf(declarers.around(name.start), name);
    declared.set(key, addParts(declared.get(key) ?? {}, name.match));
  }
  for (const definition of definitions) {
    const { lists = [], ends = [] } = listsByStart.get(definition.start) ?? {};
    const isFunction = isCallable(definition.type);
    // The first after the name. Only in R's `(function(x) x) -> f` does the name come last.
    const isNamedLast = isFunction && definition.nameSpan.end === definition.end;
    const list = lists[lastAtMost(ends, definition.nameSpan.end) + 1] ?? (isNamedLast ? lists[0] : undefined);
    if (!isFunction && !list?.isForAny) continue;
    definition.parameters = (list?.parameters ?? []).map((parts) =>
      toParameter({ ...declared.get(keyOf(definition, parts.name)), ...parts }, text),
    );
  }
}

function readLists(marks: Marks): List[] {
  const lists: List[] = [];
  for (const mark of marks.named("parameters", "parameters.any")) {
    const isForAny = mark.match.get("parameters.any") === mark;
    const last = lists.at(-1);
    if (last?.start === mark.start && last.end === mark.end) last.isForAny ||= isForAny;
    else lists.push({ start: mark.start, end: mark.end, isForAny, parameters: [] });
  }
  const sweep = new Sweep(lists);
  for (const parameter of readParameters(marks)) {
    const siblings = sweep.around(parameter.start)?.parameters;
    // One inside another belongs to a type, or to a function in a default.
    if (siblings && parameter.start >= (siblings.at(-1)?.end ?? 0)) siblings.push(parameter);
  }
  return lists;
}

function readParameters(marks: Marks): Parts[] {
  const parameters: Parts[] = [];
  for (const { start, end, match } of marks.named("parameter")) {
    const last = parameters.at(-1);
    if (last?.start !== start || last.end !== end) parameters.push({ start, end });
    addParts(parameters.at(-1) as Parts, match);
  }
  for (const name of partNames) {
    const sweep = new Sweep(parameters);
    for (const part of marks.named(`parameter.${name}`)) {
      const isLoose = !part.match.has("parameter") && !part.match.has("parameter.declared");
      const around = isLoose ? sweep.around(part.start) : undefined;
      if (around) around[name] = better(around[name], part);
    }
  }
  return parameters;
}

function addParts(parts: Partial<Parts>, match: ReadonlyMap<string, Mark>): Partial<Parts> {
  for (const name of partNames) {
    const part = match.get(`parameter.${name}`);
    if (part) parts[name] = better(parts[name], part);
  }
  return parts;
}

/** The earliest pattern decides. Of one pattern's matches, the first does, at its longest. */
function better(known: Mark | undefined, next: Mark): Mark {
  return known && (known.pattern - next.pattern || outerFirst(known, next)) <= 0 ? known : next;
}

function toParameter(parts: Parts, text: string): Parameter {
  const slice = (start: number, end: number): string =>
    text.slice(start, Math.min(end, start + maxTextLength)).replace(/\r\n?/g, "\n");
  const { name, type, default: value } = parts;
  let typeText: string | undefined;
  if (type) {
    // In `const char *name = 0`, the type is what the name and the default leave.
    const end = value && value.start < type.end ? text.lastIndexOf("=", value.start) : type.end;
    const holdsName = name && type.start <= name.start && name.end <= end;
    typeText = holdsName ? slice(type.start, name.start) + slice(name.end, end) : slice(type.start, end);
  }
  return {
    name: name ? stripped(oneLine(slice(name.start, name.end)), name) : "",
    type: typeText?.trim() || undefined,
    default: value && slice(value.start, value.end).trim(),
    required: parts.required !== undefined || !(value ?? parts.optional),
  };
}
