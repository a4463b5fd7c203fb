import { basename } from "node:path";
import { parentName } from "../../core/facts/names.ts";
import type { Document } from "./document.ts";
import type { Declaration, Explanation, Paragraph } from "./model.ts";
import type { Navigation } from "./navigation.ts";
import { nameOfUri } from "./uris.ts";

const maxShown = 3;
const maxDocLength = 1500;

/** The signature of the definition whose name is at an index, or of those that the name may refer to. */
export async function explainName(
  navigation: Navigation,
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
  const resolved = await navigation.definitions(document, document.rangeOf({ start: index, end: index }).start, signal);
  if (!resolved || resolved.definitions.some(({ type }) => type === "local" || type === "file")) return undefined;
  const { name, definitions: found } = resolved;
  const paragraphs = found
    .slice(0, maxShown)
    .flatMap((found) => describe(found, `, at ${basename(nameOfUri(found.uri))}:${found.nameRange.start.line + 1}`));
  if (found.length > maxShown) paragraphs.push({ prose: `and ${found.length - maxShown} more` });
  return { start: name.start, end: name.end, paragraphs };
}

function describe(symbol: Omit<Declaration, "uri" | "range" | "nameRange">, place: string): Paragraph[] {
  const { type, name, signature, parent, language, doc } = symbol;
  const prose = `${type.replaceAll("_", " ")}${parent ? ` in ${parent}` : ""}${place}`;
  // A doc keeps its lines, whatever markup it is written in.
  const shown = doc
    ? [
        {
          code: doc.length > maxDocLength ? `${doc.slice(0, maxDocLength).replace(/[\ud800-\udbff]$/, "")}...` : doc,
          language: "text",
        },
      ]
    : [];
  return [{ code: signature ?? name, language }, { prose }, ...shown];
}
