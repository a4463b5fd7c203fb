import { languages } from "#languages";
import type { Grammar } from "../../../../core/language/grammar.ts";
import { patternsIn } from "../../../../core/search/query/syntax/ast.ts";
import { parseQuery } from "../../../../core/search/query/syntax/parse-query.ts";
import { isMark, type Token, tokenize } from "../../../../core/search/query/syntax/tokenize.ts";
import { NodeTypes, typeKey } from "../../../../core/syntax/node-types/node-types.ts";
import type { Span } from "../../../../core/text/blank.ts";
import { type Place, placeAt } from "./place.ts";
import { callNames, predicateHelp } from "./predicate-help.ts";

export interface Completion {
  kind: "node type" | "token" | "field" | "capture" | "predicate" | "language";
  label: string;
  /** What to insert, if not the label. */
  text?: string;
  detail?: string;
}

/** Each item replaces the span. */
export interface Completions extends Span {
  items: Completion[];
}

/** What can be written at an index of a query. Without a grammar: only what every language has. */
export function completeQuery(grammar: Grammar | undefined, source: string, index: number): Completions {
  const tokens = tokenize(source, []);
  const token = tokens.find((token) => token.start < index && index <= token.end && isBeingTyped(token, source, index));
  if (!token) {
    const gap = source.slice(tokens.findLast(({ kind, end }) => kind !== "end" && end <= index)?.end ?? 0, index);
    const line = gap.slice(Math.max(gap.lastIndexOf("\n"), gap.lastIndexOf("\r")) + 1);
    if (line.includes(";")) return inComment(line, index);
  }
  const start = token?.start ?? index;
  // An editor has often closed the quotes already.
  const end = token?.kind === "string" && source[index] === '"' ? index + 1 : index;
  return { start, end, items: itemsAt(grammar, source, start, token ? source[start] : undefined) };
}

function isBeingTyped({ kind, text, start, end }: Token, source: string, index: number): boolean {
  if (kind === "mark") return text === "@" || text === "#";
  return kind !== "string" || index < end || end - start === 1 || source[end - 1] !== '"';
}

function inComment(line: string, index: number): Completions {
  const typed = /^\s*;+\s*language:\s*(\S*)$/i.exec(line)?.[1];
  const items = languages.map(({ id, name }): Completion => ({ kind: "language", label: id, detail: name }));
  return { start: index - (typed?.length ?? 0), end: index, items: typed === undefined ? [] : items };
}

function itemsAt(grammar: Grammar | undefined, source: string, start: number, first: string | undefined): Completion[] {
  const place = placeAt(source, start);
  const { frame, opened, previous } = place;
  const inCall = frame?.kind === "call";
  if (first === "@") return captures(source, start, inCall);
  if (first === "#") return opened ? predicates() : [];
  if (inCall) {
    const takesTypes = /has-(parent|ancestor)/.test(frame.name ?? "") && previous?.kind !== "call";
    if (takesTypes && grammar && first !== '"') return NodeTypes.of(grammar).names(true).map(nodeType);
    return first === undefined ? captures(source, start, true) : [];
  }
  const calls = opened && frame && place.field === undefined && first === undefined ? predicates() : [];
  if (!grammar) return calls;
  const types = typesAt(NodeTypes.of(grammar), place);
  if (first === '"') return tokensAt(NodeTypes.of(grammar), place, types);
  const named = types.filter((type) => !isToken(type));
  if (place.supertype !== undefined) return named.map(nodeType);
  if (opened) return [...[...named, "_", "ERROR", "MISSING"].map(nodeType), ...calls];
  const fields = frame && place.field === undefined ? fieldsAt(grammar, place) : [];
  if (isMark(previous, "!")) return fields.map((field) => ({ ...field, text: undefined }));
  const patterns = named.map((type) => ({ ...nodeType(type), text: `(${type})` }));
  return [...fields, ...patterns, ...(place.field === undefined ? [] : types.filter(isToken).map(tokenItem))];
}

const isToken = (type: string): boolean => type.startsWith('"');
const nodeType = (label: string): Completion => ({ kind: "node type", label });
const tokenItem = (type: string): Completion => ({ kind: "token", label: JSON.stringify(type.slice(1, -1)) });

/** Supertypes come with all that they stand for. */
function typesAt(types: NodeTypes, { parent, field, supertype }: Place): string[] {
  if (supertype !== undefined) return types.isSupertype(supertype) ? [...types.concrete([supertype])].sort() : [];
  if (parent === undefined || !types.fieldsOf(parent)) return types.names(true);
  const listed = types.childTypes(parent, field);
  const extras = field === undefined && listed.size > 0 ? types.extras : [];
  return [...new Set([...listed, ...types.concrete(listed), ...extras])].sort();
}

/** A grammar lists a node's tokens only where they have a field. */
function tokensAt(types: NodeTypes, { parent, field }: Place, possible: string[]): Completion[] {
  const all = types.names(false).map((name) => typeKey(name, false));
  return (parent !== undefined && field !== undefined ? possible.filter(isToken) : all).map(tokenItem);
}

function fieldsAt(grammar: Grammar, { parent }: Place): Completion[] {
  const types = NodeTypes.of(grammar);
  const own = parent === undefined ? undefined : types.fieldsOf(parent);
  const byNameRule = parent !== undefined && Object.hasOwn(grammar.manifest.nameField, parent) ? ["name"] : [];
  const names = new Set([...(own ?? grammar.language.fields.filter((name) => name !== null)), ...byNameRule]);
  return [...names].map((name) => {
    const detail = parent === undefined ? "" : [...types.childTypes(parent, name)].slice(0, 5).join(" | ");
    return { kind: "field", label: name, text: `${name}: `, detail: detail || undefined };
  });
}

/** A predicate can test only its own pattern's captures. The one that is being typed is no proposal. */
function captures(source: string, index: number, inCall: boolean): Completion[] {
  const { rules } = parseQuery(source);
  const chosen = inCall ? rules.filter(({ start }) => start <= index).slice(-1) : rules;
  const words = chosen.flatMap(({ root }) => [...patternsIn(root)].flatMap((pattern) => pattern.captures));
  const names = new Set(words.filter(({ start }) => start !== index).map(({ text }) => text));
  return [...names].map((name) => ({ kind: "capture", label: `@${name}` }));
}

function predicates(): Completion[] {
  return callNames.map((name) => ({ kind: "predicate", label: `#${name}`, detail: predicateHelp(name)?.meaning }));
}
