// Helm's templates are YAML only after their actions have run. These rewrites stand in for that.
import { blank, type Span } from "../../src/core/text/blank.ts";

/** What Go's templates have, and Jinja's and GitHub's expressions do not. */
const evidence = /\{\{(?:-\s|\s*(?:\.[A-Za-z]|\$|\/\*|(?:if|range|with|define|include|template|toYaml|tpl)\s))/;
// A string or a comment in an action may hold `}}`.
const action =
  /\{\{(?:-?\s*\/\*(?:(?!\*\/|\{\{-?\s*\/\*).)*\*\/)?(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`{}]|\}(?!\})|\{(?!\{))*\}\}/gs;
const silent = /^\{\{-?\s*(?:(if|else|end|range|with|define|block|break|continue|fail)\b|\/\*|\$\w*\s*:?=)/;
/** An action that indents its output gives lines of their own, and no value. */
const givesLines = /\bn?indent\b/;

const maxValueLength = 200;

export function isTemplate(text: string): boolean {
  return evidence.test(text);
}

/** An action that gives a value becomes a plain scalar, and any other nothing: `a: {{ .b }}` becomes `a: ________`. */
function withoutActions(text: string): string {
  const marked = text.replace(action, (source) => {
    const mark = silent.test(source) || givesLines.test(source) ? "\0" : "\x03";
    return source.replace(/[^\r\n]/g, "\0").replace(/^\0+/, (first) => mark.repeat(first.length));
  });
  const plain = marked.replace(/^.*$/gm, (line) => {
    if (!line.includes("\0") && !line.includes("\x03")) return line;
    const spaced = line.replaceAll("\0", " ");
    if (spaced.replaceAll("\x03", "").trim() === "") return " ".repeat(line.length);
    // A key or an item after `{{ if a }}` keeps the line's indentation.
    const [, indent = "", hidden = "", dash = ""] = /^( *)(\0[\0 ]*)?(- )?/.exec(line) ?? [];
    const start = hidden ? indent + dash + "_".repeat(hidden.length) : "";
    return start + spaced.slice(start.length).replaceAll("\x03", "_");
  });
  // The blank lines that start a block scalar may not be longer than its indentation, so they become empty ones.
  return plain.replace(/(?<=[:-] {1,80}[|>][-+]? {0,80}\r?\n)(?: *\r?\n)+/g, (lines) => lines.replaceAll(" ", "\r"));
}

/** Rewrites without the parts that need not fit the rest: first named templates, and then all but first branches. */
export function* withoutRivals(text: string): Generator<string> {
  const definitions: Span[] = [];
  const branches: Span[] = [];
  const open: { word: string; start: number; rivalsStart?: number }[] = [];
  for (const { 0: source, index } of text.matchAll(action)) {
    const word = silent.exec(source)?.[1] ?? "";
    const block = word === "end" ? open.pop() : open.at(-1);
    if (/^(?:if|range|with|define|block)$/.test(word)) open.push({ word, start: index });
    else if (word === "else" && block) block.rivalsStart ??= index;
    else if (word === "end" && block?.word === "define") definitions.push({ start: block.start, end: index });
    else if (word === "end" && block?.rivalsStart) branches.push({ start: block.rivalsStart, end: index });
  }
  // A branch without a key or an item is a rival value, as `{}` is.
  const values = branches.filter(
    ({ start, end }) => end - start < maxValueLength && !/:\s|^\s*- /m.test(text.slice(start, end)),
  );
  yield withoutActions(blank(text, [...definitions, ...values]));
  yield withoutActions(blank(text, [...definitions, ...branches]));
}
