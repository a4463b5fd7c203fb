import type { Cut } from "../../src/core/facts/shorten.ts";
import { LandmarkPass } from "./landmarks.ts";

interface Bracket {
  close: "}" | ")" | "";
  /** Where its content starts. */
  start: number;
  /** How many cuts came before it. */
  cutsBefore: number;
  holdsDefinition: boolean;
  /** It lies in a header, whose comments must stay for the signature to leave them out. */
  inHeader: boolean;
  isClassBody: boolean;
  /** The keyword directly inside it whose body has not opened yet. */
  pending: string | undefined;
}

const hasBody = /^(?:function|filter|workflow|class|enum)$/;

/** Cuts comments, and the content of each pair of braces in which no word could start a definition. */
export function skim(text: string): Cut[] | undefined {
  const cuts: Cut[] = [];
  const around: Bracket[] = [];
  const plain = { holdsDefinition: false, inHeader: false, isClassBody: false, pending: undefined };
  let current: Bracket = { ...plain, close: "", start: 0, cutsBefore: 0 };
  let sure = true;

  new LandmarkPass(text, (landmark, { start, end }) => {
    const inHeader = current.inHeader || current.isClassBody || current.pending !== undefined;
    if (landmark === "comment") {
      if (!inHeader) cuts.push({ start, end, replacement: " " });
    } else if (landmark === "word") {
      const word = text.slice(start, end).toLowerCase();
      current.holdsDefinition = true;
      if (hasBody.test(word) && current.pending !== "class") current.pending = word;
    } else if (landmark === "(") {
      around.push(current);
      current = { ...plain, close: ")", start: end, cutsBefore: cuts.length, inHeader };
    } else if (landmark === "{") {
      const isClassBody = current.pending === "class";
      current.pending = undefined;
      around.push(current);
      current = { ...plain, close: "}", start: end, cutsBefore: cuts.length, inHeader: current.inHeader, isClassBody };
    } else if (landmark === current.close) {
      const closed = current;
      current = around.pop() ?? closed;
      current.holdsDefinition ||= closed.holdsDefinition;
      if (landmark === "}" && !closed.holdsDefinition && !closed.inHeader && !closed.isClassBody) {
        cuts.length = closed.cutsBefore;
        cuts.push({ start: closed.start, end: start });
      }
    } else if (landmark !== "string") {
      sure = false;
    }
  }).run();
  return sure && around.length === 0 ? cuts : undefined;
}
