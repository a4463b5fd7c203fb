import type { Grammar } from "../../../../core/language/grammar.ts";
import { portableSpelling } from "../../../../core/language/portable-spelling.ts";
import { isMark, type Token, tokenize } from "../../../../core/search/query/syntax/tokenize.ts";
import { NodeTypes } from "../../../../core/syntax/node-types/node-types.ts";
import type { Slot, TypeName } from "../../../../core/syntax/node-types/schema.ts";
import type { Explanation, Paragraph } from "../../../editor/model.ts";
import { placeAt } from "./place.ts";
import { predicateHelp } from "./predicate-help.ts";

/** What the node type, field or predicate at an index of a query is. */
export function explainQuery(grammar: Grammar | undefined, source: string, index: number): Explanation | undefined {
  const tokens = tokenize(source, []);
  const at = tokens.findIndex(({ kind, start, end }) => kind !== "mark" && start <= index && index <= end);
  const token = tokens[at];
  if (!token) return undefined;
  let paragraphs: Paragraph[] = [];
  if (token.kind === "call") {
    paragraphs = aboutPredicate(token.text);
  } else if (token.kind === "name" && grammar) {
    const isField = isMark(tokens[at + 1], ":") || isMark(tokens[at - 1], "!");
    paragraphs = isField ? aboutField(grammar, source, token) : aboutType(grammar, token.text);
  }
  return paragraphs.length > 0 ? { start: token.start, end: token.end, paragraphs } : undefined;
}

const asQuery = (code: string): Paragraph => ({ code, language: "query" });

function aboutPredicate(name: string): Paragraph[] {
  const help = predicateHelp(name);
  return help ? [asQuery(help.usage), { prose: help.meaning }] : [];
}

function aboutType(grammar: Grammar, name: string): Paragraph[] {
  const entry = NodeTypes.of(grammar).all.find(({ type, named }) => named && type === name);
  if (!entry) return [];
  if (entry.subtypes)
    return [{ prose: `A supertype: ${name} stands for any of these.` }, asQuery(choice(entry.subtypes))];
  const parts = Object.entries(entry.fields ?? {}).map(([field, slot]) => `${field}: ${spell(slot)}`);
  if (entry.children) parts.push(spell(entry.children));
  const paragraphs = [asQuery(`(${[name, ...parts].join("\n  ")})`)];
  if (parts.length === 0) paragraphs.push({ prose: "It has no fields and no named children." });
  if (entry.extra) paragraphs.push({ prose: "It can appear anywhere." });
  return [...paragraphs, ...aboutNameRule(grammar, name)];
}

function aboutField(grammar: Grammar, source: string, { text, start }: Token): Paragraph[] {
  const { parent } = placeAt(source, start);
  if (parent === undefined) return [];
  const fields = NodeTypes.of(grammar).all.find(({ type, named }) => named && type === parent)?.fields ?? {};
  const slot = Object.hasOwn(fields, text) ? fields[text] : undefined;
  if (slot) return [asQuery(`(${parent}\n  ${text}: ${spell(slot)})`)];
  return text === "name" ? aboutNameRule(grammar, parent) : [];
}

function aboutNameRule({ manifest }: Grammar, type: string): Paragraph[] {
  if (!Object.hasOwn(manifest.nameField, type)) return [];
  const prose = 'In loraxd, "name:" finds its name wherever that is. The portable spelling is:';
  return [{ prose }, asQuery(portableSpelling(manifest, type, "(_)"))];
}

/** A field's content as a pattern, with the quantifier that says how often it occurs. */
function spell({ types, required, multiple }: Slot): string {
  const quantifiers = required ? ["", "+"] : ["?", "*"];
  return choice(types) + quantifiers[Number(multiple)];
}

function choice(types: readonly TypeName[]): string {
  const patterns = types.map(({ type, named }) => (named ? `(${type})` : JSON.stringify(type)));
  return patterns.length === 1 ? patterns.join() : `[${patterns.join(" ")}]`;
}
