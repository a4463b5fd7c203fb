import { type Budget, checkBudget } from "../budget.ts";
import { type ParsedSource, parseOnce } from "../syntax/parse.ts";
import type { Span } from "../text/blank.ts";
import { withoutLoneCr } from "../text/lines.ts";

/** A piece of code that is neither layout nor a comment. */
export interface Token extends Span {
  text: string;
  /** Where it sits in the tree. This tells the layout that has a meaning, as Python's indentation has, from the rest. */
  depth: number;
  parentType: string;
  /** A name or a literal, rather than a keyword or a sign. */
  isNamed: boolean;
}

/** The node types, in any grammar, in which white space is content. */
const literal =
  /^(?!concatenated|chained|string_array).*(?:string|heredoc|nowdoc|regex|sigil|charlist|char_literal|character|template_lit|quoted|block_scalar|code_fence_content|CData)/;

/** Prose, where only the words count. */
const prose = /^(?:text|jsx_text|inline|CharData)$/;

/** The leaves that hold code which the grammar did not take apart. */
const unread = /^(?:preproc_arg|ERROR)$/;

const lineContinuation = /[\\`]\r?\n/g;

const isComment = (type: string): boolean =>
  /comment$|^(?:haddock|marginalia|pod)$/i.test(type) && !type.startsWith("keyword");

/** What the tree of a source is made of. Between them, the tokens and comments cover all but white space. */
export function readTokens(
  parsed: ParsedSource,
  budget: Budget,
  isFragment = false,
): { tokens: Token[]; comments: Span[] } {
  const { text, repaired } = parsed;
  const tokens: Token[] = [];
  const comments: Span[] = [];
  const path: string[] = [];
  let done = 0;
  const add = (start: number, end: number, type: string, isNamed: boolean): void => {
    const piece = text.slice(start, end);
    const parentType = path.at(-1) ?? "";
    const push = (content: string, from: number, to: number): void => {
      tokens.push({
        start: from,
        end: to,
        text: content,
        depth: isFragment ? 0 : path.length,
        parentType: isFragment ? "" : parentType,
        isNamed,
      });
    };
    if (literal.test(type) || literal.test(parentType)) {
      // A literal that runs to the end of its line may stop between the two characters of a line end.
      const whole = text[end] === "\n" ? piece.replace(/\r$/, "") : piece;
      push(whole.replace(/\r\n?/g, "\n"), start, end);
      return;
    }
    // A leaf may end between a backslash and the line end that it escapes.
    const code = withoutLoneCr(text[end] === "\r" ? piece.replace(/\\$/, "") : piece)
      .replace(lineContinuation, "")
      .trim();
    if (code === "") return;
    if (!isFragment && (unread.test(type) || (type === "" && piece !== repaired.slice(start, end)))) {
      const inner = readFragment(parsed, piece, budget);
      for (const token of inner.tokens) tokens.push({ ...token, ...shift(token, start) });
      for (const comment of inner.comments) comments.push(shift(comment, start));
    } else if (prose.test(type) || (type === "" && prose.test(parentType))) {
      for (const { 0: word, index } of piece.matchAll(/\S+/g)) push(word, start + index, start + index + word.length);
    } else {
      push(code.replaceAll("\r\n", "\n"), end - piece.trimStart().length, start + piece.trimEnd().length);
    }
  };
  // What no leaf covers is a hidden token, or was blanked by a repair.
  const catchUp = (index: number): void => {
    if (index > done) add(done, index, "", true);
    done = Math.max(done, index);
  };
  const cursor = parsed.tree.walk();
  try {
    for (let steps = 1; ; steps++) {
      if (steps % 1024 === 0) checkBudget(budget);
      const type = cursor.nodeType;
      catchUp(Math.min(cursor.startIndex, text.length));
      if (!isComment(type) && cursor.gotoFirstChild()) {
        path.push(type);
        continue;
      }
      const end = Math.min(cursor.endIndex, text.length);
      if (end > done) {
        // A repair may pass code off as a comment.
        const isRemark =
          isComment(type) &&
          withoutLoneCr(text.slice(done + 1, end)).trimEnd() === repaired.slice(done + 1, end).trimEnd();
        if (isRemark) comments.push({ start: done, end });
        else add(done, end, type, cursor.nodeIsNamed);
        done = end;
      }
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) {
          catchUp(text.length);
          return { tokens, comments };
        }
        if (literal.test(path.at(-1) ?? "")) catchUp(Math.min(cursor.endIndex, text.length));
        path.pop();
      }
    }
  } finally {
    cursor.delete();
  }
}

function shift({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

/** A piece on its own makes no sound tree, but its leaves still tell comments and strings from code. */
function readFragment(outer: ParsedSource, text: string, budget: Budget): ReturnType<typeof readTokens> {
  const parsed = parseOnce(outer.grammar, withoutLoneCr(text), budget);
  try {
    return readTokens({ ...outer, ...parsed, text }, budget, true);
  } finally {
    parsed.tree.delete();
  }
}
