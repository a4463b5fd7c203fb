import { type Budget, unlimited } from "../budget.ts";
import type { Engine } from "../language/engine.ts";
import type { Grammar } from "../language/grammar.ts";
import type { LanguageHooks } from "../language/manifest.ts";
import type { Warning } from "../model.ts";
import { type ParsedSource, parseRepairing, prepareText, type Source } from "../syntax/parse.ts";
import { unparsedWarnings } from "../syntax/unparsed.ts";
import type { Span } from "../text/blank.ts";
import { Lines, withoutLoneCr } from "../text/lines.ts";
import { type Abridged, withKnown } from "./abridged.ts";
import type { DefinitionNode } from "./definition-node.ts";
import { type Draft, outerFirst, settle } from "./draft.ts";
import { findDefinitions } from "./find-definitions.ts";
import { oneLine } from "./names.ts";
import type { Outline } from "./record.ts";
import { notShortened, type Restorer, shorten } from "./shorten.ts";
import { signatureOf } from "./signature.ts";

export interface OutlineOptions {
  budget?: Budget;
  /** False parses every function body too. The definitions are the same. */
  skim?: boolean;
}

interface Drafted {
  drafts: Draft[];
  warnings: Warning[];
}

/** The definitions in a source. Where the language can, bodies that hold none are not parsed. */
export function outline(engine: Engine, grammar: Grammar, source: Source, options: OutlineOptions = {}): Outline {
  const lines = new Lines(source.text);
  const { drafts, warnings } = draftSource(engine, grammar, source, lines, options);
  return { definitions: settle(drafts, lines), warnings };
}

/** The definitions in a source that is already parsed. */
export function outlineParsed(engine: Engine, parsed: ParsedSource, budget: Budget = unlimited): Outline {
  const { drafts, warnings } = draftTree(engine, parsed, budget, notShortened);
  return { definitions: settle(drafts, parsed.lines), warnings };
}

function draftSource(engine: Engine, grammar: Grammar, source: Source, lines: Lines, options: OutlineOptions): Drafted {
  const { budget = unlimited, skim = true } = options;
  const { text } = source;
  const { hooks } = grammar;
  const prepared = hooks.abridge ? undefined : prepareText(grammar, source);
  const abridged = skim ? abridge(hooks, prepared ?? withoutLoneCr(text)) : undefined;
  if (abridged?.cuts.length) {
    const short = shorten(abridged.prepared, abridged.cuts);
    const parsed = parseRepairing(grammar, short.text, budget);
    try {
      // With errors, recovery could depend on what was left out, so only the whole text can be trusted.
      if (!parsed.tree.rootNode.hasError && parsed.stalledAt === undefined) {
        const { drafts, warnings } = draftTree(engine, { ...parsed, grammar, text, lines }, budget, short);
        return { drafts: withKnown(drafts, abridged.known, text), warnings };
      }
    } finally {
      parsed.tree.delete();
    }
  }
  const parsed = parseRepairing(grammar, prepared ?? prepareText(grammar, source), budget);
  try {
    return draftTree(engine, { ...parsed, grammar, text, lines }, budget, notShortened);
  } finally {
    parsed.tree.delete();
  }
}

function abridge(hooks: LanguageHooks, text: string): Abridged | undefined {
  if (hooks.abridge) return hooks.abridge(text);
  const cuts = hooks.skim?.(text);
  return cuts && { prepared: text, cuts, known: [] };
}

function draftTree(engine: Engine, parsed: ParsedSource, budget: Budget, restorer: Restorer): Drafted {
  const { restore } = restorer;
  const { definitions, embedded } = findDefinitions(parsed.grammar, parsed, budget);
  const draftOf = new Map<DefinitionNode | undefined, Draft>();
  for (const definition of definitions) {
    const { type, start, end, nameNode, owner, enclosing, header, exported } = definition;
    draftOf.set(definition, {
      type,
      name: oneLine(definition.name),
      start: restore(start),
      end: restore(end),
      nameSpan: { start: restore(nameNode?.startIndex ?? start), end: restore(nameNode?.endIndex ?? start) },
      enclosing: draftOf.get(enclosing),
      owner,
      extends: definition.extends && oneLine(definition.extends),
      signature: header && signatureOf(parsed, header, restorer),
      exported: exported || undefined,
    });
  }
  const drafts = [...draftOf.values()];
  const warnings = unparsedWarnings(parsed);
  if (embedded.length === 0) return { drafts, warnings };
  for (const { language, start, end } of embedded) {
    const offset = restore(start);
    const text = parsed.text.slice(offset, restore(end));
    const inner = draftSource(engine, engine.grammar(language), { text, file: "" }, new Lines(text), { budget });
    const shift = (span: Span): Span => ({ start: span.start + offset, end: span.end + offset });
    for (const draft of inner.drafts)
      drafts.push(Object.assign(draft, shift(draft), { nameSpan: shift(draft.nameSpan) }));
    for (const warning of inner.warnings) warnings.push(shiftWarning(warning, offset, parsed.lines));
  }
  return { drafts: drafts.sort(outerFirst), warnings };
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
