import * as v from "valibot";
import { type Kept, type PlacedDefinition, type Reference, subjectFields } from "../../graph/model.ts";
import { optional, wholeNumber } from "../../protocol/fields.ts";
import { missingParameter } from "../../protocol/read-request.ts";
import type { Gaps } from "../../protocol/results.ts";
import { gapNotes } from "../text/gap-notes.ts";
import { excerpt, note, pageFields, renderPage, windowOf } from "../text/page.ts";
import { printable, unpainted } from "../text/paint.ts";
import { keptNote, unusedLine } from "../text/unused.ts";
import { defineTool } from "./tool.ts";

type Result = Gaps & { definitions: PlacedDefinition[]; references: Reference[] };

const maxLinesShown = 8;

/** One line for all that one function does with one definition. */
function describe(same: Reference[]): string {
  const { file, kind, name, within, target, certainty, depth } = same[0] as Reference;
  const lines = [...new Set(same.map(({ line }) => line))];
  const places = `${lines.slice(0, maxLinesShown).join(",")}${lines.length > maxLinesShown ? ",..." : ""}`;
  const subject = depth > 1 ? (target?.qualifiedName ?? name) : name;
  const remarks = `${within ? ` in ${within}` : ""}${certainty === "possible" ? " (possible)" : ""}`;
  return printable(`${"  ".repeat(depth - 1)}${file}:${places} ${kind} ${subject}${remarks}`);
}

export const referencesTool = defineTool({
  title: "Find references",
  description:
    "Who calls, imports or uses a function, class or variable. It follows scopes, imports and aliases; a use that only " +
    "matches by name, as x.run() does, is marked possible. depth 2 adds the callers of the callers, indented. " +
    "With unused instead of a name, it lists the definitions that nothing uses.",
  input: v.object({
    name: subjectFields.name,
    unused: optional(v.boolean(), "List dead code. Exports, tests, overrides and the like are counted, not listed."),
    file: optional(v.string(), "The file that defines it, if several do."),
    depth: optional(v.pipe(wholeNumber(1), v.maxValue(10)), "Default: 1."),
    path: optional(v.string(), "Look only in this folder. Default: the whole project."),
    ...pageFields("lines", 100),
  }),
  async run({ path, offset, limit, unused, ...request }, ask) {
    if (unused) {
      const found = await ask<Gaps & { unused: PlacedDefinition[]; kept: Kept[] }>("unused", { paths: [path || "."] });
      const page = windowOf(found.unused, { offset, limit });
      return [
        ...renderPage(page, "unused definitions", (each) => unusedLine(each, unpainted)),
        ...keptNote(found.kept).map((line) => `[Left out, as ${line}]`),
        ...gapNotes(found, path),
      ];
    }
    if (request.name === undefined) throw missingParameter("name, or else unused");
    const result = await ask<Result>("references", { ...request, paths: [path || "."] });
    const notes = gapNotes(result, path);
    const rank = ({ depth, certainty, kind }: Reference): number =>
      depth * 4 + (certainty === "possible" ? 1 : 0) + (kind === "import" || kind === "export" ? 2 : 0);
    const groups = new Map<string, Reference[]>();
    for (const each of result.references.sort((a, b) => rank(a) - rank(b))) {
      const key = JSON.stringify([rank(each), each.file, each.within, each.kind, each.target ?? each.name]);
      groups.get(key)?.push(each) ?? groups.set(key, [each]);
    }
    const defined = result.definitions.map(
      ({ file, line, type, qualifiedName, signature }) =>
        `${file}:${line} ${signature ? excerpt(signature, 100) : `${type} ${qualifiedName}`}`,
    );
    const head = defined.length > 0 ? note("Defined", defined, 10) : ["[Not defined in these files]"];
    return [
      ...head.map(printable),
      ...renderPage(windowOf([...groups.values()], { offset, limit }), "references", describe),
      ...notes,
    ];
  },
});
