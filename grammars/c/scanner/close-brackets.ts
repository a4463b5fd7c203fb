import { Edits } from "./edits.ts";
import type { Tokens } from "./tokens.ts";

interface Block {
  /** The indentation of the statement that opens it. */
  indent: number;
  /** Whether its content is indented further, so that the layout tells where it ends. */
  isIndented: boolean;
}

/**
 * Closes the blocks of half-typed code where their indentation ends, and strikes out parentheses that are left
 * open. Each change holds an `@`, which is never valid, so the error is still reported.
 */
export function closeBrackets(tokens: Tokens): string {
  const edits = new Edits(tokens.text);
  let missing = 0;
  for (let token = 0; token < tokens.length; token++) {
    const kind = tokens.kind(token);
    if (kind === "{") missing++;
    else if (kind === "}") missing--;
    else if ((kind === "(" || kind === "[") && tokens.closer(token) === token)
      edits.overwrite(tokens.start(token), "@");
  }
  const open: Block[] = [];
  let indent = 0;
  for (let token = 0; token < tokens.length && missing > 0; token++) {
    const kind = tokens.kind(token);
    if (tokens.startsLine(token) && tokens.is(token - 1, ";", "{", "}") && !isLabel(tokens, token)) {
      const gap = tokens.gapBefore(token);
      indent = gap.slice(gap.lastIndexOf("\n") + 1).replaceAll("\t", "        ").length;
      const block = open.at(-1);
      if (block && tokens.kind(token - 1) === "{" && indent > block.indent) block.isIndented = true;
      const hasEnded = block && (kind === "}" ? indent < block.indent : block.isIndented && indent <= block.indent);
      if (hasEnded && close(tokens, token, edits)) {
        open.pop();
        missing--;
      }
    }
    if (kind === "{") open.push({ indent, isIndented: false });
    else if (kind === "}") open.pop();
  }
  return edits.apply();
}

function isLabel(tokens: Tokens, token: number): boolean {
  return tokens.kind(token) === "case" || tokens.kind(token + 1) === ":";
}

/** Ends a block before a token, in the space there, or else in place of the character before it. */
function close(tokens: Tokens, token: number, edits: Edits): boolean {
  const end = tokens.end(token - 1);
  if (tokens.kind(token - 1) === "{") edits.overwrite(end - 1, "@");
  else if (/^\s\s/.test(tokens.gapBefore(token))) edits.overwrite(end, "@}");
  else if (tokens.kind(token - 1) === ";" && /^\s/.test(tokens.gapBefore(token))) edits.overwrite(end - 1, "@}");
  else return false;
  return true;
}
