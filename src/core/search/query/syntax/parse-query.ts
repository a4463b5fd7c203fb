import type { Span } from "../../../text/blank.ts";
import type { Call, ListPattern, NodePattern, Pattern, Problem, Quantifier, QuerySyntax, Rule, Word } from "./ast.ts";
import { isMark, type Token, tokenize } from "./tokenize.ts";

/** tree-sitter parses a query recursively, on a small stack. */
const maxNesting = 100;

/** Reads a query. It never throws: a half-typed query gives as much of its tree as there is, and problems. */
export function parseQuery(source: string): QuerySyntax {
  return new QueryParser(source).parse();
}

class QueryParser {
  readonly #problems: Problem[] = [];
  readonly #tokens: Token[];
  #index = 0;
  #depth = 0;
  #calls: Call[] = [];
  /** Once something has run to the end of the source, the brackets around it need no report of their own. */
  #reportedEnd = false;

  constructor(source: string) {
    this.#tokens = tokenize(source, this.#problems);
    this.#reportedEnd = this.#problems.length > 0;
  }

  parse(): QuerySyntax {
    const rules: Rule[] = [];
    while (this.#next.kind !== "end") {
      const { start } = this.#next;
      this.#calls = [];
      const root = this.#pattern();
      if (root || this.#calls.length > 0) rules.push({ start, end: this.#end, root, calls: this.#calls });
    }
    return { rules, problems: this.#problems };
  }

  get #next(): Token {
    return this.#tokens[this.#index] as Token;
  }

  /** Where the last token taken ends. */
  get #end(): number {
    return this.#tokens[this.#index - 1]?.end ?? 0;
  }

