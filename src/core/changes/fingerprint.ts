import type { Budget } from "../budget.ts";
import { detailedOutline } from "../facts/details/detailed-outline.ts";
import { startOfKeywords } from "../facts/details/docs.ts";
import { Marks } from "../facts/details/marks.ts";
import { outerFirst } from "../facts/draft.ts";
import { eachTree } from "../facts/each-tree.ts";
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
import { readTokens, shift, type Token } from "./tokens.ts";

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
  const marks = Marks.of(engine, parsed, budget);
  const { definitions, extras = [], warnings } = detailedOutline(engine, parsed, budget, marks);
  const { tokens, headerEnds } = readCode(engine, parsed, marks, budget);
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
  const signatures = new Sweep(marks.named("signature"));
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

/** The tokens in order, those of embedded code too, and for the start of each definition, the end of its header. */
function readCode(
  engine: Engine,
  parsed: ParsedSource,
  marks: Marks,
  budget: Budget,
): { tokens: Token[]; headerEnds: Map<number, number> } {
  const headerEnds = new Map<number, number>();
  const trees: (Span & { tokens: Token[] })[] = [];
  eachTree(engine, parsed, budget, (part, offset) => {
    for (const { start, header } of findDefinitions(part.grammar, part, budget).definitions) {
      if (header) headerEnds.set(start + offset, header.end + offset);
    }
    const { tokens } = readTokens(part, budget);
    if (offset > 0) for (const token of tokens) Object.assign(token, shift(token, offset));
    trees.push({ start: offset, end: offset + part.text.length, tokens });
  });
  const [own, ...embedded] = trees;
  const sweep = new Sweep(embedded.sort(outerFirst));
  const tokens = (own?.tokens ?? []).filter(({ start }) => !sweep.around(start));
  // These look like comments, but change what the code does.
  const shebang = /^#![^\r\n]*/.exec(parsed.text)?.[0];
  for (const { start, end } of [...marks.named("directive"), ...(shebang ? [{ start: 0, end: shebang.length }] : [])]) {
    const text = parsed.text.slice(start, end).replace(/\s+/g, " ").trim();
    tokens.push({ start, end, text, depth: 0, parentType: "", isNamed: false });
  }
  return {
    headerEnds,
    tokens: tokens.concat(embedded.flatMap((tree) => tree.tokens)).sort((a, b) => a.start - b.start),
  };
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
