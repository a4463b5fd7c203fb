import * as v from "valibot";
import type { Warning } from "../../core/model.ts";
import { type Exports, exportsFinder } from "../index/module-exports.ts";
import type { Rendering } from "../index/reading.ts";
import type { Limits } from "../index/store.ts";
import { choiceFields, contextField, oneOrMore, optional, treeFields } from "../protocol/fields.ts";
import { Json, JsonList } from "../protocol/json.ts";
import { readContext } from "../protocol/read-context.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { type Gaps, ScanResult } from "../protocol/results.ts";
import type { Examine } from "../run/each-file.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import { defineOperation } from "./operation.ts";
import { reportKinds, reportOf } from "./reports.ts";
import { scanCommands } from "./scan-commands.ts";
import { outline } from "./tools/definitions.ts";

export const scan = defineOperation({
  summary: "Parse, query or check every file in some folders.",
  input: v.object({
    ...choiceFields,
    paths: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty(), v.description("Folders and files.")),
    operation: optional(
      v.pipe(v.string(), v.toLowerCase(), v.picklist(reportKinds)),
      "What to do with each file: parse, query, check or tree. Default: query if there is one, else parse.",
    ),
    query: optional(
      oneOrMore(v.string()),
      "A tree-sitter query. Of several, each runs on the languages that it suits.",
    ),
    context: contextField,
    stream: optional(v.boolean(), "On stdio, send each file's result on a line of its own."),
    ...treeFields,
  }),
  output: ScanResult,
  commands: scanCommands,
  tools: { outline },
  async run(request, context) {
    const { store, settings } = context.services;
    const { maxResultBytes } = settings;
    const kind = request.operation ?? (request.query === undefined ? "parse" : "query");
    const { warnings: ofRequest = [], ...shape } = readContext(request.context);
    const files = new JsonList(maxResultBytes, () => resultTooLargeError(maxResultBytes, "Set stream to true"));
    const emit = (request.stream && context.emit) || ((result: Json<unknown>) => files.add(result));
    const take = ({ json, count }: Rendering): unknown =>
      kind === "query" && count === 0 ? undefined : emit(new Json(json));
    const start = (limits: Limits, query?: string, languages?: string[]): Examine<Rendering> => {
      const renderer = (exports?: Exports): Examine<Rendering> => {
        const report = reportOf(kind, { ...request, ...shape, query, languages, exports }, maxResultBytes);
        return store.renderer(report.question, report, limits);
      };
      const [plain, exportsOf] = [renderer(), exportsFinder(context)];
      if (kind !== "parse") return plain;
      return (target) => exportsOf(target)?.then((exports) => renderer(exports)(target)) ?? plain(target);
    };

    let rest: Gaps & { warnings?: Warning[] };
    if (kind === "query") {
      const query = [request.query ?? []].flat();
      if (query.length === 0 || query.some((text) => !text.trim())) throw missingParameter("query");
      const { queryFiles } = await import("../run/query-files.ts");
      const { askedLanguages } = await import("../run/list-files.ts");
      rest = await queryFiles(
        { ...request, query },
        { start: (suited, _, limits) => start(limits, suited, askedLanguages(request)), take },
        context,
      );
    } else {
      const { examineFiles } = await import("../run/read-files.ts");
      rest = await examineFiles(request, { start, take, operation: kind }, context);
    }
    const warnings = [...ofRequest, ...(rest.warnings ?? [])];
    return files.within("files", { ...rest, warnings: warnings.length > 0 ? warnings : undefined });
  },
});
