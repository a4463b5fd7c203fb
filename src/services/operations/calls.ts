import * as v from "valibot";
import type { Call } from "../../core/facts/references/calls.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { optional } from "../protocol/fields.ts";
import { placeEntries } from "../protocol/results.ts";
import { defineListing } from "./listing.ts";
import { excerpt } from "./text/page.ts";
import { inside, place } from "./text/paint.ts";

const word = v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000));

export const calls = defineListing({
  summary: "List calls and constructions.",
  fields: {
    name: optional(
      word,
      "Keep only calls of this name, such as open. With a dot, as in os.open, also of that receiver.",
    ),
    caller: optional(word, "Keep only calls directly in this function, method or class, such as run or Job.run."),
  },
  list: "calls",
  item: v.object({
    ...placeEntries,
    name: v.string(),
    receiver: v.optional(v.string()),
    within: v.optional(v.string()),
  }),

  async find(request, context, add) {
    const { readFiles } = await import("../run/read-files.ts");
    const { callsIn } = await import("../../core/facts/references/calls.ts");
    const { name, caller } = request;
    const mentioning = (name ?? caller)?.split(".").at(-1);
    const narrower =
      name && mentioning ? ({ analysis: "callsOf", options: { name: mentioning }, needs: "tree" } as const) : undefined;
    return readFiles(request, { analysis: "factsOf", mentioning, narrower }, context, ({ file, language, value }) => {
      const fold = (text: string): string => (findLanguage(language).ignoreCase ? text.toLowerCase() : text);
      const endsWith = (qualified: string, wanted: string): boolean =>
        fold(`.${qualified}`).endsWith(fold(`.${wanted}`));
      const isCallOf = (call: Call, wanted: string): boolean =>
        fold(call.name) === fold(wanted) ||
        (wanted.length > call.name.length && endsWith(`${call.receiver}.${call.name}`, wanted));
      const wanted = ("calls" in value ? value.calls : callsIn(value)).filter(
        (call) => (!name || isCallOf(call, name)) && (!caller || endsWith(call.within ?? "", caller)),
      );
      return add(wanted.map((call) => ({ file, ...call })));
    });
  },

  line({ name, receiver, within, ...where }, paint) {
    const before = receiver === undefined ? "" : paint("dim", `${excerpt(receiver, 60)}.`);
    return `${place(where, paint)} ${before}${paint("bold", name)}${inside(within, paint)}`;
  },

  tools: {
    calls: {
      title: "List calls",
      description:
        "List the calls of a name, or the calls that a function makes, each with its place and the definition that " +
        "holds it. Unlike grep it passes over comments, strings and definitions.",
      fields: ["name", "caller", "path", "language"],
    },
  },
});
