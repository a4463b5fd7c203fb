import { readFileSync } from "node:fs";
import { outline } from "../../src/core/facts/outline.ts";
import { toSegments } from "../../src/core/facts/segments.ts";
import { candidateLanguages, detectLanguage } from "../../src/core/language/detect.ts";
import { Engine } from "../../src/core/language/engine.ts";
import { decode } from "../../src/core/text/decode.ts";
import { readAsset } from "../../src/host/read-asset.ts";

export const engine = await Engine.create(readAsset);

/** `file` is a name or an id. A piece of a sample may lack the text that shows its language. */
export function languageOf(file, text) {
  return (detectLanguage(file, text) ?? candidateLanguages(file)[0])?.id ?? file;
}

/** The segments, without content, and the warnings of a text that `file` names. */
export function outlineText(file, text, options = {}) {
  const language = languageOf(file, text);
  const { definitions, warnings } = outline(engine, engine.grammar(language), { text, file }, options);
  return { language, segments: toSegments(definitions), warnings };
}

export function outlineFile(file, options = {}) {
  return outlineText(file, decode(readFileSync(file)).text, options);
}

/** The format of the `.outline` files: a line for each segment, then one for each unparsed range. */
export function renderOutline({ segments, warnings }) {
  const rows = segments.map((segment) =>
    [
      `${segment.startLine}-${segment.endLine} ${segment.type} ${segment.name}`,
      segment.parent && `in ${segment.parent}`,
      segment.extends && `extends ${segment.extends}`,
      segment.exported && "exported",
      segment.signature && `| ${segment.signature}`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  const unparsed = warnings.flatMap(({ ranges }) =>
    ranges.map((range) => `${range.startLine}-${range.endLine} UNPARSED`),
  );
  return [...rows, ...unparsed].map((row) => `${row}\n`).join("");
}
