import * as v from "valibot";
import type { Call } from "../../core/facts/references/calls.ts";
import { languageOfCode } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import { Target } from "../graph/model.ts";
import { optional } from "../protocol/fields.ts";
import { placeEntries } from "../protocol/results.ts";
import { defineListing } from "./listing.ts";
import { calledName, inside, place } from "./text/paint.ts";

const word = v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000));

function isWanted(
  call: Call,
  language: LanguageManifest,
  { name, caller }: { name?: string; caller?: string },
): boolean {
  const fold = (text: string): string => (language.ignoreCase ? text.toLowerCase() : text);
  const endsWith = (qualified: string, wanted: string): boolean => fold(`.${qualified}`).endsWith(fold(`.${wanted}`));
  const isCallOf = (wanted: string): boolean =>
    fold(call.name) === fold(wanted) ||
    (wanted.length > call.name.length && endsWith(`${call.receiver}.${call.name}`, wanted));
  return (!name || isCallOf(name)) && (!caller || endsWith(call.within ?? "", caller));
}

export const calls = defineListing({
  summary: "List calls and constructions.",
  fields: {
    name: optional(
      word,
      "Keep only calls of this name, such as open. With a dot, as in os.open, also of that receiver.",
    ),
    caller: optional(word, "Keep only calls directly in this function, method or class, such as run or Job.run."),
    resolve: optional(v.boolean(), "Give each call the definition that it means, where scopes and imports decide it."),
  },
  list: "calls",
  item: v.object({
    ...placeEntries,
    name: v.string(),
    receiver: v.optional(v.string()),
    within: v.optional(v.string()),
    target: v.optional(Target),
  }),

  async find(request, context, add) {
    const { name, caller } = request;
    const mentioning = (name ?? caller)?.split(".").at(-1);
    if (request.resolve) {
      const { Project, resolvedCalls } = await import("../graph/index.ts");
      const project = await Project.open(request, context);
      await add(
        await resolvedCalls(project, name ? [name, mentioning as string] : [], (call, language) =>
          isWanted(call, language, request),
        ),
      );
      return project.gaps();
    }
    const { readFiles } = await import("../run/read-files.ts");
    const { callsIn } = await import("../../core/facts/references/calls.ts");
    const narrower =
      name && mentioning ? ({ analysis: "callsOf", options: { name: mentioning }, needs: "tree" } as const) : undefined;
    const choice = { ...request, withEmbedded: true };
    return readFiles(choice, { analysis: "factsOf", mentioning, narrower }, context, ({ file, language, value }) => {
      const manifest = languageOfCode(language, value);
      const all = "calls" in value ? value.calls : callsIn(value);
      return add(all.filter((call) => isWanted(call, manifest, request)).map((call) => ({ file, ...call })));
    });
  },

  line({ within, target, ...call }, paint) {
    const meant = target
      ? ` -> ${paint("magenta", target.file)}:${target.line} ${paint("plain", target.qualifiedName)}`
      : "";
    return `${place(call, paint)} ${calledName(call, paint)}${inside(within, paint)}${meant}`;
  },

  tools: {
    calls: {
      title: "List calls",
      description:
        "List the calls of a name, or the calls that a function makes, each with its place and the definition that " +
        "holds it. Unlike grep it passes over comments, strings and definitions.",
      fields: ["name", "caller", "resolve", "path", "language"],
    },
  },
});
