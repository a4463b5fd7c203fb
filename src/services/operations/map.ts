import * as v from "valibot";
import { choiceFields, optional, wholeNumber } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { Gaps } from "../protocol/results.ts";
import { defineOperation } from "./operation.ts";

export const map = defineOperation({
  summary: "Sum up a project in a page: its files, and its most used definitions.",
  input: v.object({
    maxCharacters: optional(
      v.pipe(wholeNumber(1), v.maxValue(10_000_000)),
      "The longest that the map may be. Default: 8000.",
    ),
    focus: optional(
      v.pipe(v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000))), v.maxLength(100)),
      "Names or paths to put first, followed by what they use and what uses them.",
    ),
    ...choiceFields,
  }),
  output: v.object({ text: v.string(), ...Gaps.entries }),

  async run(request, context) {
    const { Focus, introduce, Project, rank } = await import("../map/index.ts");
    const { renderMap } = await import("./text/map.ts");
    const project = await Project.open(request, context);
    const focus = new Focus(request.focus);
    const entries = await rank(project, focus);
    const text = renderMap(await introduce(project.list, context), entries, focus.unmet, request.maxCharacters ?? 8000);
    return Json.of({ text, ...project.gaps() });
  },

  text: { lines: ({ text }, paint) => text.split("\n").map((line) => paint("plain", line)) },
  tools: {
    map: {
      title: "Map the project",
      description:
        "Start here. One page on what the project is: its languages, folders and README, and its most used functions and " +
        "classes, with signatures. Tests and generated code come last. Give focus to see what surrounds some names or paths.",
      fields: ["focus", "path", "maxCharacters"],
    },
  },
});
