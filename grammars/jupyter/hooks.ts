import type { Node } from "web-tree-sitter";
import type { Piece } from "../../src/core/embedded/piece.ts";
import { spanOf } from "../../src/core/language/hook-kit/markup.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { type Decoded, decodeStrings, sliceOf } from "../../src/core/text/json-strings.ts";
import { languageNamed, readCell, startOfResult } from "./magics.ts";

/** The value at a path of keys. */
function valueAt(node: Node | null | undefined, ...keys: string[]): Node | undefined {
  let value = node ?? undefined;
  for (const key of keys)
    value = value?.namedChildren.find((pair) => pair.firstChild?.text === `"${key}"`)?.lastNamedChild ?? undefined;
  return value;
}

function stringAt(node: Node | null | undefined, ...keys: string[]): string | undefined {
  const value = valueAt(node, ...keys);
  return (value?.type === "string" && value.text.slice(1, -1)) || undefined;
}

function kernelOf(notebook: Node | null): string {
  const metadata = valueAt(notebook, "metadata");
  return (
    stringAt(metadata, "polyglot_notebook", "kernelInfo", "defaultKernelName") ??
    stringAt(metadata, "kernelspec", "language") ??
    stringAt(metadata, "language_info", "name") ??
    stringAt(metadata, "kernelspec", "name") ??
    "python"
  );
}

/** An editor notes a cell's own language here. Version 3 of the format has it in the cell. */
function notedLanguage(cell: Node): string | undefined {
  const metadata = valueAt(cell, "metadata");
  return (
    stringAt(metadata, "polyglot_notebook", "kernelName") ??
    stringAt(metadata, "dotnet_interactive", "language") ??
    stringAt(metadata, "vscode", "languageId")?.replace(/^(?:polyglot-notebook$|dotnet-interactive\.)/, "") ??
    stringAt(cell, "language")
  );
}

/** C#'s grammar takes a bare expression only as part of a statement. */
function withResultApart(cell: Piece, decoded: Decoded): Piece[] {
  const { masked = decoded.text } = cell;
  const at = cell.language === "csharp" ? startOfResult(masked) : undefined;
  if (at === undefined) return [cell];
  const part = (from: number, to: number): Piece => ({
    ...cell,
    decoded: sliceOf(decoded, from, to),
    masked: masked.slice(from, to),
  });
  return [...(at > 0 ? [part(0, at)] : []), { ...part(at, masked.length), context: ["{_=(", ");}"] }];
}

export const hooks: LanguageHooks = {
  embedded({ tree: { rootNode }, text }) {
    const kernel = kernelOf(rootNode.firstNamedChild);
    // Looking for cells at any depth finds those of version 3's worksheets, and those in damaged JSON.
    const cells = rootNode.descendantsOfType("object").filter((object) => stringAt(object, "cell_type"));
    const pieces = cells.flatMap((cell): Piece[] => {
      const source = valueAt(cell, "source") ?? valueAt(cell, "input");
      if (!source || stringAt(cell, "cell_type") !== "code") return [];
      const decoded = decodeStrings(text, source.descendantsOfType("string").map(spanOf));
      const code = decoded.text.trim() !== "" && readCell(decoded.text, notedLanguage(cell) || kernel);
      return code ? withResultApart({ ...spanOf(source), decoded, ...code }, decoded) : [];
    });
    return { pieces, kernel: languageNamed(kernel), cells: cells.map(({ startIndex }) => startIndex) };
  },
};
