import type { Span } from "../blank.ts";
import { type Budget, unlimited } from "../budget.ts";
import type { Engine } from "../engine.ts";
import type { Grammar } from "../grammar.ts";
import type { LanguageHooks } from "../language.ts";
import { Lines, withoutLoneCr } from "../lines.ts";
import type { Warning } from "../model.ts";
import { type Parsed, type ParsedSource, parseRepairing, prepareText, type Source } from "../parse.ts";
import { unparsedWarnings } from "../unparsed.ts";
import { type Abridged, withKnown } from "./abridged.ts";
import { findDefinitions } from "./find-definitions.ts";
import { notShortened, type Restorer, shorten } from "./shorten.ts";
import { signatureOf } from "./signature.ts";

/** A definition without its nodes, so that it outlives the tree. */
export interface Entry extends Span {
  type: string;
  name: string;
  /** Where the name is; the entry's start if it has no name in the text. */
  nameSpan: Span;
  parent: string | undefined;
  extends: string | undefined;
  signature: string | undefined;
  exported: boolean;
}

export interface Outline {
  /** In source order, an outer one before those inside it. */
  entries: Entry[];
  lines: Lines;
  warnings: Warning[];
}

export interface OutlineOptions {
  budget?: Budget;
  /** False parses every function body too. The entries are the same. */
  skim?: boolean;
}

const maxNameLength = 1000;

/** The definitions in a source. Where the language can, bodies that hold none are not parsed. */
export function outline(engine: Engine, grammar: Grammar, source: Source, options: OutlineOptions = {}): Outline {
  const { budget = unlimited, skim = true } = options;
  const { text } = source;
  const lines = new Lines(text);
  const { hooks } = grammar;
  const prepared = hooks.abridge ? undefined : prepareText(grammar, source);
  const abridged = skim ? abridge(hooks, prepared ?? withoutLoneCr(text)) : undefined;
  if (abridged?.cuts.length) {
    const short = shorten(abridged.prepared, abridged.cuts);
    const parsed = parseRepairing(grammar, short.text, budget);
    try {
      // With errors, recovery could depend on what was left out, so only the whole text can be trusted.
      if (!parsed.tree.rootNode.hasError && parsed.stalledAt === undefined) {
        const { entries, warnings } = entriesOf(engine, { ...parsed, grammar, text, lines }, budget, short);
        return { entries: withKnown(entries, abridged.known, text), warnings, lines };
      }
    } finally {
      parsed.tree.delete();
    }
  }
  const parsed: Parsed = parseRepairing(grammar, prepared ?? prepareText(grammar, source), budget);
  try {
    return outlineParsed(engine, { ...parsed, grammar, text, lines }, budget);
  } finally {
    parsed.tree.delete();
  }
}

function abridge(hooks: LanguageHooks, text: string): Abridged | undefined {
  if (hooks.abridge) return hooks.abridge(text);
  const cuts = hooks.skim?.(text);
  return cuts && { prepared: text, cuts, known: [] };
}

/** The definitions in a source that is already parsed. */
export function outlineParsed(engine: Engine, parsed: ParsedSource, budget: Budget = unlimited): Outline {
  const { entries, warnings } = entriesOf(engine, parsed, budget, notShortened);
  return { entries, lines: parsed.lines, warnings: [...unparsedWarnings(parsed), ...warnings] };
}

function entriesOf(engine: Engine, parsed: ParsedSource, budget: Budget, restorer: Restorer): Omit<Outline, "lines"> {
  const { restore } = restorer;
  const { definitions, embedded } = findDefinitions(parsed.grammar, parsed, budget);
  const names = new Map(definitions.map((definition) => [definition, oneLine(definition.name)]));
  const entries = definitions.map((definition): Entry => {
    const { type, start, end, nameNode, owner, enclosing, header, exported } = definition;
    return {
      type,
      name: names.get(definition) ?? "",
      start: restore(start),
      end: restore(end),
      nameSpan: { start: restore(nameNode?.startIndex ?? start), end: restore(nameNode?.endIndex ?? start) },
      parent: owner ?? (enclosing && names.get(enclosing)),
      extends: definition.extends && oneLine(definition.extends),
      signature: header && signatureOf(parsed, header, restorer),
      exported,
    };
  });
  const warnings: Warning[] = [];
  if (embedded.length === 0) return { entries, warnings };
  for (const { language, start, end } of embedded) {
    const offset = restore(start);
    const source = { text: parsed.text.slice(offset, restore(end)), file: "" };
    const inner = outline(engine, engine.grammar(language), source, { budget });
    const shift = (span: Span): Span => ({ start: span.start + offset, end: span.end + offset });
    for (const entry of inner.entries) entries.push({ ...entry, ...shift(entry), nameSpan: shift(entry.nameSpan) });
    for (const warning of inner.warnings) warnings.push(shiftWarning(warning, offset, parsed.lines));
  }
  return { entries: entries.sort((a, b) => a.start - b.start || b.end - a.end), warnings };
}

function shiftWarning({ code, ranges = [] }: Warning, offset: number, lines: Lines): Warning {
  const rows = lines.rowOf(offset);
  return {
    code,
    message: `Could not parse all of the embedded code at line ${rows + 1}; results there may be missing`,
    ranges: ranges.map((range) => ({
      startLine: range.startLine + rows,
      endLine: range.endLine + rows,
      startIndex: range.startIndex + offset,
      endIndex: range.endIndex + offset,
    })),
  };
}

/** A CSS selector or a template's arguments may run over several lines. */
function oneLine(name: string): string {
  const kept = name.slice(0, maxNameLength);
  return /[\r\n]/.test(kept) ? kept.replace(/\s+/g, " ").trim() : kept;
}
