import { After, type Group, Head, Kind } from "./group.ts";
import { matchesAt, unsure } from "./literals.ts";

const operators = "await case delete extends in instanceof keyof new return throw typeof yield";
const statementStarters = "class const export for function if import interface let return switch throw try type var";
const others = "as async catch declare default do else enum exports finally global globalThis module namespace of";

/** The words that `readKeyword` tells apart, each with whether it starts a new statement after an operand. */
export const keywords: ReadonlyMap<string, boolean> = new Map([
  ...`${operators} ${others} satisfies using while window with`.split(" ").map((word) => [word, false] as const),
  ...statementStarters.split(" ").map((word) => [word, true] as const),
]);

const longestKeyword = "instanceof".length;

export function keywordAt(text: string, start: number, end: number): string | undefined {
  if (end - start < 2 || end - start > longestKeyword) return undefined;
  const word = text.slice(start, end);
  return keywords.has(word) ? word : undefined;
}

/** In `{ class: 1 }` and `{ type?: T }`, the keyword is a plain name. */
const endsKey = /\??:/y;
const anonymous = /\s?\*?\s?[(<]/y;
const declaredName = /[ \t]+[^\s=(),;:?.<>|&+\-*[\]{}!]|["'/]/y;
const arrow = /\s*=>/y;
const openBrace = /\s*\{/y;

/** Updates a group for a word of `keywords` that ends at `end`. False if what follows it reads as after a name. */
export function readKeyword(group: Group, word: string, text: string, end: number): boolean {
  const { after, cue, kind } = group;
  group.cue = undefined;
  const isLabel = word === "default" && kind === Kind.Switch;
  if (!isLabel && matchesAt(endsKey, text, end)) return false;
  // In `class A extends function () {} {}`, the first braces would pass for the class's.
  if (group.body === Kind.Class && (word === "function" || word === "class")) throw unsure;
  switch (word) {
    case "function":
      if (after === After.Binder || group.head === Head.Typed || !matchesAt(anonymous, text, end)) {
        group.markDefinition();
      }
      group.cue = "generic";
      return false;
    case "async":
      // The binding passes on to the function, unless this is its parameter.
      return after === After.Binder && !matchesAt(arrow, text, end);
    case "class":
      return text.charAt(end) !== "(" && startHeader(group, Kind.Class);
    case "interface":
      return matchesAt(declaredName, text, end) && startHeader(group, Kind.Interface);
    case "namespace":
    case "module":
      group.mayExport = kind === Kind.Module;
      return matchesAt(declaredName, text, end) ? startHeader(group, Kind.Module) : markGlobal(group);
    case "global":
      return matchesAt(openBrace, text, end) ? startHeader(group, Kind.Module) : markGlobal(group);
    case "type":
    case "enum":
      if (word === "type" && (cue === "export" || cue === "import")) group.cue = cue;
      if (cue === "import" || !matchesAt(declaredName, text, end)) return false;
      group.markDefinition();
      if (word === "type" && group.hasStatements) group.cue = "alias";
      return false;
    case "export":
      group.markDefinition();
      group.cue = "export";
      return setAfter(group, After.Operator);
    case "import":
      group.cue = "import";
      return false;
    case "const":
    case "let":
    case "var":
    case "using":
      group.cue = "declaration";
      if (word === "var" && group.hoists) {
        group.declaresGlobals = true;
        group.markDefinition();
      }
      return markGlobal(group);
    case "declare":
    case "exports":
    case "globalThis":
    case "window":
      return markGlobal(group);
    case "if":
    case "while":
    case "with":
    case "catch":
      group.cue = "condition";
      return false;
    case "for":
    case "switch":
      group.cue = word;
      return false;
    case "else":
    case "do":
    case "try":
    case "finally":
      return setAfter(group, After.Start);
    case "default":
      group.inCaseLabel = isLabel;
      return setAfter(group, After.Binder);
    case "case":
      group.inCaseLabel = kind === Kind.Switch;
      return setAfter(group, After.Operator);
    case "as":
    case "satisfies":
    case "of":
      return after >= After.Operand && group.body === undefined && setAfter(group, After.Operator);
    default:
      if (cue === "for") group.cue = cue;
      return setAfter(group, After.Operator);
  }
}

function setAfter(group: Group, after: After): true {
  group.after = after;
  return true;
}

function startHeader(group: Group, body: Kind): false {
  group.markDefinition();
  group.body = body;
  group.cue = "generic";
  group.angles = 0;
  return false;
}

/** Variables, and assignments to `exports` or `window`, are segments only in a module or a namespace. */
function markGlobal(group: Group): false {
  if (group.kind === Kind.Module) group.markDefinition();
  return false;
}
