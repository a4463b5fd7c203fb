import { After, type Group, Kind } from "./group.ts";
import type { Reader } from "./reader.ts";
import { skipBrackets, skipType, skipTypeArguments } from "./types.ts";

/** Cuts the annotation, type parameters or aliased type at the reader's place. False if it may be none of them. */
export function cutType(reader: Reader, group: Group): boolean {
  const { text, at: start } = reader;
  const mark = text.charAt(start);
  if (mark === "<") return cutAngleBrackets(reader, group);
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

function startsAnnotation({ cue, hidesTypes, inCaseLabel, kind }: Group, isReturnType: boolean): boolean {
  if (cue === "declared name") return true;
  if (hidesTypes || inCaseLabel) return false;
  return isReturnType || kind === Kind.List || kind === Kind.Class || kind === Kind.Interface;
}

function cutAngleBrackets(reader: Reader, group: Group): boolean {
  const { text, at: start } = reader;
  const { after, body, cue, end, hidesTypes, kind } = group;
  const followsName = cue === "generic" || cue === "generic name" || cue === "alias name";
  // The rest of a header may be part of its base class.
  if (body !== undefined && !followsName) return false;
  const inMember = (kind === Kind.Class || kind === Kind.Interface) && !hidesTypes;
  if (followsName || inMember || after < After.Operand) skipBrackets(reader);
  else if (after !== After.Operand || end < start || !skipTypeArguments(reader)) return false;
  // A definition, its signature or its body may start here, as in `export default <T>() => {}`.
  const startsValue = after === After.Binder && !":=".includes(text.charAt(end - 1));
  const mayStart = startsValue || after === After.Start || after === After.Arrow;
  reader.cut(start, reader.at, mayStart ? "<_>" : " ");
  return true;
}
