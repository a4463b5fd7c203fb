import type { Span } from "../../text/blank.ts";
import type { Literals } from "../query/regex/literals-of.ts";
import type { RequiredLiterals } from "../query/required-literals.ts";
import type { Attempt } from "./attempt.ts";
import type { CodeNode } from "./code-tree.ts";

export const strictnesses = ["cst", "smart", "ast", "relaxed", "signature", "template"] as const;
export type Strictness = (typeof strictnesses)[number];

export interface Metavariable {
  /** Absent if what it matches is not kept. */
  name: string | undefined;
  /** `$A` takes a named node, `$$A` a keyword or punctuation too, and `$$$A` any number of nodes. */
  takes: "named" | "any" | "many";
}

/** A node of a pattern. */
export interface Goal {
  type: string;
  text: string;
  isNamed: boolean;
  parts: readonly Goal[];
  variable?: Metavariable | undefined;
}

/** What a match must hold, with what is known of the place where it stands. */
export type PatternLiterals = Literals & Partial<RequiredLiterals[number][number]>;

export interface Pattern {
  goal: Goal;
  strictness: Strictness;
  /** The node types that it can match. Absent if any. */
  types: readonly string[] | undefined;
  /** What the text of each match holds. */
  literals: PatternLiterals[];
  variables: string[];
}

/** What a metavariable matched. Each points to the one before, so going back on a choice costs nothing. */
export interface Binding {
  name: string;
  nodes: readonly CodeNode[];
  isList: boolean;
  /** Its text. There are several spans where its nodes are not neighbours. */
  spans: readonly Span[];
  previous: Binding | undefined;
}

/** How patterns match in a language. Most use ast-grep's way; a language's hooks can bring another. */
export interface Dialect {
  /** The node that stands for this one, which may be a mere wrapper. */
  coreOf(node: CodeNode): CodeNode;
  partsOf(node: CodeNode): readonly CodeNode[];
  matches(goal: Goal, node: CodeNode, attempt: Attempt): boolean;
  /** Whether two nodes without parts say the same. */
  isSameToken(one: CodeNode, other: CodeNode): boolean;
  typesOf(goal: Goal, strictness: Strictness): readonly string[] | undefined;
  /** Whether a match may reach beyond the node at which it is found. */
  exceedsNode?(goal: Goal): boolean;
  literalsOf(goal: Goal, strictness: Strictness): PatternLiterals[];
}

/** `grammars/<id>/patterns.json`; docs/adding-a-language.md explains each field. */
export interface PatternSyntax {
  contexts: readonly string[];
  preferred: Readonly<Record<string, string>>;
  standIns: readonly string[];
  dollarVariables: boolean;
  ownVariables: readonly string[];
  isText: boolean;
}
