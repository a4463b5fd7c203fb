import { type Budget, checkBudget } from "../budget.ts";
import type { Engine } from "../language/engine.ts";
import type { Grammar } from "../language/grammar.ts";
import type { Warning } from "../model.ts";
import { type ParsedSource, parseSource } from "../syntax/parse.ts";
import { unseenWarnings } from "../syntax/unparsed.ts";
import type { Span } from "../text/blank.ts";
import { Lines } from "../text/lines.ts";
import type { Embedding, Piece } from "./piece.ts";
import { Program } from "./program.ts";

const embeddings = new WeakMap<ParsedSource, Embedding>();
const none: Embedding = { pieces: [] };

export function embeddingOf(host: ParsedSource): Embedding {
  const { embedded } = host.grammar.hooks;
  if (!embedded) return none;
  const embedding = embeddings.get(host) ?? embedded(host);
  embeddings.set(host, embedding);
  return embedding;
}

/** The languages of the code in a file, a notebook's own first. */
export function languagesIn(host: ParsedSource): string[] {
  const { pieces, kernel } = embeddingOf(host);
  return [...new Set([kernel, ...pieces.map(({ language }) => language)])].filter((id) => id !== undefined);
}

/**
 * Parses the embedded code that is `wanted`, and lends each program's tree to `visit`, which gives its warnings.
 * The result is those as one warning about the file, with the code that could not be read.
 *
 * ```ts
 * const warnings = eachProgram(engine, host, budget, (parsed, program) => {
 *   for (const call of callsIn(parsed)) found.push(program.toFile(call));
 *   return unparsedWarnings(parsed);
 * });
 * ```
 */
export function eachProgram(
  engine: Engine,
  host: ParsedSource,
  budget: Budget,
  visit: (parsed: ParsedSource, program: Program) => readonly Warning[],
  wanted: (language: string, piece: Piece) => boolean = () => true,
): Warning[] {
  const unseen: Span[] = [];
  const groups = new Map<string, Piece[]>();
  for (const piece of embeddingOf(host).pieces) {
    const key = `${piece.language} ${piece.program}`;
    if (piece.language === undefined) unseen.push(piece);
    else if (wanted(piece.language, piece) && !groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  const read = (grammar: Grammar, pieces: Piece[], takes: (isSound: boolean) => boolean): boolean => {
    checkBudget(budget);
    const program = new Program(host.text, pieces);
    const parsed = parseProgram(grammar, program, budget);
    try {
      if (!takes(!parsed.tree.rootNode.hasError && parsed.stalledAt === undefined)) return false;
      for (const { startIndex, endIndex } of visit(parsed, program).flatMap(({ ranges = [] }) => ranges))
        unseen.push(program.toFile({ start: startIndex, end: endIndex }));
      return true;
    } finally {
      parsed.tree.delete();
    }
  };
  for (const pieces of groups.values()) {
    const grammar = engine.grammar(pieces[0]?.language as string);
    if (read(grammar, pieces, (isSound) => isSound || pieces.length === 1)) continue;
    // A piece with an error is read alone, or it could take the others along.
    const sound = pieces.filter((piece) => !read(grammar, [piece], (isSound) => !isSound));
    if (sound.length === 0 || read(grammar, sound, (isSound) => isSound)) continue;
    for (const piece of sound) read(grammar, [piece], () => true);
  }
  return unseenWarnings(host, unseen);
}

function parseProgram(grammar: Grammar, { text, masked, masks }: Program, budget: Budget): ParsedSource {
  const parsed = parseSource(grammar, { text: masked, file: "" }, budget);
  return masks.length === 0 ? parsed : { ...parsed, text, lines: new Lines(text), masks };
}
