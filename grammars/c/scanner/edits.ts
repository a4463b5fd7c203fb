import type { Span } from "../../../src/core/text/blank.ts";

/** A space that stands for a macro which belongs to the definition after it. Segments extend back over it. */
export const macroMark = "\v";

/** Changes to a text that keep its length. Of two that overlap, the one that starts first is made. */
export class Edits {
  readonly #text: string;
  readonly #edits: { start: number; replacement: string }[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  overwrite(start: number, replacement: string): void {
    this.#edits.push({ start, replacement });
  }

  /** Overwrites a span with `lead` and then spaces. Its line ends stay. */
  blank({ start, end }: Span, lead = ""): void {
    const rest = this.#text.slice(start + lead.length, end);
    const spaces = rest.includes("\n") ? rest.replace(/[^\n]/g, " ") : " ".repeat(rest.length);
    this.overwrite(start, lead + spaces);
  }

  apply(): string {
    if (this.#edits.length === 0) return this.#text;
    const parts: string[] = [];
    let done = 0;
    this.#edits.sort((a, b) => a.start - b.start || b.replacement.length - a.replacement.length);
    for (const { start, replacement } of this.#edits) {
      if (start < done) continue;
      parts.push(this.#text.slice(done, start), replacement);
      done = start + replacement.length;
    }
    parts.push(this.#text.slice(done));
    return parts.join("");
  }
}
