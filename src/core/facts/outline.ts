import { type Budget, unlimited } from "../budget.ts";
import { withEmbeddedOutlines } from "../embedded/outlines.ts";
import type { Engine } from "../language/engine.ts";
import type { Grammar } from "../language/grammar.ts";
import { scar } from "../language/skimmer/skim.ts";
import type { Warning } from "../model.ts";
import {
  type Parsed,
  type ParsedSource,
  parseRepairing,
  parseSource,
  prepareText,
  type Source,
} from "../syntax/parse.ts";
import { unparsedWarnings } from "../syntax/unparsed.ts";
import { Lines } from "../text/lines.ts";
import { abridge, withKnown } from "./abridged.ts";
import type { DefinitionNode } from "./definition-node.ts";
import { type Draft, settle } from "./draft.ts";
import { type Found, findDefinitions, tooDeepForDefinitions, tooDeepWarning } from "./find-definitions.ts";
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
  if (grammar.hooks.embedded) {
    const host = parseSource(grammar, source, options.budget);
    try {
      return outlineParsed(engine, host, options.budget);
    } finally {
      host.tree.delete();
    }
  }
  const lines = new Lines(source.text);
  const { drafts, warnings } = draftSource(grammar, source, lines, options);
  return { definitions: settle(drafts, lines), warnings };
}

/** The definitions in a source that is already parsed. */
export function outlineParsed(engine: Engine, parsed: ParsedSource, budget: Budget = unlimited): Outline {
  return withEmbeddedOutlines(engine, parsed, budget, (each) => outlineTree(each, budget));
}

/** The same without those of the code of other languages in it. */
export function outlineTree(parsed: ParsedSource, budget: Budget): Outline {
  const { drafts, warnings } = draftParsed(parsed, budget);
  return { definitions: settle(drafts, parsed.lines), warnings };
}

function draftSource(grammar: Grammar, source: Source, lines: Lines, options: OutlineOptions): Drafted {
  const { budget = unlimited, skim = true } = options;
  const { text } = source;
  let prepared: string | undefined;
  const prepare = (): string => {
    prepared ??= prepareText(grammar, source);
    return prepared;
  };
  const skimmed = skim && draftSkimmed({ grammar, text, lines }, prepare, budget);
  if (skimmed) return skimmed;
  const parsed = { ...parseRepairing(grammar, prepare(), budget), grammar, text, lines };
  try {
    return skim ? draftTree(parsed, budget) : draftParsed(parsed, budget);
  } finally {
    parsed.tree.delete();
  }
}

/**
 * Recovery from an error in a body can take the definitions after it along, while a skim never sees that error.
 * So a tree with errors gives way to a skim without any, and every way to an outline gives the same definitions.
 */
function draftParsed(parsed: ParsedSource, budget: Budget): Drafted {
  const prepare = (): string => prepareText(parsed.grammar, { text: parsed.text, file: "" });
  const skimmed = isFaulty(parsed) && draftSkimmed(parsed, prepare, budget);
  return skimmed ? { drafts: skimmed.drafts, warnings: unparsedWarnings(parsed) } : draftTree(parsed, budget);
}

function isFaulty({ tree, stalledAt }: Parsed): boolean {
  return tree.rootNode.hasError || stalledAt !== undefined;
}

/** Nothing if only a parse of the whole text can be trusted. */
function draftSkimmed(
  { grammar, text, lines }: Omit<ParsedSource, keyof Parsed>,
  prepare: () => string,
  budget: Budget,
): Drafted | undefined {
  const abridged = abridge(grammar, text, prepare);
  if (!abridged?.cuts.length) return undefined;
  const short = shorten(abridged.prepared, abridged.cuts);
  const parsed = { ...parseRepairing(grammar, short.text, budget), grammar, text, lines };
  try {
    // With errors, recovery could depend on what was left out.
    if (isFaulty(parsed)) return undefined;
    const found = findDefinitions(grammar, parsed, budget);
    if (found.definitions.some(hasLostText)) return undefined;
    const { drafts, warnings } = draftTree(parsed, budget, short, found);
    return { drafts: withKnown(drafts, abridged.known, text), warnings };
  } finally {
    parsed.tree.delete();
  }
}

/** Whether a cut lay in a part that is copied from the short text, as in `impl Trait<{ N }> for A`. */
function hasLostText({ name, owner, extends: base, header }: DefinitionNode): boolean {
  return [name, owner, base, header?.text].some((part) => part?.includes(scar));
}

function draftTree(
  parsed: ParsedSource,
  budget: Budget,
  restorer: Restorer = notShortened,
  { definitions }: Found = findDefinitions(parsed.grammar, parsed, budget),
): Drafted {
  const { restore } = restorer;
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
  for (const { start, end } of tooDeepForDefinitions(parsed.tree, budget))
    warnings.push(tooDeepWarning({ start: restore(start), end: restore(end) }, parsed.lines));
  return { drafts, warnings };
}
