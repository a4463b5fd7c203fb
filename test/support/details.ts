import { detailedOutline } from "../../src/core/facts/details/detailed-outline.ts";
import { toDetailedSegments } from "../../src/core/facts/segments.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { engine } from "./engine.ts";

/** The segments of a text, with their detail. */
export function detailsOf(language, text, file = "") {
  const parsed = parseSource(engine.grammar(language), { text, file });
  try {
    return toDetailedSegments(detailedOutline(engine, parsed));
  } finally {
    parsed.tree.delete();
  }
}

/** In a `details.sample`, this line parts the source from what it should give. */
export const divider = "=====\n";

/** A line for each segment. A `?` marks a parameter that is not required. */
export function renderDetails(segments) {
  const parameter = ({ name, type, default: value, required }) =>
    `${name}${required ? "" : "?"}${type ? `: ${type}` : ""}${value ? ` = ${value}` : ""}`;
  return segments
    .map(({ type, qualifiedName, parameters, aliases, complexity, doc }) =>
      [
        `${type} ${qualifiedName}`,
        parameters && `(${parameters.map(parameter).join(", ")})`,
        aliases && ` alias ${aliases.join(", ")}`,
        complexity && ` complexity ${complexity}`,
        doc && ` ${JSON.stringify(doc)}`,
        "\n",
      ]
        .filter(Boolean)
        .join(""),
    )
    .join("");
}
