// The transformations that make new text of a metavariable's.
import type { SpecPath, Transformation } from "./spec.ts";
import { RuleError } from "./test.ts";

type Convert = NonNullable<Transformation["convert"]>;

/** The function for any transformation but `rewrite`, which works on nodes. */
export function textTransformation(
  { substring, replace, convert }: Transformation,
  path: SpecPath,
): (text: string) => string {
  if (substring) return (text) => [...text].slice(substring.startChar ?? 0, substring.endChar ?? undefined).join("");
  if (convert) return (text) => inCase(text, convert);
  if (replace) return replacing(replace.replace, replace.by, [...path, "replace"]);
  throw new RuleError(path, "A transformation is one of substring, replace, convert and rewrite");
}

/** Takes the spellings of Rust's regex crate, as ast-grep does. */
function replacing(source: string, by: string, path: SpecPath): (text: string) => string {
  const [, flags = "", rest = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(source) ?? [];
  let regex: RegExp;
  try {
    regex = new RegExp(rest.replaceAll("(?P<", "(?<"), `g${flags}${/\\p\{/i.test(rest) ? "u" : ""}`);
  } catch (error) {
    throw new RuleError(path, (error as Error).message);
  }
  return (text) => {
    let result = "";
    let done = 0;
    for (const found of text.matchAll(regex)) {
      const group = (written: string, braced?: string, bare?: string): string => {
        const name = braced ?? bare ?? "";
        return written === "$$" ? "$" : ((/^\d+$/.test(name) ? found[Number(name)] : found.groups?.[name]) ?? "");
      };
      result += text.slice(done, found.index) + by.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, group);
      done = found.index + found[0].length;
    }
    return result + text.slice(done);
  };
}

const boundaries = {
  caseChange: "(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})",
  dash: "-",
  dot: "\\.",
  slash: "/",
  space: " ",
  underscore: "_",
};

function inCase(text: string, { toCase, separatedBy }: Convert): string {
  const capitalize = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());
  if (toCase === "lowerCase") return text.toLowerCase();
  if (toCase === "upperCase") return text.toUpperCase();
  if (toCase === "capitalize") return capitalize(text);
  const between = separatedBy?.map((name) => boundaries[name]) ?? Object.values(boundaries);
  const words = text.split(new RegExp(between.join("|") || "$^", "u")).filter(Boolean);
  if (toCase === "pascalCase") return words.map(capitalize).join("");
  if (toCase === "camelCase")
    return words.map((word, index) => (index ? capitalize(word) : word.toLowerCase())).join("");
  return words.join(toCase === "snakeCase" ? "_" : "-").toLowerCase();
}
