import type { KnownDefinition } from "../../facts/abridged.ts";
import type { Mark } from "./marks.ts";
import { matchEnd, type PlainForm, Role, type Rules } from "./rules.ts";

const maxHeaderLength = 2000;
const space = /\s*/y;

/**
 * The definitions that the manifest's `plain` forms describe, in order. Each is a whole member of the file or of a
 * type: a header without comments, and then a `;` or braces that hold no definition.
 */
export function plainDefinitions({ plain, itemStart }: Rules, text: string, marks: readonly Mark[]): KnownDefinition[] {
  const known: KnownDefinition[] = [];
  if (plain.length === 0 || !itemStart) return known;
  const readList = (first: number, last: number, from: number, forms: readonly PlainForm[]): void => {
    /** Where the member at hand starts; -1 if it is not plain. */
    let start = matchEnd(space, text, from);
    for (let index = first; index < last; index = (marks[index] as Mark).next) {
      const mark = marks[index] as Mark;
      const isBody = mark.role === Role.Open && text[mark.start] === "{";
      if (isBody || mark.role === Role.Close) {
        const mayBePlain = start >= 0 && !mark.holdsDefinition && mark.start - start < maxHeaderLength;
        if (mayBePlain && matchEnd(itemStart, text, start) >= 0) {
          const definition = described(forms, text.slice(start, mark.start + 1), start, mark.end);
          if (definition) known.push(definition);
        }
        start = matchEnd(space, text, mark.end);
      } else if (mark.role === Role.Open) {
        if (mark.holdsDefinition || holdsComment(marks, index)) start = -1;
      } else start = mark.start === start ? matchEnd(space, text, mark.end) : -1;
    }
  };
  const topLevel = plain.filter(({ within }) => !within);
  if (topLevel.length > 0) readList(0, marks.length, 0, topLevel);
  for (let index = 0; index < marks.length; index++) {
    const { levels, start, next } = marks[index] as Mark;
    if (levels === 0) continue;
    const forms = plain.filter(({ within }) => within && matchEnd(within, text, start) >= 0);
    if (forms.length > 0) readList(index + 1, next, start + 1, forms);
  }
  return known.sort((a, b) => a.start - b.start);
}

function holdsComment(marks: readonly Mark[], pair: number): boolean {
  for (let index = pair + 1; index < (marks[pair] as Mark).next; index++) {
    if ((marks[index] as Mark).role === Role.Comment) return true;
  }
  return false;
}

function described(
  forms: readonly PlainForm[],
  header: string,
  start: number,
  end: number,
): KnownDefinition | undefined {
  for (const form of forms) {
    form.header.lastIndex = 0;
    const match = form.header.exec(header);
    const { name, signature } = match?.indices?.groups ?? {};
    if (!name) continue;
    return {
      type: form.type,
      start,
      end,
      nameSpan: { start: start + name[0], end: start + name[1] },
      headerStart: signature && start + signature[0],
      headerEnd: signature && start + signature[1],
      owner: match?.groups?.owner,
      exported: match?.groups?.exported !== undefined,
    };
  }
  return undefined;
}
