import { describe, expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { languages } from "#languages";
import { fromRoot } from "../scripts/build/root.ts";
import { detailsOf, divider, renderDetails } from "./support/details.ts";
import { outlineText } from "./support/engine.ts";
import { seeded } from "./support/random.ts";

const has = (id, file) => existsSync(fromRoot("grammars", id, file));
const detailed = languages.map(({ id }) => id).filter((id) => has(id, "details.scm") || has(id, "details.sample"));

describe.each(detailed)("%s", (id) => {
  const [source, expected] = readFileSync(fromRoot("grammars", id, "details.sample"), "utf8").split(divider);

  test("the sample gives its details, with any line ends", () => {
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      expect(renderDetails(detailsOf(id, source.replaceAll("\n", lineEnd)))).toBe(expected);
    }
    expect(renderDetails(detailsOf(id, source.trimEnd()))).toBe(expected);
  });

  test("the plain outline's segments are all there, unchanged, also in damaged text", () => {
    const random = seeded(11);
    for (let round = 0; round < 15; round++) {
      const at = random.below(source.length);
      const text = source.slice(0, at) + source.slice(at + round);
      const plain = outlineText(id, text, { skim: false }).segments;
      const isPlain = (segment) =>
        plain.some((other) => other.startIndex === segment.startIndex && other.name === segment.name);
      const kept = detailsOf(id, text).filter(isPlain);
      expect(kept.map(({ doc, parameters, aliases, complexity, ...rest }) => rest)).toEqual(plain);
    }
  });
});

test.each([
  ["[Parameter(Mandatory)]", true],
  ["[Parameter(Mandatory=$True)]", true],
  ["[Parameter(Position = 0, MANDATORY = 1)]", true],
  ["[System.Management.Automation.ParameterAttribute(Mandatory)]", true],
  ["[Parameter(Mandatory = $false, ParameterSetName = 'A')][Parameter(Mandatory, ParameterSetName = 'B')]", true],
  ["[Parameter(Mandatory=$FALSE)]", false],
  ["[Parameter(Mandatory = 0)]", false],
  ["[Parameter(ParameterSetName = 'Mandatory')]", false],
  ["[Other(Mandatory)]", false],
])("in PowerShell, %s makes required %p", (attributes, required) => {
  const [{ parameters }] = detailsOf("powershell", `function F { param(${attributes}\n[string] $A) }`);
  expect(parameters).toEqual([{ name: "A", type: "string", required }]);
});

test("a remark after code, or one that a blank line sets apart, is no doc", () => {
  const docs = detailsOf("c", "int a; // of a\nint f(void);\n/* Section */\n\nint g(void);\n/* of h */ int h(void);\n");
  expect(docs.filter(({ doc }) => doc).map(({ name, doc }) => [name, doc])).toEqual([["h", "of h"]]);
});
