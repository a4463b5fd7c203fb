import type { Budget } from "../../budget.ts";
import { overwrite } from "../../language/hook-kit/overwrite.ts";
import { forEachView } from "../../syntax/hidden/views.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { runRules } from "./run-rules.ts";
import { regionKinds, type SightedImport, type Sightings } from "./sightings.ts";

/** What a source's rules see, in its tree and in the code that repairs took out, and the pieces that did not parse. */
export function sightAll(parsed: ParsedSource, budget: Budget): { seen: Sightings; unseen: Span[] } {
  const seen = runRules(parsed.grammar, parsed, budget);
  const inTree = seen.names.length;
  const pieces: Span[] = [];
  const unseen = forEachView(parsed, budget, ({ parsed: own, piece, shift }) => {
    if (!piece) return;
    pieces.push(piece);
    addPiece(seen, runRules(own.grammar, own, budget), piece, shift);
  });
  // Of two names at one place the first counts, and a piece knows more: `STR` in `"a" STR(x)` is a call.
  if (seen.names.length > inTree) for (const name of seen.names.splice(0, inTree)) seen.names.push(name);
  seen.text = overwrite(
    seen.text,
    pieces.map(({ start, end }) => ({ start, text: parsed.text.slice(start, end) })),
  );
  return { seen, unseen: unseen.filter(({ start, end }) => mayHoldName(parsed, parsed.text.slice(start, end))) };
}

function mayHoldName({ grammar }: ParsedSource, code: string): boolean {
  return (code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []).some(
    (word) => grammar.language.idForNodeType(word, false) === null,
  );
}

/** The made-up code around a piece is left out, with its scopes. */
function addPiece(seen: Sightings, inPiece: Sightings, piece: Span, shift: number): void {
  const isOwn = (index: number): boolean => piece.start <= index + shift && index + shift < piece.end;
  const moved = <Part extends Span>(part: Part): Part => ({
    ...part,
    start: part.start + shift,
    end: Math.min(part.end + shift, piece.end),
  });
  const add = <Part extends Span>(to: Part[], parts: readonly Part[]): void => {
    for (const part of parts) if (isOwn(part.start)) to.push(moved(part));
  };
  const side = <Other>(part: Span | Other): Span | Other => (typeof part === "object" ? moved(part as Span) : part);
  const source = (from: SightedImport | undefined): SightedImport | undefined => from && moved(from);
  for (const name of inPiece.names) {
    if (!isOwn(name.start)) continue;
    const declares = name.declares && { ...name.declares, from: name.declares.from && name.declares.from + shift };
    seen.names.push({ ...moved(name), nodeStart: name.nodeStart + shift, declares });
  }
  add(seen.scopes, inPiece.scopes);
  add(seen.imports, inPiece.imports);
  add(seen.spelled, inPiece.spelled);
  add(
    seen.statements,
    inPiece.statements.map((statement) => ({ ...statement, from: moved(statement.from) })),
  );
  for (const kind of regionKinds) add(seen.regions[kind], inPiece.regions[kind]);
  for (const { at, from, name, as, written, exported } of inPiece.links) {
    if (isOwn(at))
      seen.links.push({
        at: at + shift,
        from: source(from),
        name: side(name),
        as: side(as),
        written: side(written),
        exported,
      });
  }
}
