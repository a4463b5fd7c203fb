import { readFacts } from "../../src/core/facts/read-facts.ts";
import { referencesIn } from "../../src/core/facts/references/table.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { engine, languageOf } from "./engine.ts";

/** The record of a text that `file` names, as it is after crossing a thread. */
export function factsOf(file, text) {
  const parsed = parseSource(engine.grammar(languageOf(file, text)), { text, file });
  try {
    return JSON.parse(JSON.stringify(readFacts(engine, parsed)));
  } finally {
    parsed.tree.delete();
  }
}

/**
 * The format of the `.references` files: the imports and references of each line, then the links.
 * A name that the file binds is followed by `=local`, `=link` or the line of its definition.
 */
export function renderReferences(facts) {
  const { references, imports, links, definitions, decorated, mentions, warnings } = facts;
  const bound = ({ to, index }) => (to === "definition" ? definitions[index].namePosition.row + 1 : to);
  const items = [
    ...imports.map(({ start, position, module, path }) => ({
      start,
      line: position.row + 1,
      text: `module ${module}${path ? ` at ${path}` : ""}`,
    })),
    ...referencesIn(references).map(({ start, line, use, receiver, name, binding }) => ({
      start,
      line,
      text: `${use} ${receiver ? `<${receiver}>` : ""}${name}${binding.to === "nothing" ? "" : `=${bound(binding)}`}`,
    })),
  ].sort((a, b) => a.start - b.start);
  return [
    ...[...Map.groupBy(items, ({ line }) => line)].map(
      ([line, all]) => `${line}: ${all.map(({ text }) => text).join(" | ")}`,
    ),
    ...links.map(({ from, name, as, exported }) =>
      [
        exported ? "export" : "link",
        `"${name}"`,
        as !== name && `as "${as}"`,
        from !== undefined && `from ${imports[from].module}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
    ...decorated.map((index) => `decorated ${definitions[index].name}`),
    ...(facts.package ? [`package ${facts.package}`] : []),
    ...(mentions ? [`mentions ${mentions.replace(/ \S*\*\S*/g, "")}`] : []),
    ...warnings.flatMap(({ ranges }) => ranges.map((range) => `${range.startLine}-${range.endLine} UNPARSED`)),
  ]
    .map((row) => `${row}\n`)
    .join("");
}

/** The samples of a `references.txt`: each is `=== <file name>`, its text, `---`, and what is expected of it. */
export function samplesIn(listing) {
  return [...listing.matchAll(/^=== (.+)\n([\s\S]*?)^---\n((?:(?!=== ).*\n)*)/gm)].map(([, file, text, expected]) => ({
    file,
    text,
    expected,
  }));
}
