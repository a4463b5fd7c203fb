import { basename } from "node:path";
import { parentName } from "../../core/facts/names.ts";
import type { Document } from "./document.ts";
import type { Declaration, Explanation, Paragraph } from "./model.ts";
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
  const definitions = await document.definitions(signal);
  const own = definitions.findLast(({ nameSpan: { start, end } }) => start < end && start <= index && index <= end);
  if (own)
    return {
      ...own.nameSpan,
      paragraphs: describe({ ...own, parent: parentName(own, definitions), language: document.language?.id ?? "" }, ""),
    };
  const resolved = await resolveName(symbols, document, index, signal);
  if (!resolved) return undefined;
  const { name, definitions: found } = resolved;
  const paragraphs = found
    .slice(0, maxShown)
    .flatMap((found) => describe(found, `, at ${basename(nameOfUri(found.uri))}:${found.nameRange.start.line + 1}`));
  if (found.length > maxShown) paragraphs.push({ prose: `and ${found.length - maxShown} more` });
  return { start: name.start, end: name.end, paragraphs };
}

function describe(symbol: Omit<Declaration, "uri" | "nameRange">, place: string): Paragraph[] {
  const { type, name, signature, parent, language } = symbol;
  const prose = `${type.replaceAll("_", " ")}${parent ? ` in ${parent}` : ""}${place}`;
  return [{ code: signature ?? name, language }, { prose }];
}
