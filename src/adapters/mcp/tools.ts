// The tools, as they follow from the table of operations.
import * as v from "valibot";
import type { Operation, ToolForm } from "../../services/operations/operation.ts";
import { readingOperations } from "../../services/operations/table.ts";
import { gapNotes } from "../../services/operations/text/gap-notes.ts";
import { note, pageFields, renderPage } from "../../services/operations/text/page.ts";
import { printable, unpainted } from "../../services/operations/text/paint.ts";
import type { Tool } from "../../services/operations/tools/tool.ts";
import { optional } from "../../services/protocol/fields.ts";

const defaultPageSize = 50;

/** An agent gets these in their plainest form. */
const simplified: v.ObjectEntries = {
  path: optional(v.string(), "Look only in this folder or file. Default: the whole project."),
  language: optional(v.string(), "Keep only this language, such as python."),
};

function toolOf(name: string, { input, text }: Operation, form: ToolForm): Tool {
  const { title, description, fields, pageSize = defaultPageSize } = form;
  const schemaOf = (field: string): v.ObjectEntries[string] | undefined =>
    field === "language" && "source" in input.entries && !("paths" in input.entries)
      ? input.entries[field]
      : (simplified[field] ?? input.entries[field]);
  const entries = Object.fromEntries(fields.map((field) => [field, schemaOf(field) ?? v.never()]));
  const list = text?.list;
  return {
    title,
    description,
    input: v.object<v.ObjectEntries>(list ? { ...entries, ...pageFields(list, pageSize) } : entries),
    async run(given, ask) {
      const { path, ...request } = given as { path?: string; source?: string; offset?: number };
      const paths = request.source === undefined || path ? [path || "."] : undefined;
      const result = await ask<{ total?: number; nextOffset?: number; errors?: []; written?: string[] }>(name, {
        ...request,
        paths,
      });
      const notes = gapNotes(result, path);
      if (result.written?.length) return [...note("Wrote", result.written, 100).map(printable), ...notes];
      const items = text?.lines(result, unpainted) ?? [];
      if (!list) return [...items, ...notes];
      const { offset = 0 } = request;
      const total = result.total ?? (result.nextOffset === undefined ? offset + items.length : undefined);
      return [...renderPage({ items, offset, total }, list, (line) => line), ...notes];
    },
  };
}

/** A tool has the argument `write` only where it may use it. */
export function toolsFor(mayWrite: boolean): ReadonlyMap<string, Tool> {
  const allowed = (form: ToolForm): ToolForm => ({
    ...form,
    fields: form.fields.filter((field) => mayWrite || field !== "write"),
  });
  return new Map(
    [...readingOperations].flatMap(([name, operation]) =>
      Object.entries(operation.tools ?? {}).map(([tool, form]): [string, Tool] => [
        tool,
        "run" in form ? form : toolOf(name, operation, allowed(form)),
      ]),
    ),
  );
}
