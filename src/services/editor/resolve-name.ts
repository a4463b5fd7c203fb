import { languages } from "#languages";
import type { Name } from "../../core/syntax/editing/at-cursor.ts";
import type { FileOutline } from "../index/outlines.ts";
import type { Document } from "./document.ts";
import type { Declaration } from "./model.ts";
import type { SymbolIndex } from "./symbol-index.ts";

/** These mention a name that is defined elsewhere. */
const mentions = new Set(["function_prototype", "export", "import", "impl"]);
/** Any class may have a member of a name, so one in the same document does not settle the search. */
const members = new Set(["method", "constructor", "property", "field"]);
const maxCandidates = 1000;

export interface Resolved {
  name: Name;
  /** Those in the document itself come first. */
  definitions: Declaration[];
}

/** The definitions of the name at an index, going by the name alone. */
export async function resolveName(
  symbols: SymbolIndex,
  document: Document,
  index: number,
  signal: AbortSignal,
): Promise<Resolved | undefined> {
  const { language } = document;
  if (!language) return undefined;
  const names = await document.run("namesInDocument", { ...document.snapshot(), index }, signal);
  const family = languages.filter(({ family }) => family === language.family).map(({ id }) => id);
  const named = async (among: FileOutline[], { text }: Name): Promise<Declaration[]> => {
    const found = await symbols.search(among, { name: text, exact: true, limit: maxCandidates }, signal);
    return language.ignoreCase ? found : found.filter(({ name }) => name === text);
  };
  const own = await symbols.only(document, signal);
  let others: FileOutline[] | undefined;
  for (const name of names) {
    const local = await named(own, name);
    const real = local.filter(isReal);
    if (real.some(({ type }) => !members.has(type))) return { name, definitions: real };
    others ??= (await symbols.everything(signal)).filter(
      ({ file, language }) => file !== document.uri && file !== document.file && family.includes(language),
    );
    const all = [...local, ...(await named(others, name))];
    if (all.length > 0) return { name, definitions: all.some(isReal) ? all.filter(isReal) : all };
  }
  return undefined;
}

function isReal({ type }: Declaration): boolean {
  return !mentions.has(type);
}
