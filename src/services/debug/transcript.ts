import { relative } from "node:path";
import type { LoraxError } from "../../core/errors.ts";
import type { Position } from "../../core/text/lines.ts";
import type { Gaps } from "../protocol/results.ts";
import { isWithin } from "../sources/roots.ts";
import type { MatchedFile } from "./matched-file.ts";
import type { DebugMatch } from "./model.ts";

export interface Output {
  kind: "match" | "note" | "error";
  text: string;
  place?: { file: string; position: Position };
}

/** An editor's console grows slow with many more. */
const maxListed = 1000;
const maxCapturesShown = 8;
const excerptLength = 60;
const maxLoggedLength = 1000;

export function explain({ message, details }: LoraxError): string {
  return details.hint ? `${message}. ${details.hint}` : message;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A match's captures on one line: `@name "add", @body "{ return..."`. */
export function summarize({ captures }: DebugMatch, file: MatchedFile): string {
  const shown = captures
    .slice(0, maxCapturesShown)
    .map(({ name, node }) => `@${name} ${JSON.stringify(file.textOf(node, excerptLength))}`);
  return [...shown, ...(captures.length > shown.length ? ["..."] : [])].join(", ");
}

/** What a run prints. */
export class Transcript {
  readonly #cwd: string;
  readonly #print: (output: Output) => void;
  #files = 0;
  #matches = 0;
  #rejections = 0;

  constructor(cwd: string, print: (output: Output) => void) {
    this.#cwd = cwd;
    this.#print = print;
  }

  note(text: string, file?: string): void {
    this.#print({ kind: "note", text: file ? `${this.#nameOf(file)}: ${text}` : text });
  }

  failure(error: LoraxError, file?: string): void {
    this.#print({ kind: "error", text: file ? `${this.#nameOf(file)}: ${explain(error)}` : explain(error) });
  }

  countFile(): void {
    this.#files++;
  }

  match(match: DebugMatch, file: MatchedFile): void {
    if (match.rejection) this.#rejections++;
    else if (++this.#matches <= maxListed) this.#printAt(match, file, summarize(match, file));
    else if (this.#matches === maxListed + 1) this.note(`Matches after the first ${maxListed} are only counted.`);
  }

  log(template: string, match: DebugMatch, file: MatchedFile): void {
    const filled = template.replace(/\{@([^\s{}]+)\}/g, (_, wanted: string) =>
      match.captures
        .filter(({ name }) => name === wanted)
        .map(({ node }) => file.textOf(node, maxLoggedLength))
        .join(" "),
    );
    this.#printAt(match, file, filled);
  }

  /** Gives the exit code: 1 if nothing matched, 2 if a file could not be searched. */
  finish({ errors, skipped, unparsed }: Gaps): number {
    const [faulty] = unparsed;
    if (faulty)
      this.note(
        `Syntax errors may hide matches in ${counted(unparsed.length, "file")}, such as ${this.#nameOf(faulty)}`,
      );
    for (const { reason, count, examples } of skipped) {
      this.note(`Skipped ${count} (${reason}), such as ${this.#nameOf(examples[0] ?? "")}`);
    }
    const found = `${counted(this.#matches, "match", "matches")} in ${counted(this.#files, "file")}`;
    this.note(this.#rejections > 0 ? `${found}; predicates rejected ${this.#rejections} more` : found);
    return errors.length > 0 ? 2 : Number(this.#matches === 0);
  }

  #printAt(match: DebugMatch, file: MatchedFile, text: string): void {
    const position = file.positionOf(match.captures[0]?.node.start ?? 0);
    const where = `${this.#nameOf(file.target.file)}:${position.row + 1}:${position.column + 1}`;
    this.#print({ kind: "match", text: `${where} ${text}`, place: { file: file.target.file, position } });
  }

  #nameOf(file: string): string {
    return isWithin(this.#cwd, file) ? relative(this.#cwd, file) : file;
  }
}
