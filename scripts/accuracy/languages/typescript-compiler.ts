// The oracle of JavaScript, TypeScript and TSX: the syntax tree of the TypeScript compiler. Version 7, which checks
// this repository, has no such API, so version 6 is installed beside the corpora.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { installCorpus } from "../../corpus/install.ts";
import type { Item, Located, Oracle, Verdict } from "../reference.ts";

/** The parts of the compiler's API that are read here. */
interface Node {
  kind: number;
  end: number;
  parent: Node;
  name?: Node;
  text?: string;
  body?: Node;
  left?: Node;
  right?: Node;
  operatorToken?: Node;
  initializer?: Node;
  expression?: Node;
  argumentExpression?: Node;
  declarations?: Node[];
  arguments?: Node[];
  tag?: Node;
  moduleSpecifier?: Node;
  argument?: Node;
  literal?: Node;
  parameters?: Node[];
  type?: Node;
  questionToken?: Node;
  dotDotDotToken?: Node;
  getStart(): number;
  getText(): string;
  forEachChild(visit: (child: Node) => void): void;
}

interface Compiler {
  SyntaxKind: Record<string, number>;
  createSourceFile(file: string, text: string, target: number, setParents: true): Node & { parseDiagnostics: [] };
}

const latestTarget = 99;
const wrappers = [
  "ParenthesizedExpression",
  "AsExpression",
  "SatisfiesExpression",
  "NonNullExpression",
  "TypeAssertionExpression",
];
const members = ["MethodDeclaration", "MethodSignature", "Constructor", "GetAccessor", "SetAccessor"];

let compiler: Compiler;

function is(node: Node | undefined, ...kinds: string[]): boolean {
  return kinds.some((kind) => compiler.SyntaxKind[kind] === node?.kind);
}

/** A name without its quotes. A computed one may run over several lines, and is put on one. */
function spelling(name: Node): string {
  const text = is(name, "StringLiteral") ? name.getText().slice(1, -1) : name.getText();
  return text.includes("\n") ? text.replace(/\s+/g, " ") : text;
}

/** A definition's name, and the nodes with which it starts and ends. */
type Found = [name: string, first: Node, last: Node];

function declared(node: Node): Found {
  const name = is(node, "Constructor") ? "constructor" : node.name ? spelling(node.name) : "default";
  return [name, node, node];
}

/** The name that an assignment gives. `module.exports` gives none. */
function assignedName(left: Node): string | undefined {
  if (is(left, "Identifier")) return left.getText();
  if (is(left.argumentExpression, "StringLiteral")) return left.argumentExpression?.text;
  return is(left, "PropertyAccessExpression") && left.getText() !== "module.exports" ? left.name?.text : undefined;
}

/** A function or class expression counts if it is bound to a name, is exported, or has a name of its own. */
function bound(node: Node): Found | undefined {
  let name = node.name?.text;
  let extent = node;
  let holder = node.parent;
  for (; is(holder, ...wrappers) || is(holder.operatorToken, "EqualsToken"); holder = holder.parent) {
    if (!holder.left) continue;
    const isModule = holder.left.getText() === "module.exports";
    if (isModule || assignedName(holder.left) !== undefined) extent = holder;
    name = assignedName(holder.left) ?? name ?? (isModule ? "default" : undefined);
  }
  if (is(holder, "VariableDeclaration") && is(holder.name, "Identifier")) {
    const { declarations = [], parent } = holder.parent;
    const statement = is(parent, "VariableStatement") ? parent : holder.parent;
    const edge = (index: number): Node => (declarations.at(index) === holder ? statement : holder);
    return [declared(holder)[0], edge(0), edge(-1)];
  }
  if (is(holder, "PropertyAssignment", "PropertyDeclaration")) return declared(holder);
  if (is(holder, "ExportAssignment")) return [name ?? "default", holder, holder];
  if (extent !== node && is(holder, "ExpressionStatement")) extent = holder;
  return name === undefined ? undefined : [name, extent, extent];
}

