import type { Node, Tree } from "web-tree-sitter";
import type { Embedding } from "../embedded/piece.ts";
import type { Abridged } from "../facts/abridged.ts";
import type { DefinitionNode } from "../facts/definition-node.ts";
import type { Name, Sightings } from "../facts/references/sightings.ts";
import type { Cut } from "../facts/shorten.ts";
import type { Dialect, PatternSyntax } from "../search/pattern/model.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import type { RuleError } from "../syntax/rule-errors.ts";
import type { FragmentSyntax } from "./hook-kit/fragment-syntax.ts";
import type { Item } from "./skimmer/items.ts";
import type { SkimSyntax } from "./skimmer/syntax.ts";

/** How a call of a plain name is written. */
export interface CallSyntax {
  /** The node type, which has the name in its field `function`. */
  node: string;
  /** All that can follow the name and any spaces: the start of arguments, or of a comment. */
  openers: readonly string[];
}

/** How a language knows its own files among those with another language's extension. All are regexes. */
export interface Claims {
  /** A weaker sign, which is enough where the extension is no other language's. */
  hint?: string;
  extensions: readonly string[];
  /** What only this language has after a line's indentation, and what only it has anywhere. */
  lineStarts: readonly string[];
  phrases: readonly string[];
  /** What is no evidence: comments and strings. */
  outside: string;
}

/** `grammars/<id>/names.json`: what a rename must know. docs/adding-a-language.md explains each field. */
export interface NameSyntax {
  reserved?: string;
  freeInMembers?: boolean;
  namedArguments?: boolean;
  shorthands?: readonly string[];
}

/** What a language's manifest says, as the program needs it. */
export interface LanguageManifest {
  id: string;
  name: string;
  aliases: readonly string[];
  extensions: readonly string[];
  filenames: readonly string[];
  /** File names that may have a suffix, as `Dockerfile` has in `Dockerfile.dev`. */
  stems: readonly string[];
  interpreters: readonly string[];
  /** What editors call it, where that is neither its id nor an alias. */
  editorIds: readonly string[];
  claims?: Claims;
  /** The same for languages that use each other's names. */
  family: string;
  /** The language whose name some editors give to this one's files too. */
  dialectOf?: string;
  /** The languages of the code that its `embedded` hook can find. */
  embeds?: readonly string[];
  /** Whether it is only the JSON around such code, as a notebook is. Searches then pass its own tree by. */
  isWrapper?: boolean;
  /** Whether names that differ only in letter case are the same name. */
  ignoreCase: boolean;
  /** Whether an `identifier` node, and a function's name, never has a letter right before it or a word character after. */
  wholeWords: boolean;
  calls?: CallSyntax;
  /** The extensions of the files that say what the files below their folder export, the manifest's first. */
  moduleFiles?: string[];
  /** Whether its folder has a `references.scm`. */
  hasReferences: boolean;
  /** What the skimmer needs to know, so that outlines and searches can parse less. */
  skim?: SkimSyntax;
  patterns: PatternSyntax;
  names: NameSyntax;
  /** The segment types that it has. */
  types: readonly string[];
  /** The segment types in which a `function` is a `method`. */
  methodOwners: readonly string[];
  /** For each function node type that lacks a `name` field: the portable spelling, with `NAME` for the name. */
  nameField: Readonly<Record<string, string>>;
}

/**
 * Code that only one language needs. Each hook is optional, depends on its arguments alone, and takes
 * linear time. The text that a hook gets has no lone CR.
 */
export interface LanguageHooks {
  /** Rewrites every text before it is parsed. The result has the same length, so that no offset moves. */
  prepare?(text: string, file: string): string;
  /**
   * Proposes rewrites, of the same length, of a text whose tree has errors. The first whose tree is better
   * is taken, and the hook is asked again with that one.
   */
  repair?(text: string, tree: Tree): Iterable<string>;
  /**
   * Rewrites, at the same length, a text that still has errors, so that an unclosed bracket or string does not
   * take in the definitions after it. The rewrite is used only if its tree has errors too, and the hook is then
   * asked again with that one.
   */
  confine?(text: string, tree: Tree): string;
  /** How often `confine` is asked, for a language in which each call mends one line. Default: 3. */
  confineRounds?: number;
  /**
   * Finds the parts of a prepared text that cannot hold a definition, in order, so that an outline need not
   * parse them, where the manifest's `skim` cannot describe the language. Gives nothing when unsure.
   */
  skim?(text: string): Cut[] | undefined;
  /** Divides a prepared text into statements and members for a search, in such a language. Nothing when unsure. */
  items?(text: string): Item[] | undefined;
  /**
   * For an outline, takes the place of both `prepare` and `skim`, where one scan can do the two jobs and need
   * not prepare what it cuts. Gives nothing when unsure.
   */
  abridge?(text: string): Abridged | undefined;
  /** How to parse what `prepare`, `repair` and `confine` take out, so that searches see it too. */
  fragments?: FragmentSyntax;
  /** With the `g` flag: where a definition may start that `refine` extends over the nodes after it. */
  openEnded?: RegExp;
  /** Whether `refine` judges a statement or a member by those after it, which a search then may not leave out. */
  seesNext?(statement: Node): boolean;
  /** Corrects a definition that `segments.scm` matched in `text`, in place, or rejects it by returning false. */
  refine?(definition: DefinitionNode, captures: ReadonlyMap<string, Node>, text: string): boolean;
  /** Finds syntax errors that the grammar accepts and `errors.scm` cannot describe, in a text whose tree has none. */
  findErrors?(text: string, tree: Tree): Iterable<RuleError>;
  /** Finds the code of other languages in a file. */
  embedded?(parsed: ParsedSource): Embedding;
  /** Corrects a name in that code, in place, where the file's language gives it a meaning of its own. */
  refineEmbeddedName?(name: Name): void;
  /** How patterns match, where comparing nodes in step would not do. */
  patterns?: Dialect;
  /** Whether a definition of this type cannot have this name, where `names.json` cannot say it. */
  isReserved?(name: string, type: string): boolean;
  /** Adds the names, imports and links in a node that `references.scm` captured as `@hook.<what>`. */
  readNames?(what: string, node: Node, seen: Sightings): void;
}
