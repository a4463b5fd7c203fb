// What a pair of brackets is, and what is left of it, from the tokens before it.
import { After, Group, Head, Kind } from "./group.ts";
import { matchesAt } from "./literals.ts";
import type { Reader } from "./reader.ts";

/** The group that an opening bracket starts inside `outer`. */
export function openGroup(outer: Group, bracket: string, onNewLine: boolean): Group {
  if (bracket !== "{") {
    // `a = (function () {})` binds as `a = function () {}` does.
    const binds = bracket === "(" && (outer.after === After.Binder || outer.head === Head.Typed);
    return new Group(Kind.List, binds ? After.Binder : After.Operator);
  }
  const kind = kindOfBraces(outer);
  const inner = new Group(kind, kind === Kind.Object ? After.Operator : After.Start);
  inner.hoists ||= outer.hoists && !opensBody(outer, onNewLine);
  // Its keys are exports.
  if (outer.mayExport && outer.after === After.Binder) inner.markDefinition();
  return inner;
}

/** Whether braces are surely a function's or a class's. On a new line, they could be a block after a statement. */
function opensBody({ after, cue }: Group, onNewLine: boolean): boolean {
  if (after === After.Arrow) return true;
  return (after === After.Operand || after === After.Angle) && !onNewLine && cue !== "condition" && cue !== "switch";
}

function kindOfBraces({ after, angles, body, cue, mayAssert }: Group): Kind {
  if (after === After.Operator || after === After.Binder) return Kind.Object;
  if (body !== undefined && angles === 0) return body;
  if (after === After.Angle && mayAssert) return Kind.Object;
  return cue === "switch" ? Kind.Switch : Kind.Block;
}

/** Cuts or protects the inside of brackets, from `start` to `end`, and moves `outer` past them. */
export function closeGroup(reader: Reader, outer: Group, inner: Group, start: number, end: number): void {
  const bracket = reader.text.charAt(start - 1);
  const before = reader.text.charAt(outer.end - 1);
  const { after, cue, head } = outer;
  const isBody = inner.kind === outer.body;
  if (isBody) outer.body = undefined;
  const holdsDefinition = inner.holdsDefinition && !(cue === "import" && bracket === "{");
  if (holdsDefinition || isMethodPart(outer, bracket, before)) outer.markDefinition();

  if (isSpelledOut(outer, bracket, before)) reader.protect(start, end);
  else if (!holdsDefinition && end - start > 1 && canCut(reader.text, outer, inner)) {
    reader.cut(start, end, bracket === "{" || (bracket === "(" && mayBeEmpty(reader, outer, start)) ? "" : "_");
  }

  const isCondition = bracket === "(" && (cue === "condition" || cue === "for");
  outer.after = bracket === "{" ? After.Brace : isCondition ? After.Start : After.Operand;
  outer.cue = cue === "switch" && bracket === "(" ? cue : undefined;
  if (head !== Head.Typed) outer.head = bracket === "(" && after === After.Binder ? Head.Parameters : Head.None;
}

/** The body of a method in an object, or the parameters of one in a class or an interface. */
function isMethodPart({ kind, after }: Group, bracket: string, before: string): boolean {
  if (kind === Kind.Object) return bracket === "{" && (after >= After.Operand || after === After.Start);
  const hasMethods = kind === Kind.Class || kind === Kind.Interface;
  return hasMethods && bracket === "(" && after !== After.Arrow && !":=|&<".includes(before);
}

/** Whether the text in the brackets may be part of a name or a base class, or may list names. */
function isSpelledOut({ kind, after, body, cue, declaresGlobals }: Group, bracket: string, before: string): boolean {
  if (body === Kind.Class) return true;
  if (bracket === "(") return false;
  if (declaresGlobals && (cue === "declaration" || before === ",")) return true;
  if (bracket === "{") return cue === "export";
  if (after === After.Binder || after === After.Arrow) return false;
  return after >= After.Operand || kind === Kind.Object || kind === Kind.Class || kind === Kind.Interface;
}

/** Neither `for (_)` nor `import a = require(_)` is valid. */
function canCut(text: string, outer: Group, inner: Group): boolean {
  return inner.kind !== Kind.List || (outer.cue !== "for" && !text.endsWith("require", outer.end));
}

const arrow = / ?=>/y;

/** Arguments and parameters may be `()`, which parses faster than the `(_)` that an expression needs. */
function mayBeEmpty({ text, at }: Reader, { after, cue, end, hidesTypes, inCaseLabel }: Group, start: number): boolean {
  if (cue === "condition" || cue === "switch") return false;
  if (after === After.Operand && end === start - 1) return !text.endsWith("void", end);
  return matchesAt(arrow, text, at) || (text.charAt(at) === ":" && !hidesTypes && !inCaseLabel);
}
