import * as v from "valibot";
import { optional, wholeNumber } from "../protocol/fields.ts";
import { defineListing } from "./listing.ts";
import { inside } from "./text/paint.ts";

export const chunks = defineListing({
  summary: "Cut files into pieces at their definitions, for embedding or retrieval.",
  fields: { maxCharacters: optional(wholeNumber(2), "The longest that a chunk may be. Default: 2000.") },
  list: "chunks",
  item: v.object({
    file: v.string(),
    startIndex: v.number(),
    endIndex: v.number(),
    startLine: v.number(),
    endLine: v.number(),
    content: v.string(),
    /** The SHA-256 of the content as UTF-8, in hex. */
    hash: v.string(),
    within: v.optional(v.string()),
  }),

  async find(request, context, add) {
    const { readFiles } = await import("../run/read-files.ts");
    const { createHash } = await import("node:crypto");
    const options = { maxCharacters: request.maxCharacters ?? 2000 };
    return readFiles(
      request,
      { analysis: "chunksOf", options, withText: true },
      context,
      ({ file, value, text = "" }) =>
        add(
          value.chunks.map(({ start, end, startLine, endLine, within }) => {
            const content = text.slice(start, end);
            const hash = createHash("sha256").update(content).digest("hex");
            return { file, startIndex: start, endIndex: end, startLine, endLine, content, hash, within };
          }),
        ),
    );
  },

  line({ file, startLine, endLine, content, within }, paint) {
    const where = `${paint("magenta", file)}:${paint("green", `${startLine}-${endLine}`)}:`;
    return `${where} ${content.length} characters${inside(within, paint)}`;
  },
});
