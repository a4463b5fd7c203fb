// Apple's headers define macros that stand where the grammar expects none.
import { changesBy, overwrite, type Rule } from "../../src/core/language/hook-kit/overwrite.ts";

const spaces = (text: string): string => text.replace(/\S/g, " ");
const literals = /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|\/\/.*|"(?:\\.|[^"\\\n])*"?|^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const anyArguments = String.raw`(?:[ \t]*\((?:[^()]|\([^()]{0,200}\)){0,400}\))?`;

const rules: Rule[] = [
  // `typedef NS_ENUM(int, Name) {` becomes `enum Name {`.
  [
    /\b(typedef\s{1,80}\w{0,40}(?:ENUM|OPTIONS)\s{0,8}\([^,()]{1,80},)([\w\s]{1,200})\)/g,
    ([, head = "", name]) => `enum${spaces(head).slice(4)}${name}`,
  ],
  // Regions, linkage, availability and nullability say nothing about what is defined.
  [
    /\b(?:[A-Z_]{1,40}_(?:NONNULL_(?:BEGIN|END)|EXTERN_C_(?:BEGIN|END)|EXPORT|EXTERN|INLINE)|[a-z]{1,8}_(?:nullable|nonnull))\b/g,
    ([macro]) => (/EXPORT$|EXTERN$/.test(macro) ? "extern" : ""),
  ],
  [
    new RegExp(
      String.raw`\b_{0,2}(?:(?:(?:[A-Z]{1,8}_)?API|NS|CF|UI|OSX|IOS|TVOS|WATCHOS)_\w{0,40}(?:AVAILABLE|DEPRECATED|PROHIBITED|SWIFT_|_ENUM\b(?!\s*\()|AUDIT|NOESCAPE|ACTOR|_FUNCTION|REQUIRES_|DESIGNATED|APPEARANCE|RETURNS_)|DEPRECATED_|UNAVAILABLE_ATTR)\w*${anyArguments}`,
      "g",
    ),
    ([macro]) => spaces(macro),
  ],
];

export function withoutMacros(text: string): string {
  return overwrite(
    text,
    changesBy(
      rules,
      text.replace(literals, (literal) => literal.replace(/\S/g, "_")),
    ),
  );
}
