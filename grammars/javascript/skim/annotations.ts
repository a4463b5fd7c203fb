import { After, type Group, Kind } from "./group.ts";
import type { Reader } from "./reader.ts";
import { skipBrackets, skipType } from "./types.ts";

/** Cuts the annotation, type parameters or aliased type at the reader's place. False if it may be none of them. */
export function cutType(reader: Reader, group: Group): boolean {
  const { text, at: start } = reader;
  const mark = text.charAt(start);
  if (mark === "<" && startsTypeParameters(text, group)) {
    skipBrackets(reader);
    reader.cut(start, reader.at, " ");
    return true;
  }
  const isReturnType = mark === ":" && text.charAt(group.end - 1) === ")";
  const isAlias = mark === "=" && group.cue === "alias name";
  if (!isAlias && !(mark === ":" && startsAnnotation(group, isReturnType))) return false;
  reader.at++;
  skipType(reader);
  // An empty replacement maps the end of the token before to the type's end: right for a signature, but not a name.
  if (isReturnType) {
    reader.cut(group.end, reader.at, "");
    group.after = After.Operand;
  } else {
    reader.cut(start, reader.at, `${mark}_`);
    group.pass(After.Operand);
  }
  return true;
}

function startsTypeParameters(text: string, { after, cue, end, hidesTypes, kind }: Group): boolean {
  if (cue === "generic" || cue === "generic name" || cue === "alias name") return true;
  // After `default`, the definition's signature would start in the cut.
  if (after === After.Binder) return ":=".includes(text.charAt(end - 1));
  return (kind === Kind.Class || kind === Kind.Interface) && !hidesTypes;
}

function startsAnnotation({ cue, hidesTypes, inCaseLabel, kind }: Group, isReturnType: boolean): boolean {
  if (cue === "declared name") return true;
  if (hidesTypes || inCaseLabel) return false;
  return isReturnType || kind === Kind.List || kind === Kind.Class || kind === Kind.Interface;
}
