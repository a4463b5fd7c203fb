import * as v from "valibot";
import { languages } from "#languages";
import { LoraxError } from "../../core/errors.ts";
import { extraTypes } from "../../core/facts/names.ts";
import type { Selection } from "../../core/facts/select.ts";
import type { Warning } from "../../core/model.ts";
import { nearest } from "../../core/text/nearest.ts";
import { sortFields, validateRequest } from "./read-request.ts";

const words = v.optional(v.array(v.string()));

const Context = v.object({
  filters: words,
  elements: words,
  exclusions: words,
  scopeFilter: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(["top-level", "all", ""]))),
  preserveContext: v.optional(v.boolean()),
  includeContent: v.optional(v.boolean()),
  includeLine: v.optional(v.boolean()),
  detail: v.optional(v.boolean()),
});

const NameFilters = v.object({ functionName: words, className: words, extends: words });

export interface ReadContext {
  selection?: Selection;
  includeContent?: boolean;
  includeLine?: boolean;
  detail?: boolean;
  warnings?: Warning[];
}

/** Interprets a request's `context`, in all its spellings. Nothing behind the operations sees those. */
export function readContext(context: Record<string, unknown> | undefined): ReadContext {
  if (!context) return {};
  const given = Object.entries(context);
  // One key has two meanings: an object filters by name, and anything else by type.
  const byName = given.filter(
    ([key, value]) => key.toLowerCase() === "filters" && typeof value === "object" && !Array.isArray(value),
  );
  const main = sortFields(
    Context,
    given.filter((entry) => !byName.includes(entry)),
  );
  const named = sortFields(
    NameFilters,
    byName.flatMap(([, filters]) => Object.entries(filters ?? {})),
  );
  const { filters = [], elements = [], exclusions = [], ...flags } = validateRequest(Context, main.known);
  const names = validateRequest(NameFilters, named.known);
  const types = segmentTypes([...filters, ...elements]);
  return {
    selection: {
      types,
      exceptTypes: segmentTypes(exclusions),
      functionNames: unlessEmpty(names.functionName),
      classNames: unlessEmpty(names.className),
      bases: unlessEmpty(names.extends),
      topLevel: flags.scopeFilter === "top-level",
      qualify: flags.preserveContext,
    },
    includeContent: flags.includeContent,
    includeLine: flags.includeLine,
    detail: flags.detail ?? needsDetail(types),
    warnings: unlessEmpty([
      ...main.unknown.slice(0, maxWarnings).map(([key]) => unknownKey(key, Object.keys(Context.entries))),
      ...named.unknown.slice(0, maxWarnings).map(([key]) => unknownKey(key, Object.keys(NameFilters.entries))),
    ]),
  };
}

const maxWarnings = 20;

function unlessEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? [...new Set(items)] : undefined;
}

function unknownKey(key: string, known: string[]): Warning {
  const [guess] = nearest(key, known);
  const advice = guess ? `; did you mean ${guess}?` : "";
  return { code: "UnknownContextKey", message: `Unknown context key: ${key.slice(0, 100)}${advice}` };
}

const allTypes = [...new Set([...languages.flatMap(({ types }) => types), ...extraTypes])].sort();

/** Whether a filter would keep next to nothing of a plain outline. Many languages have `field` there. */
export function needsDetail(types: readonly string[] = []): boolean {
  return types.includes("test") || types.includes("enum_member");
}

/** The types that some words name, if there are any. One word may be a list with commas. */
export function segmentTypes(words: readonly string[] = []): string[] | undefined {
  return unlessEmpty(words.flatMap((word) => word.split(",")).map((word) => segmentType(word.trim())));
}

/** The type that a word names, in the singular or the plural. */
function segmentType(word: string): string {
  const plain = word.toLowerCase();
  const singulars = [plain, plain.replace(/s$/, ""), plain.replace(/es$/, ""), plain.replace(/ies$/, "y")];
  const type = singulars.find((candidate) => allTypes.includes(candidate));
  if (type) return type;
  const suggestions = nearest(word, allTypes);
  throw new LoraxError("InvalidRequest", `Unknown segment type: ${word}. The types are: ${allTypes.join(", ")}`, {
    hint: suggestions[0] && `Did you mean ${suggestions[0]}?`,
    suggestions,
  });
}