  #take(): Token {
    const token = this.#next;
    if (token.kind !== "end") this.#index++;
    return token;
  }

  #at(marks: string): boolean {
    return this.#next.kind === "mark" && marks.includes(this.#next.text);
  }

  #atClose(): boolean {
    return this.#next.kind === "end" || this.#at(")]");
  }

  #accept(mark: string): Token | undefined {
    return this.#at(mark) ? this.#take() : undefined;
  }

  #report({ start, end }: Span, message: string, hint?: string): undefined {
    this.#problems.push({ start, end, message, hint });
  }

  #close(open: Token, mark: string): void {
    if (this.#accept(mark)) return;
    if (this.#next.kind !== "end") {
      this.#report(this.#next, `Expected "${mark}", not "${this.#take().text}"`);
    } else if (!this.#reportedEnd) {
      this.#reportedEnd = true;
      this.#report(open, `This "${open.text}" is not closed`, `Add the missing "${mark}".`);
    }
  }

  /** Takes at least one token. Gives nothing for a predicate, or for what is no pattern. */
  #pattern(): Pattern | undefined {
    const { start } = this.#next;
    const isField = this.#next.kind === "name" && isMark(this.#tokens[this.#index + 1], ":");
    const field = isField ? this.#take() : undefined;
    if (field) this.#take();
    const problems = this.#problems.length;
    const pattern = field && this.#atClose() ? undefined : this.#atom();
    if (!pattern) {
      if (field && problems === this.#problems.length) this.#report(field, `Expected a pattern after "${field.text}:"`);
      return undefined;
    }
    while (this.#next.kind === "capture" || this.#at("?*+")) {
      const suffix = this.#take();
      if (suffix.kind === "capture") pattern.captures.push(suffix);
      else pattern.quantifier = ["", suffix.text].includes(pattern.quantifier) ? (suffix.text as Quantifier) : "*";
    }
    return Object.assign(pattern, { field, start, end: this.#end });
  }

  #atom(): Pattern | undefined {
    const token = this.#take();
    if (token.kind === "string") return nodePattern(token, false);
    if (token.kind === "name" && token.text === "_") return nodePattern(undefined, false);
    if (token.kind !== "mark" || !"([".includes(token.text)) return this.#unexpected(token);
    if (this.#depth >= maxNesting) {
      this.#index = this.#tokens.length - 1;
      this.#reportedEnd = true;
      return this.#report(token, `Patterns nest more than ${maxNesting} deep`);
    }
    this.#depth++;
    const pattern = token.text === "[" ? this.#list("alternation", token) : this.#parenthesized(token);
    this.#close(token, token.text === "[" ? "]" : ")");
    this.#depth--;
    return pattern;
  }

  #unexpected(token: Token): undefined {
    const { kind, text } = token;
    if (kind === "capture") return this.#report(token, `The capture @${text} follows no pattern`);
    if (kind === "call") return this.#report(token, `Unexpected #${text}`, "A predicate goes in its own parentheses.");
    if (kind !== "name") return this.#report(token, `Unexpected "${text}"`);
    return this.#report(token, `Unexpected "${text}"`, `Write a node type as (${text}), and a field as ${text}: (_).`);
  }

  #parenthesized(open: Token): Pattern | undefined {
    if (this.#next.kind === "call") return this.#call(open);
    if (this.#next.kind === "string" || this.#at("([")) return this.#list("group", open);
    const node = nodePattern(undefined, true);
    if (this.#next.kind === "name") this.#nodeType(node);
    else if (this.#next.kind !== "end") this.#report(this.#next, 'Expected a node type after "("');
    const anchor = this.#children(node);
    node.anchoredEnd = anchor !== undefined;
    if (anchor && node.children.length === 0) this.#report(anchor, "An anchor needs a pattern beside it");
    return node;
  }

  #nodeType(node: NodePattern): void {
    let type: Token | undefined = this.#take();
    const isType = (): boolean => this.#next.kind === "name" || this.#next.kind === "string";
    if (type.text === "MISSING") {
      node.missing = true;
      type = isType() ? this.#take() : undefined;
    } else if (this.#accept("/")) {
      if (isType()) [node.supertype, type] = [type, this.#take()];
      else this.#report(type, `Expected a node type after "${type.text}/"`);
    }
    node.named = type?.kind !== "string";
    node.type = node.named && type?.text === "_" ? undefined : type;
  }

  #list(kind: ListPattern["kind"], open: Token): Pattern | undefined {
    const list: ListPattern = { kind, ...undecorated() };
    const anchor = this.#children(list);
    if (anchor) this.#report(anchor, "An anchor cannot end a group");
    if (list.children.length > 0) return list;
    return kind === "alternation" ? this.#report(open, "An alternation needs at least one pattern") : undefined;
  }

  /** Reads up to a closing bracket, and gives the anchor that stands before it, if one does. */
  #children(parent: Pattern): Token | undefined {
    while (!this.#atClose()) {
      if (parent.kind === "node" && this.#at("!")) {
        const mark = this.#take();
        if (this.#next.kind === "name") parent.negatedFields.push(this.#take());
        else this.#report(mark, 'Expected a field name after "!"');
        continue;
      }
      const anchor = parent.kind === "alternation" ? undefined : this.#accept(".");
      if (anchor && this.#atClose()) return anchor;
      const child = this.#pattern();
      if (child) parent.children.push(Object.assign(child, { anchored: anchor !== undefined }));
    }
    return undefined;
  }

  #call(open: Token): undefined {
    const call: Call = { name: this.#take(), args: [], start: open.start, end: open.end };
    while (!this.#atClose()) {
      const { kind, ...word } = this.#take();
      if (kind === "mark" || kind === "call") {
        this.#report(word, `Unexpected "${word.text}"`, "A predicate takes captures, and strings in double quotes.");
      } else {
        call.args.push({ ...word, isCapture: kind === "capture" });
      }
    }
    call.end = this.#next.end;
    this.#calls.push(call);
  }
}

function undecorated(): Omit<ListPattern, "kind"> {
  return { start: 0, end: 0, field: undefined, anchored: false, quantifier: "", captures: [], children: [] };
}

function nodePattern(type: Word | undefined, named: boolean): NodePattern {
  const rest = { supertype: undefined, missing: false, negatedFields: [], anchoredEnd: false };
  return { kind: "node", type, named, ...rest, ...undecorated() };
}
