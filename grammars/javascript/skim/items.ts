// Divides a module, a namespace or a class into items for a search. A missed boundary only makes an item longer.
import type { Item } from "../../../src/core/language/skimmer/items.ts";
import { After, type Group, Kind } from "./group.ts";
import { matchesAt } from "./literals.ts";
import type { Reader } from "./reader.ts";

const goesOn = /(?:else|while)\b/y;
const statement = /(?:export|import|function|class|const|let|var|interface|declare)\s+[\w${*"']|type +\w+ *[=<]|@/y;
const member = /(?!(?:as|in|instanceof|satisfies|extends)\b)[\w$@#]/y;

export class ItemList {
  readonly items: Item[] = [];
  #last: Item | undefined;
  #isDecorated = false;

  /** Notes the token at the reader's place, directly in `group`. */
  noteToken({ text, at, onNewLine }: Reader, group: Group): void {
    if (!this.#last || this.#startsItem(text, at, onNewLine, group)) {
      this.finish(group);
      this.#last = { start: this.#last ? at : group.end, end: at, filler: "\n_;" };
      this.items.push(this.#last);
      this.#isDecorated = false;
    }
    this.#isDecorated ||= text[at] === "@";
  }

  /** Notes the body of a class or namespace in the current item. */
  noteBody({ items }: ItemList): void {
    if (this.#last) this.#last.members = this.#last.members ? [] : items;
    this.#isDecorated = false;
  }

  finish({ end }: Group): void {
    if (this.#last) this.#last.end = end;
  }

  #startsItem(text: string, at: number, onNewLine: boolean, { after, body, end, kind }: Group): boolean {
    if (after === After.Start && text[end - 1] === ";") return !matchesAt(goesOn, text, at);
    if (!onNewLine || body !== undefined) return false;
    if (kind === Kind.Class) return after === After.Brace && matchesAt(member, text, at);
    return (after === After.Brace || after === After.Operand) && !this.#isDecorated && matchesAt(statement, text, at);
  }
}
