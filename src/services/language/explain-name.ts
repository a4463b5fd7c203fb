import { basename } from "node:path";
import type { Document } from "./document.ts";
import type { Explanation, LocatedSymbol, Paragraph } from "./model.ts";
import { resolveName } from "./resolve-name.ts";
import type { SymbolIndex } from "./symbol-index.ts";
import { nameOfUri } from "./uris.ts";

const maxShown = 3;

/** The signature of the definition whose name is at an index, or of those that the name may refer to. */
export async function explainName(
  symbols: SymbolIndex,
  document: Document,
  index: number,
  signal: AbortSignal,
): Promise<Explanation | undefined> {
  const entries = await document.entries(signal);
  const own = entries.findLast(({ nameSpan: { start, end } }) => start < end && start <= index && index <= end);
  if (own) return { ...own.nameSpan, paragraphs: describe({ ...own, language: document.language?.id ?? "" }, "") };
  const resolved = await resolveName(symbols, document, index, signal);
  if (!resolved) return undefined;
  const { name, definitions } = resolved;
  const paragraphs = definitions
    .slice(0, maxShown)
    .flatMap((found) => describe(found, `, at ${basename(nameOfUri(found.uri))}:${found.nameRange.start.line + 1}`));
  if (definitions.length > maxShown) paragraphs.push({ prose: `and ${definitions.length - maxShown} more` });
  return { start: name.start, end: name.end, paragraphs };
}

function describe(symbol: Omit<LocatedSymbol, "uri" | "nameRange">, place: string): Paragraph[] {
  const { type, name, signature, parent, language } = symbol;
  const prose = `${type.replaceAll("_", " ")}${parent ? ` in ${parent}` : ""}${place}`;
  return [{ code: signature ?? name, language }, { prose }];
}
