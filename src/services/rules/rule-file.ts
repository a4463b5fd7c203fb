// What one document of a rule file says.
import { basename, extname } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { conditionKeys, matchingEntries, RuleSpec } from "../../core/search/rules/spec.ts";
import { nearest } from "../../core/text/nearest.ts";
import { severities } from "./severity.ts";
import type { YamlDocument } from "./yaml-file.ts";

const Glob = v.union([v.string(), v.strictObject({ glob: v.string(), caseInsensitive: v.optional(v.boolean()) })]);
export type Glob = v.InferOutput<typeof Glob>;

const RuleFile = v.object({
  ...RuleSpec.entries,
  language: v.string(),
  severity: v.nullish(v.picklist([...severities, "off"]), "hint"),
  note: v.nullish(v.string()),
  url: v.nullish(v.string()),
  files: v.nullish(v.array(Glob)),
  ignores: v.nullish(v.array(Glob)),
});

export type WrittenRule = v.InferOutput<typeof RuleFile> & { document: YamlDocument };

/** `labels` and `metadata` do not change what is found. */
const knownKeys = [...Object.keys(RuleFile.entries), "query", "labels", "metadata", "valid", "invalid"];

export function readRule(document: YamlDocument): WrittenRule {
  const { file, value } = document;
  for (const key of Object.keys(value).filter((each) => !knownKeys.includes(each))) {
    const [guess] = nearest(key, knownKeys);
    const hint = conditionKeys.includes(key)
      ? "It belongs inside rule."
      : guess
        ? `Did you mean ${guess}?`
        : "Keys of your own go under metadata.";
    throw document.refusal([key], `The key ${key} is not supported here`, { hint });
  }
  if (value.query !== undefined && value.rule !== undefined)
    throw document.refusal(["query"], "Give query or rule. To join them, put the query inside the rule");
  const rule = document.parse(RuleFile, conditionKeys, {
    id: basename(file, extname(file)),
    ...value,
    ...(value.query === undefined ? {} : { rule: { query: value.query } }),
    ...withLongTransformations(value, document),
    rewriters: Array.isArray(value.rewriters)
      ? value.rewriters.map((rewriter) => ({ ...rewriter, ...withLongTransformations(rewriter, document) }))
      : value.rewriters,
  });
  return { ...rule, language: languageOf(document, rule.language, ["language"]), document };
}

const SharedRule = v.object({ id: v.string(), language: v.string(), ...matchingEntries });

export function readSharedRule(document: YamlDocument): v.InferOutput<typeof SharedRule> {
  if ("arguments" in document.value)
    throw document.refusal(["arguments"], "Utility rules with arguments are not supported");
  const util = document.parse(SharedRule, conditionKeys);
  return { ...util, language: languageOf(document, util.language, ["language"]) };
}

export function languageOf(document: YamlDocument, name: string, path: string[]): string {
  try {
    return findLanguage(name).id;
  } catch (thrown) {
    const { message, details } = LoraxError.from(thrown);
    throw document.refusal(path, message, details);
  }
}

/** Spells out each `replace($A, replace=x, by=y)` as an object. */
function withLongTransformations(holder: { transform?: unknown } | null, document: YamlDocument): object {
  const { transform } = holder ?? {};
  if (!transform || typeof transform !== "object") return {};
  const long = Object.entries(transform).map(([name, written]) => {
    if (typeof written !== "string") return [name, written];
    const [, kind, source, rest = ""] = /^\s*(\w+)\(\s*(\$+\w+)\s*,(.*)\)\s*$/s.exec(written) ?? [];
    try {
      if (!kind) throw new Error("expected a form such as convert($A, toCase=camelCase)");
      const given = [...rest.matchAll(/(\w+)\s*=\s*('[^']*'|"[^"]*"|\[[^\]]*\]|[^,]*)/g)];
      return [
        name,
        { [kind]: { source, ...Object.fromEntries(given.map(([, key, text]) => [key, parse(text ?? "")])) } },
      ];
    } catch (error) {
      throw document.refusal(["transform", name], `Invalid transformation: ${(error as Error).message}`);
    }
  });
  return { transform: Object.fromEntries(long) };
}
