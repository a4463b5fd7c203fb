import type { Facts } from "./record.ts";

/** The names of a record, under the same keys, so that the same search of its JSON rules a file out. */
export interface NameList {
  uses: string[];
  definitions: { name: string }[];
  imports: { module: string; path?: string | undefined }[];
}

export function nameListOf({ references, links, definitions, extras = [], imports }: Facts): NameList {
  const defined = new Set([...definitions, ...extras].map(({ name }) => name).concat(links.map(({ as }) => as)));
  return {
    uses: references.names.concat(links.map(({ name }) => name)).filter((name) => !defined.has(name)),
    definitions: [...defined].map((name) => ({ name })),
    imports: imports.map(({ module, path }) => ({ module, path })),
  };
}
