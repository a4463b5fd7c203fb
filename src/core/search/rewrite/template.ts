import type { Span } from "../../text/blank.ts";
import { findBinding, textOfBinding } from "../pattern/attempt.ts";
import type { CodeNode, CodeTree } from "../pattern/code-tree.ts";
import { holesIn } from "../pattern/metavariables.ts";
import type { Binding, PatternSyntax } from "../pattern/model.ts";
import { isStringType } from "../pattern/standard-dialect.ts";

/** What a template's metavariables stand for. */
export interface Values {
  bindings: Binding | undefined;
  /** The texts that transformations made. */
  made: Map<string, string>;
}

interface Slot {
  name: string;
  written: string;
  /** The template's text up to the next slot. */
  after: string;
}

const lineEnd = /\r\n?|\n/g;

/** A rewrite or a message, with metavariables in it. */
export class Template {
  readonly source: string;
  readonly hasBareEllipsis: boolean;
  readonly #head: string;
  readonly #slots: Slot[];

  constructor(source: string, syntax: PatternSyntax) {
    const all = holesIn(source, syntax, "template");
    const holes = all.filter(({ name }) => name !== undefined);
    this.source = source;
    this.hasBareEllipsis = all.some(({ name, takes }) => name === undefined && takes === "many");
    this.#head = source.slice(0, holes[0]?.start);
    this.#slots = holes.map(({ name = "", start, end }, index) => ({
      name,
      written: source.slice(start, end),
      after: source.slice(end, holes[index + 1]?.start),
    }));
  }

  get names(): string[] {
    return this.#slots.map(({ name }) => name);
  }

  /** A name that stands for nothing stays as it is written. */
  asText({ bindings, made }: Values, text: string): string {
    const filled = this.#slots.map(({ name, written, after }) => {
      const binding = findBinding(bindings, name);
      return (made.get(name) ?? (binding ? textOfBinding(binding, text) : written)) + after;
    });
    return this.#head + filled.join("");
  }

  /** The code to put at an offset. Its lines take that place's indentation and line end. */
  asCode({ bindings, made }: Values, tree: CodeTree, offset: number): string {
    const { text } = tree.parsed;
    const indent = indentAt(tree, offset);
    const newline = lineEndAt(tree, offset);
    /** That of the line that is being written. */
    let current = indent;
    const laidOut = (written: string, isLast: boolean): string => {
      const [first, ...rest] = written.split(lineEnd);
      if (rest.length > 0) current = indent + /^[ \t]*/.exec(rest.at(-1) ?? "")?.[0];
      const isBlank = (line: string, index: number): boolean => line === "" && (isLast || index < rest.length - 1);
      return first + rest.map((line, index) => newline + (isBlank(line, index) ? "" : indent) + line).join("");
    };
    let code = laidOut(this.#head, this.#slots.length === 0);
    for (const [index, slot] of this.#slots.entries()) {
      const binding = made.has(slot.name) ? undefined : findBinding(bindings, slot.name);
      let { after } = slot;
      const value = made.get(slot.name) ?? binding?.spans.map((span) => moved(tree, span, current)).join(" ") ?? "";
      if (value === "" && slot.written.startsWith("$$$")) [code, after] = withoutSeparator(code, after);
      // What follows a line comment would become a part of it.
      const last = binding?.nodes.at(-1);
      const endsInComment = last?.type.includes("comment") && /[\r\n]/.test(text.charAt(last.end));
      if (endsInComment && /^[ \t]*\S/.test(after)) after = `\n${after.trimStart()}`;
      code += value + laidOut(after, index === this.#slots.length - 1);
    }
    return code;
  }
}

/** `f($$$A, x)` with no arguments in `$$$A` is `f(x)`. */
function withoutSeparator(before: string, after: string): [string, string] {
  if (/^, ?/.test(after) && /[([{,]\s*$/.test(before.slice(-200))) return [before, after.replace(/^, ?/, "")];
  if (/^\s*[)\]}]/.test(after) && /, ?$/.test(before.slice(-2))) return [before.replace(/, ?$/, ""), after];
  return /^\S $/.test(before.slice(-2)) && !/^\w/.test(after) ? [before.slice(0, -1), after] : [before, after];
}

function indentAt({ parsed: { text, lines } }: CodeTree, offset: number): string {
  const start = lines.startOf(lines.rowOf(offset));
  let end = start;
  while (end < offset && (text[end] === " " || text[end] === "\t")) end++;
  return text.slice(start, end);
}

/** The last line may have no end, and then takes that of the one before. */
function lineEndAt({ parsed: { text, lines } }: CodeTree, offset: number): string {
  const row = Math.min(lines.rowOf(offset), lines.count - 2);
  return row < 0 ? "\n" : text.slice(lines.endOf(row), lines.startOf(row + 1));
}

/** A span's text, for a line with another indentation. The lines of a string are its value, and stay as they are. */
function moved(tree: CodeTree, { start, end }: Span, indent: string): string {
  const text = tree.parsed.text.slice(start, end);
  const old = indentAt(tree, start);
  if (old === indent) return text;
  return text.replace(/(?<=\n|\r(?!\n))[ \t]*(?=[^\s])/g, (own: string, at: number) =>
    own.startsWith(old) && !isInString(tree.root, start + at) ? indent + own.slice(old.length) : own,
  );
}

function isInString(root: CodeNode, offset: number): boolean {
  for (let node: CodeNode | undefined = root; node; node = node.childAt(offset)) {
    const isString = isStringType(node.type) && !/^(?:concatenated|chained)_/.test(node.type);
    if (node.type.includes("heredoc") || (node.start < offset && isString)) return true;
  }
  return false;
}
