const constructorOnNextLine =
  /(\bclass \w+(?:<[^\n]{1,200}>)?)((?:\r?\n[ \t]*(?:\/\/.*)?){1,20})(?=(?:@?\w+ ){0,5}constructor\()/g;
const annotatedAccessor = /@\w+(?:\([^\n]{0,200}\))?(?=\s{1,80}[gs]et\()/g;
const keywordAsVariable = /(?<![.\w])(?:by|final)(?=[.,)]| = )/g;
const callOfGet = /(?<=\n[ \t]{0,80})get(?=\([^)])/g;
const bodyOnOneLine = /(\b(?:class|object|interface)\b[^\n{]{0,200}\{ [^\n]{0,200}[^\s;]) \}(?=\r?$)/gm;

/** A gap without its line ends. One that holds a comment stays a comment. */
function onOneLine(gap: string): string {
  return gap.includes("//") && gap.length >= 4 ? `/*${" ".repeat(gap.length - 4)}*/` : " ".repeat(gap.length);
}

/** Rewrites valid code that the grammar rejects. */
export function* repair(text: string): Iterable<string> {
  yield text
    .replace(constructorOnNextLine, (_, head: string, gap: string) => head + onOneLine(gap))
    .replace(annotatedAccessor, (annotation) => " ".repeat(annotation.length))
    .replace(keywordAsVariable, (word) => `_${word.slice(1)}`)
    .replace(callOfGet, "_et")
    .replace(bodyOnOneLine, "$1;}");
}
