import * as v from "valibot";
import { languages as registry } from "#languages";
import { Json } from "../protocol/json.ts";
import { defineOperation } from "./operation.ts";

const words = v.array(v.string());

export const languages = defineOperation({
  summary: "List the languages, with their extensions and segment types.",
  input: v.object({}),
  output: v.object({
    languages: v.array(
      v.object({ id: v.string(), name: v.string(), aliases: words, extensions: words, filenames: words, types: words }),
    ),
  }),
  text: {
    list: "languages",
    lines: ({ languages }, paint) =>
      languages.map(
        ({ id, extensions, filenames }) => paint("bold", id.padEnd(12)) + [...extensions, ...filenames].join(" "),
      ),
  },
  run: async () =>
    Json.of({
      languages: registry.map(({ id, name, aliases, extensions, filenames, types }) => ({
        id,
        name,
        aliases: [...aliases],
        extensions: [...extensions],
        filenames: [...filenames],
        types: [...types],
      })),
    }),
});
