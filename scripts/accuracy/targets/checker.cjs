// Reads a JSON list of paths on stdin, and prints what the TypeScript checker says that each call in them means.
const ts = require(process.argv[2]);
const files = new Set(JSON.parse(require("node:fs").readFileSync(0, "utf8")));
const options = { allowJs: true, target: "esnext", module: "preserve", moduleResolution: "bundler", types: [] };
const program = ts.createProgram([...files], ts.convertCompilerOptionsFromJson(options, ".").options);
const checker = program.getTypeChecker();

function placeOf(node) {
  const source = node.getSourceFile();
  const { line, character } = source.getLineAndCharacterOfPosition(node.getStart());
  return { file: source.fileName, line: line + 1, column: character + 1 };
}

const isFunction = (node) => node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));

function isTopLevelFunction(node) {
  if (ts.isFunctionDeclaration(node)) return ts.isSourceFile(node.parent);
  return ts.isVariableDeclaration(node) && isFunction(node.initializer) && ts.isSourceFile(node.parent.parent.parent);
}

/** Through imports, and through the object of `module.exports = { f }`. */
function declarationsOf(named) {
  const symbol = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
  const all = symbol?.declarations ?? [];
  const [first] = all;
  if (!first || !(ts.isShorthandPropertyAssignment(first) || ts.isPropertyAssignment(first))) return all;
  if (first.parent.parent.left?.getText() !== "module.exports") return all;
  if (ts.isShorthandPropertyAssignment(first)) return declarationsOf(checker.getShorthandAssignmentValueSymbol(first));
  return ts.isIdentifier(first.initializer) ? declarationsOf(checker.getSymbolAtLocation(first.initializer)) : all;
}

const isPath = (node) => ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node) && isPath(node.expression));

const judged = [];
function visit(node) {
  if (ts.isCallExpression(node) && isPath(node.expression)) {
    const name = node.expression.name ?? node.expression;
    const all = declarationsOf(checker.getSymbolAtLocation(name));
    const own = all.filter((each) => files.has(each.getSourceFile().fileName));
    const targets = own.map((each) => placeOf(each.name ?? each)).map(({ file, line }) => `${file}:${line}`);
    // A package that imports itself by name gets its built declarations, which say nothing about its sources.
    const isKnown = own.length > 0 || all.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    if (isKnown) judged.push({ ...placeOf(name), targets, isOfTopLevelFunction: own.some(isTopLevelFunction) });
  }
  ts.forEachChild(node, visit);
}
for (const file of files) visit(program.getSourceFile(file));
console.log(JSON.stringify(judged));