/** The signatures among `siblings` that lead up to an implementation. They are no definitions. */
function overloadsIn(siblings: Node[]): Set<Node> {
  const overloads = new Set<Node>();
  let implemented: string | undefined;
  for (const node of siblings.toReversed()) {
    const name = is(node, "FunctionDeclaration", "MethodDeclaration", "Constructor") ? declared(node)[0] : undefined;
    if (node.body) implemented = name;
    else if (name !== undefined && name === implemented) overloads.add(node);
    else implemented = undefined;
  }
  return overloads;
}

function definitionAt(node: Node): Found | undefined {
  if (is(node, "FunctionDeclaration", "ClassDeclaration")) return declared(node);
  if (is(node, ...members)) return is(node.parent, "TypeLiteral") ? undefined : declared(node);
  return is(node, "ArrowFunction", "FunctionExpression", "ClassExpression") ? bound(node) : undefined;
}

/** The name that a call, a construction or a tagged template calls. */
function calledName(node: Node): Node | undefined {
  if (!is(node, "CallExpression", "NewExpression", "TaggedTemplateExpression")) return undefined;
  let callee = node.tag ?? node.expression;
  while (is(callee, ...wrappers) || is(callee?.operatorToken, "CommaToken"))
    callee = callee?.right ?? callee?.expression;
  if (is(callee, "PropertyAccessExpression")) return callee?.name;
  return is(callee, "Identifier") ? callee : undefined;
}

function importedModule(node: Node): Node | undefined {
  const callee = is(node, "CallExpression") ? node.expression : undefined;
  const isLoader = is(callee, "ImportKeyword") || (is(callee, "Identifier") && callee?.text === "require");
  const named = isLoader ? node.arguments?.[0] : is(node, "ExternalModuleReference") ? node.expression : undefined;
  const module = named ?? node.moduleSpecifier ?? (is(node, "ImportType") ? node.argument?.literal : undefined);
  return is(module, "StringLiteral", "NoSubstitutionTemplateLiteral") ? module : undefined;
}

function parameterText({ name, type, initializer, questionToken, dotDotDotToken }: Node, index: number): string {
  const required = (initializer ?? questionToken ?? dotDotDotToken) ? "" : "required";
  return [index, name?.getText(), required, type?.getText(), initializer?.getText()].join("|").replace(/[\s()]/g, "");
}

function read(file: string): Verdict {
  const text = readFileSync(file, "utf8");
  const root = compiler.createSourceFile(file, text, latestTarget, true);
  if (root.parseDiagnostics.length > 0) return { valid: false };
  // The compiler also ends lines at U+2028 and U+2029, which the protocol does not.
  const lineAt = new Uint32Array(text.length + 1);
  for (let index = 0, line = 1; index <= text.length; index++) {
    lineAt[index] = line;
    if (text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n")) line++;
  }
  const definitions: Located[] = [];
  const measures = { calls: [] as Item[], imports: [] as Item[], parameters: [] as Item[] };
  const itemOf = (name: Node): Item => [lineAt[name.getStart()] ?? 0, name.text ?? ""];
  const overloads = new Set<Node>();
  const pending: Node[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const found = overloads.has(node) ? undefined : definitionAt(node);
    if (found) {
      const [name, first, last] = found;
      const startLine = lineAt[first.getStart()] ?? 0;
      definitions.push({ name, startLine, endLine: lineAt[last.end - 1] ?? 0 });
      for (const text of node.parameters?.map(parameterText) ?? []) measures.parameters.push([startLine, text]);
    }
    const [called, imported] = [calledName(node), importedModule(node)];
    if (called) measures.calls.push(itemOf(called));
    if (imported) measures.imports.push(itemOf(imported));
    const children: Node[] = [];
    node.forEachChild((child) => void children.push(child));
    for (const overload of overloadsIn(children)) overloads.add(overload);
    for (const child of children) pending.push(child);
  }
  return { valid: true, definitions, measures };
}

export const typescriptCompiler: Oracle = {
  name: "TypeScript 6.0 compiler",
  sources: [import.meta.filename],
  read(files: string[]): Verdict[] {
    const folder = installCorpus({ registry: "npm", name: "typescript", version: "6.0.3" });
    compiler = createRequire(import.meta.url)(join(folder, "lib", "typescript.js"));
    return files.map(read);
  },
};
