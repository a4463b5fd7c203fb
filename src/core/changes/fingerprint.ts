import type { Budget } from "../budget.ts";
import { eachProgram, embeddingOf } from "../embedded/each-program.ts";
import type { Program } from "../embedded/program.ts";
import { detailedOutline, detailedTree } from "../facts/details/detailed-outline.ts";
import { startOfKeywords } from "../facts/details/docs.ts";
import { Marks } from "../facts/details/marks.ts";
import { outerFirst } from "../facts/draft.ts";
import { findDefinitions } from "../facts/find-definitions.ts";
import { qualifiedNames } from "../facts/names.ts";
import type { Definition } from "../facts/record.ts";
import { Sweep } from "../facts/references/sweep.ts";
import type { Engine } from "../language/engine.ts";
import type { Warning } from "../model.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import type { Span } from "../text/blank.ts";
import { Digest } from "./digest.ts";
import { Part, type Print } from "./print.ts";
import { readTokens, type Token } from "./tokens.ts";

/** What a comparison needs of one version of a file. Layout and comments leave no trace in its hashes. */
export interface Fingerprint {
  /** Of all its tokens. */
  hash: number;
  /** In source order, an outer one before those inside it. */
  prints: Print[];
  /** Each token outside the definitions. */
  loose: { hashes: number[]; lines: number[] };
  warnings: Warning[];
}

export function fingerprint(engine: Engine, parsed: ParsedSource, budget: Budget): Fingerprint {
  const code: Code = { tokens: [], headerEnds: new Map(), signatures: [] };
  const marks = new Marks(parsed, budget);
  const isHost = parsed.grammar.hooks.embedded !== undefined;
  const {
    definitions,
    extras = [],
    warnings,
  } = isHost ? detailedOutline(engine, parsed, budget) : detailedTree(parsed, budget, marks);
  // A notebook's outputs and counters are no code.
  if (!parsed.grammar.manifest.isWrapper) addCode(code, parsed, marks, budget);
  if (isHost) addEmbeddedCode(code, engine, parsed, budget);
  const { tokens, headerEnds } = code;
  tokens.sort((a, b) => a.start - b.start);
  const parts = toParts(definitions, extras, parsed.text);
  const loose: Fingerprint["loose"] = { hashes: [], lines: [] };
  const open: Part[] = [];
  let endOfLast = -1;
  const sweep = new Sweep(parts, {
    enter(part) {
      part.outer = open.at(-1);
      part.place = part.outer?.tokenCount ?? loose.hashes.length;
      open.push(part);
    },
    leave(part) {
      open.pop();
      endOfLast = part.end;
    },
  });
  const signatures = new Sweep(code.signatures.sort(outerFirst));
  const whole = new Digest();
  let previousStart = -1;
  for (const token of tokens) {
    const { start, text, depth, parentType } = token;
    const hash = new Digest().addText(text).add(depth).addText(parentType).value;
    whole.addHash(hash);
    const part = sweep.around(start);
    // The separator after a definition comes and goes with it, and is no change to what holds them.
    const isSeparator = previousStart < endOfLast && (text === "," || text === ";");
    previousStart = start;
    if (isSeparator) continue;
    if (part) {
      const inParameters = (signatures.around(start)?.start ?? -1) >= part.start;
      part.add(token, inParameters || start < (headerEnds.get(part.definition.start) ?? part.definition.nameSpan.end));
    } else {
      loose.hashes.push(hash);
      loose.lines.push(parsed.lines.rowOf(start) + 1);
    }
  }
  sweep.around(Infinity);
  return { hash: whole.value, prints: Part.finish(parts), loose, warnings };
}

interface Code {
  tokens: Token[];
  /** For the start of each definition, the end of its header. */
  headerEnds: Map<number, number>;
  signatures: Span[];
}

function addCode(code: Code, parsed: ParsedSource, marks: Marks, budget: Budget, program?: Program): void {
  const inFile = <Each extends Span>(each: Each): Each => (program ? { ...each, ...program.toFile(each) } : each);
  const add = (token: Token): unknown => (!program || program.pieceAt(token.start)) && code.tokens.push(inFile(token));
  for (const { start, header } of findDefinitions(parsed.grammar, parsed, budget).definitions) {
    const span = header && inFile({ start, end: header.end });
    if (span) code.headerEnds.set(span.start, span.end);
  }
  for (const token of readTokens(parsed, budget).tokens) add(token);
  for (const signature of marks.named("signature")) code.signatures.push(inFile(signature));
  // These look like comments, but change what the code does.
  const shebang = /^#![^\r\n]*/.exec(parsed.text)?.[0];
  for (const { start, end } of [...marks.named("directive"), ...(shebang ? [{ start: 0, end: shebang.length }] : [])]) {
    const text = parsed.text.slice(start, end).replace(/\s+/g, " ").trim();
    add({ start, end, text, depth: 0, parentType: "", isNamed: false });
  }
}

/** The tokens of embedded code take the place of the file's own. Code that cannot be read is one token. */
function addEmbeddedCode(code: Code, engine: Engine, host: ParsedSource, budget: Budget): void {
  const pieces = embeddingOf(host).pieces.toSorted(outerFirst);
  const sweep = new Sweep(pieces);
  // A token that reaches out of a piece, as a directive's name does, has more to it than that code.
  code.tokens = code.tokens.filter(({ start, end }) => end > (sweep.around(start)?.end ?? 0));
  for (const { start, end, language, decoded } of pieces) {
    const text = decoded?.text ?? host.text.slice(start, end);
    if (language === undefined) code.tokens.push({ start, end, text, depth: 0, parentType: "", isNamed: true });
  }
  eachProgram(engine, host, budget, (parsed, program) => {
    addCode(code, parsed, new Marks(parsed, budget), budget, program);
    return [];
  });
}

/** Tests count as definitions. Fields and enum members that the plain outline lacks stay part of their type. */
function toParts(definitions: Definition[], extras: Definition[], text: string): Part[] {
  const all = definitions.concat(extras);
  const names = qualifiedNames(all);
  const named = all
    .map((definition, index) => ({ definition, qualifiedName: names[index] as string }))
    .filter(({ definition }, index) => index < definitions.length || definition.type === "test")
    .sort((a, b) => outerFirst(a.definition, b.definition));
  const parts: Part[] = [];
  for (const entry of named) {
    const { start, end } = entry.definition;
    const last = parts.at(-1);
    if (last && outerFirst(last.definition, entry.definition) === 0) last.names.push(entry);
    else {
      const first = startOfKeywords(text, start);
      const isFirstOnLine = !last || last.definition.start < first;
      parts.push(new Part({ start: isFirstOnLine ? first : start, end }, entry));
    }
  }
  return parts;
}
