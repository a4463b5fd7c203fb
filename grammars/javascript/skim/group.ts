/** What a pair of brackets holds. An `Object` is any braces that may be an object literal. */
export const Kind = { Module: 0, Block: 1, Switch: 2, Class: 3, Interface: 4, Object: 5, List: 6 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/**
 * What the last token was, as far as it decides the next: whether `/` divides, whether `<` opens an element,
 * and whether `{` opens a block. An operand may follow those before `Operand`.
 */
export const After = {
  /** The start of a statement, or of the body of `if`, `else` or a loop. */
  Start: 0,
  Operator: 1,
  /** `=`, `default` or an object's `key:`, which give a name to a function that follows. */
  Binder: 2,
  Arrow: 3,
  Operand: 4,
  Dot: 5,
  Brace: 6,
  /** `>`, which is an operator or the end of type arguments. */
  Angle: 7,
} as const;
export type After = (typeof After)[keyof typeof After];

/** How a `=>` here would be the arrow of a function that is bound to a name. */
export const Head = {
  None: 0,
  /** Only as the next token: `= a`. */
  Name: 1,
  /** As the next token, or after a return type: `= (a)`. */
  Parameters: 2,
  /** Anywhere in the rest of the statement, where types could not be read: `= <` and `= (a):`. */
  Typed: 3,
} as const;
export type Head = (typeof Head)[keyof typeof Head];

/** What the last words say about the brackets or the type after them. */
export type Cue =
  | "condition"
  | "for"
  | "switch"
  | "import"
  | "export"
  | "declaration"
  | "declared name"
  | "generic"
  | "generic name"
  | "alias"
  | "alias name"
  | undefined;

/** The cue after a name, by the cue before it: `const a`, `function a` and `type A`. */
export const namedBy: ReadonlyMap<Cue, Cue> = new Map([
  ["declaration", "declared name"],
  ["generic", "generic name"],
  ["alias", "alias name"],
]);

/** The scanner's state between one pair of brackets. */
export class Group {
  readonly kind: Kind;
  readonly hasStatements: boolean;
  after: After;
  head: Head = Head.None;
  cue: Cue = undefined;
  /** Where the last token ends. */
  end = 0;
  /** Whether anything read so far may be a segment. */
  holdsDefinition = false;

  /** Whether a `var` here may belong to a module, and whether a declaration here may have given globals. */
  hoists: boolean;
  declaresGlobals: boolean;
  /** Whether the current statement may assign to `module.exports`. */
  mayExport = false;

  /** Whether the current statement, which starts at `statementStart`, may hold a segment. */
  statementHoldsDefinition = false;
  statementStart = -1;
  /** Where the statements that hold none, up to the current one, start. */
  runStart = -1;
  afterSemicolon = false;
  inCaseLabel = false;
  /** Whether a `<` stood where a type assertion can: braces after a `>` may then be an object. */
  mayAssert = false;
  /** Whether a `:` or `<` may now belong to an expression, where otherwise it would start a type. */
  hidesTypes = false;
  /** The kind of the body that the current header leads to, and how many `<` are open in that header. */
  body: Kind | undefined = undefined;
  angles = 0;

  constructor(kind: Kind, after: After) {
    this.kind = kind;
    this.after = after;
    this.hoists = kind === Kind.Module;
    this.declaresGlobals = this.hoists;
    this.hasStatements = kind === Kind.Module || kind === Kind.Block;
  }

  /** Moves past a token that is neither a word nor brackets. */
  pass(after: After): void {
    this.after = after;
    this.cue = undefined;
    if (this.head !== Head.Typed) this.head = Head.None;
  }

  markDefinition(): void {
    this.holdsDefinition = true;
    this.statementHoldsDefinition = true;
  }

  /** Forgets what only concerned the statement or member that ends. */
  reset(): void {
    this.head = Head.None;
    this.mayAssert = false;
    this.mayExport = false;
    this.hidesTypes = false;
    this.body = undefined;
  }
}
