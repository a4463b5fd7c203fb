import type { Node } from "web-tree-sitter";
import { type Sightings, spanOf } from "../../src/core/facts/references/sightings.ts";

/** The ways in which a script asks for its own folder. */
const ownFolder =
  /^\$\(dirname (?:-- )?"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)|^\$\{(?:0|BASH_SOURCE(?:\[0\])?)%\/\*\}/;

/** The argument of `source`. In its path, `*` stands for all up to the end of the last expansion. */
export function readNames(_what: string, argument: Node, seen: Sightings): void {
  const span = argument.type === "concatenation" ? spanOf(argument) : seen.unquoted(argument);
  const written = seen.textOf(span);
  const path = written
    .slice(0, 1000)
    .replace(/^"/, "")
    .replace(ownFolder, ".")
    .replaceAll('"', "")
    .replace(/\$\(.*\)|`.*`|\$\{[^}]*\}|\$\w+/g, "*");
  const from = seen.addImport(span, path === written ? undefined : path);
  seen.links.push({ at: span.start, from, name: "*", exported: true });
}
