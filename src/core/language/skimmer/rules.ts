import type { Delimited, SkimSyntax } from "./syntax.ts";

/** In the order in which they are tried. The first two only take note, so that the token is still to be read. */
export const Role = {
  Definition: 0,
  Owner: 1,
  Stays: 2,
  Comment: 3,
  Literal: 4,
  Ignored: 5,
  Open: 6,
  Close: 7,
  Unsure: 8,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

export interface Rule {
  role: Role;
  pattern: RegExp;
  /** The word that it starts with, or else its first character. */
  start: string;
  delimited: Delimited | undefined;
  levels: number;
}

export interface PlainForm {
  type: string;
  header: RegExp;
  within: RegExp | undefined;
}

/** A manifest's `skim` field as regexes. */
export class Rules {
  static readonly #compiled = new WeakMap<SkimSyntax, Rules>();
  readonly syntax: SkimSyntax;
  /** Finds the next bracket or place where a rule may match, so that native code passes over all the rest. */
  readonly stops: RegExp;
  readonly prelude: RegExp;
  readonly parameters: { open: RegExp; close: RegExp } | undefined;
  readonly empty: { pattern: RegExp; filler: string }[];
  readonly plain: PlainForm[];
  readonly itemStart: RegExp | undefined;
  readonly #all: Rule[] = [];
  readonly #byFirstCode: Rule[][] = [];
  readonly #flags: string;

  static of(syntax: SkimSyntax): Rules {
    let rules = Rules.#compiled.get(syntax);
    if (!rules) {
      rules = new Rules(syntax);
      Rules.#compiled.set(syntax, rules);
    }
    return rules;
  }

  private constructor(syntax: SkimSyntax) {
    const { blocks, parameters, items } = syntax;
    this.syntax = syntax;
    this.#flags = syntax.ignoreCase ? "i" : "";
    this.#add(Role.Definition, syntax.definitions);
    for (const [owner, levels] of Object.entries(syntax.owners ?? {})) this.#add(Role.Owner, [owner], levels);
    this.#add(Role.Stays, items?.stays);
    this.#add(Role.Comment, syntax.comments);
    this.#add(Role.Literal, syntax.literals);
    this.#add(Role.Ignored, syntax.ignored);
    this.#add(Role.Open, blocks?.open);
    this.#add(Role.Close, blocks?.close);
    this.#add(Role.Unsure, [...(syntax.unsure ?? []), '"']);
    const starts = [...new Set(this.#all.map(({ start }) => start))];
    const words = starts.filter(isWordStart);
    const marks = starts.filter((start) => !isWordStart(start)).map((start) => start.replace(/^\[(.+)\]$/, "$1"));
    const wordStops = words.length > 0 ? `|\\b(?:${words.join("|")})` : "";
    this.stops = new RegExp(`[(){}[\\];${marks.join("")}]${wordStops}`, `g${this.#flags}`);
    this.prelude = this.#sticky(syntax.prelude ?? "");
    this.parameters = parameters && { open: this.#sticky(parameters.open), close: this.#sticky(parameters.close) };
    this.empty = Object.entries(syntax.empty ?? {}).map(([key, filler]) => ({ pattern: this.#sticky(key), filler }));
    this.plain = (syntax.plain ?? []).map(({ type, header, within }) => ({
      type,
      header: new RegExp(`(?:${header})$`, `dy${this.#flags}`),
      within: within === undefined ? undefined : this.#sticky(within),
    }));
    this.itemStart = items && this.#sticky(items.starts);
  }

  /** The rules that may match at a character. */
  at(code: number): Rule[] {
    this.#byFirstCode[code] ??= this.#all.filter(({ start }) =>
      this.#sticky(start.replace(/(?<=^\w|\|\w)\w+/g, "")).test(String.fromCharCode(code)),
    );
    return this.#byFirstCode[code];
  }

  #sticky(source: string): RegExp {
    return new RegExp(source, `y${this.#flags}`);
  }

  #add(role: Role, tokens: readonly (string | Delimited)[] = [], levels = 0): void {
    for (const token of tokens) {
      const [source, delimited] = typeof token === "string" ? [token] : [token.open, token];
      const pattern = this.#sticky(/^\w+$/.test(source) ? `${source}\\b` : source);
      this.#all.push({ role, pattern, start: startOf(source), delimited, levels });
    }
  }
}

function isWordStart(start: string): boolean {
  return /^\[?\w/.test(start);
}

const regexPart = /\\.|\[(?:\\.|[^\]\\])*\]|./y;
const leadingWords = /^(?:\(\?:([\w|]+)\)|(\w+))(?![?*{])/;

/** What a regex must start with: `class|enum` for `(?<!\.)(?:class|enum)\b`, and `\/` for `/\*`. */
function startOf(source: string): string {
  let at = 0;
  const nextPart = (): string => {
    regexPart.lastIndex = at;
    const part = regexPart.exec(source)?.[0];
    if (part === undefined) throw new Error(`The skimmer cannot tell how ${source} starts`);
    at += part.length;
    return part;
  };
  for (let depth = 0; depth > 0 || /^\(\?<[=!]/.test(source.slice(at)); ) {
    const part = nextPart();
    depth += Number(part === "(") - Number(part === ")");
  }
  const words = leadingWords.exec(source.slice(at));
  if (words) return words[1] ?? words[0];
  const first = nextPart();
  if (first === "(") return startOf(source.slice(at).replace(/^\?:/, ""));
  return first.length === 1 ? `\\${first}` : first;
}

/** Where a sticky regex's match at an index ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
