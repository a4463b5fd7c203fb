import type { Cut } from "../../../src/core/facts/shorten.ts";
import type { Item } from "../../../src/core/language/skimmer/items.ts";
import { cutType } from "./annotations.ts";
import { closeGroup, openGroup } from "./brackets.ts";
import { After, Group, Head, Kind, namedBy } from "./group.ts";
import { ItemList } from "./items.ts";
import { readElement } from "./jsx.ts";
import { code, endOfLine, endOfRegex, endOfString, endOfWord, isWordCharacter, matchesAt, unsure } from "./literals.ts";
import { readOperator } from "./operators.ts";
import { Reader } from "./reader.ts";
import { endStatement, noteToken } from "./statements.ts";
import { keywordAt, readKeyword } from "./words.ts";

export type Dialect = "javascript" | "typescript" | "tsx";

const maxDepth = 400;
const endOfText = -1;
const [openParen, openBracket, openBrace] = [code("("), code("["), code("{")];
const [closeParen, closeBracket, closeBrace] = [code(")"), code("]"), code("}")];
const [singleQuote, doubleQuote, backtick] = [code("'"), code('"'), code("`")];
const [slash, backslash, dollar, less] = [code("/"), code("\\"), code("$"), code("<")];

/** In TSX, these start the type parameters of a function. `<b>(text)</b>` ends in a `</`, which gives up. */
const typeParameters = /<\s*(?:const\s|[\w$]+\s*(?:[,=]|\sextends\s|>\s*\())/y;

/**
 * Empties the brackets that hold no definition, and leaves out such statements and all comments. The scanner reads
 * tokens, not syntax: whatever might be a definition counts as one.
 */
export function skim(text: string, dialect: Dialect): Cut[] | undefined {
  const scanner = new Scanner(text, dialect, dialect !== "javascript");
  return scanner.readModule() ? scanner.finish() : undefined;
}

/** The statements of a module and of its namespaces, and the members of its classes. */
export function items(text: string, dialect: Dialect): Item[] | undefined {
  const list = new ItemList();
  return new Scanner(text, dialect, dialect !== "javascript").readModule(list) ? list.items : undefined;
}

/** Whether every bracket, literal and element in a piece of code closes. */
export function isBalanced(text: string, dialect: Dialect): boolean {
  return new Scanner(text, dialect, false).readModule();
}

function opensRegex({ after }: Group): boolean {
  // After these, only the syntax tells a division from a regular expression.
  if (after === After.Brace || after === After.Angle) throw unsure;
  return after < After.Operand;
}

class Scanner extends Reader {
  readonly #dialect: Dialect;
  readonly #cutsTypes: boolean;
  #depth = 0;

  constructor(text: string, dialect: Dialect, cutsTypes: boolean) {
    super(text, text.startsWith("#!") ? endOfLine(text, 0) : 0);
    this.#dialect = dialect;
    this.#cutsTypes = cutsTypes;
  }

  /** False if unsure. */
  readModule(list?: ItemList): boolean {
    try {
      this.#readGroup(new Group(Kind.Module, After.Start), endOfText, list);
      return true;
    } catch (error) {
      if (error === unsure) return false;
      throw error;
    }
  }

  /** Reads tokens up to `closer`, and past it. */
  #readGroup(group: Group, closer: number, list?: ItemList): void {
    if (++this.#depth > maxDepth) throw unsure;
    group.end = this.at;
    for (let character = this.skipSpace(); character !== closer; character = this.skipSpace()) {
      list?.noteToken(this, group);
      if (isWordCharacter(character)) this.#readWord(group);
      else {
        if (group.hasStatements) noteToken(this, group, undefined);
        this.#readMark(group, character, list);
      }
      group.end = this.at;
    }
    if (group.hasStatements) endStatement(this, group);
    list?.finish(group);
    this.at++;
    this.#depth--;
  }

  #readWord(group: Group): void {
    const { text, at } = this;
    const end = endOfWord(text, at);
    const word = group.after === After.Dot ? undefined : keywordAt(text, at, end);
    if (group.hasStatements) noteToken(this, group, word);
    this.at = end;
    if (!word) group.cue = namedBy.get(group.cue);
    else if (readKeyword(group, word, text, end)) return;
    if (group.head !== Head.Typed) group.head = group.after === After.Binder ? Head.Name : Head.None;
    group.after = After.Operand;
  }

  #readMark(group: Group, character: number, list: ItemList | undefined): void {
    const { text, at } = this;
    if (character === openParen) this.#readBrackets(group, closeParen);
    else if (character === openBrace) this.#readBrackets(group, closeBrace, list);
    else if (character === openBracket) this.#readBrackets(group, closeBracket);
    else if (character === doubleQuote || character === singleQuote) {
      this.at = endOfString(text, at);
      group.pass(After.Operand);
    } else if (character === slash && opensRegex(group)) {
      this.at = endOfRegex(text, at);
      group.pass(After.Operand);
    } else if (character === backtick) this.#endLiteral(group, at, this.#readTemplate(), "``");
    else if (character === less && this.#opensElement(group)) {
      const holdsDefinition = readElement(this, () => this.#readEmbeddedCode());
      this.#endLiteral(group, at, holdsDefinition, "0");
    } else if (!this.#cutsTypes || !cutType(this, group)) readOperator(this, group);
  }

  #readBrackets(outer: Group, closer: number, list?: ItemList): void {
    const inner = openGroup(outer, this.text.charAt(this.at), this.onNewLine);
    const start = ++this.at;
    const members = list && (inner.kind === Kind.Class || inner.kind === Kind.Module) ? new ItemList() : undefined;
    this.#readGroup(inner, closer, members);
    if (members) list?.noteBody(members);
    closeGroup(this, outer, inner, start, this.at - 1);
  }

  #opensElement({ after }: Group): boolean {
    if (after >= After.Operand || this.#dialect === "typescript") return false;
    return this.#dialect === "javascript" || !matchesAt(typeParameters, this.text, this.at);
  }

  /** Ends a template or an element that started at `start`. */
  #endLiteral(group: Group, start: number, holdsDefinition: boolean, replacement: string): void {
    if (holdsDefinition) group.markDefinition();
    if (group.body === Kind.Class) this.protect(start, this.at);
    else if (!holdsDefinition) this.cut(start, this.at, replacement);
    group.pass(After.Operand);
  }

  /** Tells whether the template holds a definition. */
  #readTemplate(): boolean {
    const { text } = this;
    let holdsDefinition = false;
    for (this.at++; this.at < text.length; ) {
      const character = text.charCodeAt(this.at++);
      if (character === backtick) return holdsDefinition;
      if (character === backslash) this.at++;
      else if (character === dollar && text.charCodeAt(this.at) === openBrace && this.#readEmbeddedCode()) {
        holdsDefinition = true;
      }
    }
    throw unsure;
  }

  /** Reads the `{code}` of a template or an element, and tells whether it holds a definition. */
  #readEmbeddedCode(): boolean {
    const group = new Group(Kind.List, After.Operator);
    const start = ++this.at;
    this.#readGroup(group, closeBrace);
    if (!group.holdsDefinition) this.cut(start, this.at - 1, "_");
    return group.holdsDefinition;
  }
}
