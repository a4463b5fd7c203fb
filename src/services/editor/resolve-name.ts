import { knownLanguage } from "../../core/language/detect.ts";
import type { Span } from "../../core/text/blank.ts";
import type { FileOutline } from "../index/outlines.ts";
import { minorTypes } from "../index/symbols.ts";
import type { Document } from "./document.ts";
import type { Declaration } from "./model.ts";
import type { SymbolIndex } from "./symbol-index.ts";

const maxCandidates = 1000;

export interface Resolved {
  name: Span;
  /** Those in the document itself come first. */
  definitions: Declaration[];
}

/** The definitions of the word at an index, going by the name alone: the document's own, or else those of other files. */
export async function resolveName(
  symbols: SymbolIndex,
  document: Document,
  index: number,
  signal: AbortSignal,
): Promise<Resolved | undefined> {
  const { language } = document;
  if (!language) return undefined;
  const names = await document.run("namesInDocument", { ...document.snapshot(), index }, signal);
  const named = async (among: FileOutline[], text: string): Promise<Declaration[]> => {
    const found = await symbols.search(among, { name: text, exact: true, limit: maxCandidates }, signal);
    return language.ignoreCase ? found : found.filter(({ name }) => name === text);
  };
  const isReal = ({ type }: Declaration): boolean => !minorTypes.has(type);
  const own = await symbols.only(document, signal);
  let all: FileOutline[] | undefined;
  for (const name of names) {
    const local = await named(own, name.text);
    if (local.some(isReal)) return { name, definitions: local.filter(isReal) };
    all ??= (await symbols.everything(signal)).filter(
      (each) => knownLanguage(each.language)?.family === language.family,
    );
    const others = await named(all, name.text);
    const definitions = others.some(isReal) ? others.filter(isReal) : local.length > 0 ? local : others;
    if (definitions.length > 0) return { name, definitions };
  }
  return undefined;
}
