import { printOperation } from "../adapters/cli/print-operation.ts";
import { Terminal } from "../adapters/cli/terminal.ts";
import { LoraxError } from "../core/errors.ts";
import { nearest } from "../core/text/nearest.ts";
import type { CommandForm, Operation } from "../services/operations/operation.ts";
import type { Arguments, Command, Flags } from "./command.ts";
import { describeOperands, flagsOf, readFields } from "./field-flags.ts";
import { pipeFlags, readPipedInput } from "./piped-input.ts";
import { usageError } from "./read-arguments.ts";

/** The command that follows from an operation. */
export function operationCommand(operation: Operation, form: CommandForm): Command {
  const { fields = operation.input.entries, operands = "paths" in fields ? ["paths"] : [] } = form;
  const text = form.parts ?? operation.text;
  const formats = ["text", "json", ...Object.keys(text?.formats ?? {})];
  const subject = form.parts
    ? "one JSON result for each file"
    : text?.list
      ? "one JSON object for each item"
      : "the result as JSON";
  const own: Flags = { json: { help: `print ${subject}` } };
  if (text?.formats) own.format = { value: "name", choices: formats, help: `print as ${formats.join(", ")}` };
  const flags = { ...flagsOf(fields), ...(operands.includes("paths") && pipeFlags), ...own };
  // One query, or one language, is all that some operations take. The command then runs once for each.
  const repeated = ["query-file", "language"].filter(
    (name) => flags[name] && !flags[name].repeats && "query" in fields,
  );
  for (const name of repeated) Object.assign(flags[name] ?? {}, { repeats: true });

  const command: Command = {
    operands: describeOperands(operands, fields),
    flags,
    oneShot: true,
    async run(args, services) {
      const format = args.has("json") ? "json" : (args.text("format") ?? "text");
      if (!formats.includes(format)) throw usageError(`Unknown format: ${format}`, nearest(format, formats)[0]);
      const given = readFields(args, fields, operands);
      const hasList = args.has("files-from");
      const named = (given.paths ?? []) as string[];
      const { paths, overlays } = await readPipedInput(args, named, services.settings.maxFileBytes);
      if (hasList && paths.length === 0) return text?.hasFaults ? 0 : 1;
      if (paths.length > 0) Object.assign(given, { paths, skipUnknown: hasList });
      const queries = repeated.includes("query-file") ? [given.query].flat() : [given.query];
      const languages =
        repeated.includes("language") && args.has("language") ? args.list("language") : [given.language];
      const terminal = new Terminal();
      const codes: number[] = [];
      for (const [index, query] of queries.entries()) {
        for (const language of languages) {
          const one = { ...given, query, language };
          const request = form.request?.({ ...one, json: format === "json" }) ?? one;
          const printing = {
            format,
            subject: "query" in fields && text?.hasFaults ? (args.list("query-file")[index] ?? "query") : undefined,
          };
          codes.push(await printOperation(operation, form, request, printing, { services, overlays }, terminal));
        }
      }
      return text?.hasFaults || codes.includes(2) ? Math.max(...codes) : Math.min(...codes);
    },
  };
  return "query" in fields ? explainingLostQuotes(command, Boolean(text?.hasFaults)) : command;
}

/** Adds a hint when a command refuses a query, or finds faults in it, that a shell may have robbed of its quotes. */
function explainingLostQuotes(command: Command, findsFaults: boolean): Command {
  const hintFor = async (args: Arguments): Promise<string | undefined> => {
    const typed = args.has("query") || args.has("query-file") ? args.list("query") : args.positionals.slice(0, 1);
    return (await import("./lost-quotes.ts")).lostQuotesHint(typed);
  };
  return {
    ...command,
    async run(args, services) {
      try {
        const code = await command.run(args, services);
        const hint = findsFaults && code === 1 && (await hintFor(args));
        if (hint) new Terminal().note("warning", hint);
        return code;
      } catch (error) {
        const hint = error instanceof LoraxError && (await hintFor(args));
        if (!hint) throw error;
        throw LoraxError.fromData({ ...error.toData(), hint: `${error.details.hint ?? ""} ${hint}`.trimStart() });
      }
    },
  };
}
