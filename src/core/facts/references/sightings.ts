// What a language's rules and its hook see in one tree, before scopes are applied.
import type { Node } from "web-tree-sitter";
import type { Span } from "../../text/blank.ts";
import type { Use } from "./table.ts";

/** A local hides only the names of its own space. A definition or an import hides all but variables. */
export type Space = "call" | "value" | "type" | "variable";

export interface Name extends Span {
  text: string;
  space: Space;
  use: Use;
  /** Where its node starts, if a quote, a sigil or a qualifier comes first. */
  nodeStart: number;
  receiver?: string;
  /** Set for what looks like a call, and is none if the name is a variable's or stands in an attribute. */
  isGuess?: boolean;
  /** Set if the name is bound here. */
  declares?: Declaration;
}

export interface Declaration {
  /** The innermost scope, the one around that, the innermost function, or, for `global x`, none of its own. */
  in: "scope" | "outer" | "function" | "elsewhere";
  /** Where it starts to hide other names. */
  from: number;
}

export interface Scope extends Span {
  /** What a `class` scope binds cannot be seen from the scopes inside it. */
  kind: "block" | "function" | "class";
}

export interface SightedImport extends Span {
  path?: string;
}

/** As `Link` in the record. A side is a span if the text has the name, and a string if it is implied. */
export interface SightedLink {
  /** Any index in the statement, which then gives `from` if that is absent. */
  at: number;
  from?: SightedImport;
  name: Span | string;
  as?: Span | string;
  /** The reference to it, where that is neither side. */
  written?: Span;
  exported?: boolean;
}

export const regionKinds = [
  "ignore",
  "types",
  "bases",
  "imports",
  "signatures",
  "outside",
  "locals",
  "string",
  "decorator",
  "package",
  "handed",
  "anyName",
  "anyMember",
] as const;
export type RegionKind = (typeof regionKinds)[number];

export function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}

const closers: Readonly<Record<string, string>> = { '"': '"', "'": "'", "`": "`", "<": ">" };

export class Sightings {
  /** The text that the tree was built from. Code that repairs took out is put back once it has been read. */
  text: string;
  readonly names: Name[] = [];
  readonly scopes: Scope[] = [];
  readonly imports: SightedImport[] = [];
  /** The statements in which a link comes from an import. */
  readonly statements: (Span & { from: SightedImport })[] = [];
  readonly links: SightedLink[] = [];
  readonly regions = Object.fromEntries(regionKinds.map((kind) => [kind, [] as Span[]])) as Record<RegionKind, Span[]>;
  /** The modules and linked names, which are no mentions though they may be in strings. */
  readonly spelled: Span[] = [];

  constructor(text: string) {
    this.text = text;
  }

  textOf(part: Span | string): string {
    return typeof part === "string" ? part : this.text.slice(part.start, part.end);
  }

  /** A node's span without the quotes around it. */
  unquoted(node: Node): Span {
    const { start, end } = spanOf(node);
    const isQuoted = end - start >= 2 && closers[this.text[start] as string] === this.text[end - 1];
    return isQuoted ? { start: start + 1, end: end - 1 } : { start, end };
  }

  addName({ start, end }: Span, space: Space, nodeStart = start): Name {
    const text = this.text.slice(start, end);
    const name: Name = {
      start,
      end,
      text,
      space,
      use: space,
      nodeStart,
      receiver: undefined,
      isGuess: false,
      declares: undefined,
    };
    this.names.push(name);
    return name;
  }

  addImport(span: Span, path?: string): SightedImport {
    const sighted = { ...span, path };
    this.imports.push(sighted);
    return sighted;
  }
}
