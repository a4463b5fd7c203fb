import type { Node } from "web-tree-sitter";
import { type Budget, unlimited } from "../budget.ts";
import type { Diagnostic } from "../model.ts";
import type { Lines } from "../text/lines.ts";
import { faultsOf } from "./faults.ts";
import type { ParsedSource } from "./parse.ts";
import { ruleErrorsOf } from "./rule-errors.ts";

const excerptLength = 40;

function diagnosticAt(lines: Lines, message: string, startIndex: number, endIndex: number): Diagnostic {
  const extent = lines.extentOf({ startIndex, endIndex });
  return { message, line: extent.startPosition.row + 1, column: extent.startPosition.column + 1, ...extent };
}

/**
 * The syntax errors of a source, in order. The language's rules are asked only if the grammar finds none, since
 * they would blame the code that its recovery has rearranged.
 */
export function diagnosticsOf(parsed: ParsedSource, budget: Budget = unlimited): Diagnostic[] {
  const faults = grammarErrorsOf(parsed);
  if (faults.length > 0) return faults;
  return ruleErrorsOf(parsed, budget).map(({ message, start, end }) => diagnosticAt(parsed.lines, message, start, end));
}

/** The errors that the tree itself shows, which cost no pass over all of it. */
export function grammarErrorsOf({ tree, text, lines, stalledAt }: ParsedSource): Diagnostic[] {
  const at = diagnosticAt.bind(undefined, lines);
  const describe = (fault: Node): Diagnostic => {
    const { startIndex, endIndex } = fault;
    if (fault.isMissing) return at(`Missing ${fault.isNamed ? fault.type : `"${fault.type}"`}`, startIndex, endIndex);
    if (!fault.isError) return at(`Incomplete ${fault.type}`, endIndex, endIndex);
    // An error without width is about what follows it.
    const end = endIndex > startIndex ? endIndex : text.length;
    // A repair can make an error begin or end inside a word, which is quoted whole.
    const before = /\w*$/.exec(text.slice(Math.max(0, startIndex - excerptLength), startIndex))?.[0] ?? "";
    const after = /^\w*/.exec(text.slice(end, end + excerptLength))?.[0] ?? "";
    const inside = text.slice(startIndex, Math.min(end, startIndex + excerptLength));
    const whole = (/^\w/.test(inside) ? before : "") + inside + (/\w$/.test(inside) ? after : "");
    const excerpt = whole.slice(0, excerptLength).split(/[\r\n]/)[0];
    return at(`Syntax error near "${excerpt?.trim()}"`, startIndex, endIndex);
  };
  const diagnostics = faultsOf(tree).map(describe);
  if (stalledAt !== undefined) diagnostics.push(at("Syntax error: cannot parse from here on", stalledAt, text.length));
  return diagnostics;
}
