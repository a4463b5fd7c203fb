import type { Definition } from "../facts/record.ts";
import type { Span } from "../text/blank.ts";
import { Digest } from "./digest.ts";
import type { Token } from "./tokens.ts";

/** One definition, as a comparison sees it. No hash takes in its own name, so that a new name alone changes none. */
export interface Print
  extends Pick<Definition, "type" | "name" | "owner" | "signature" | "parameters" | "startLine" | "endLine"> {
  qualifiedName: string;
  /** The index of the one around it. */
  parent?: number;
  /** How many of its parent's own tokens precede it. */
  place: number;
  signatureHash: number;
  /** Of the rest of its tokens, without the definitions inside it. */
  bodyHash: number;
  /** Of its body with them. */
  deepHash: number;
  /** The number of names and literals in that. */
  size: number;
  /** The smallest hashes of its pairs of tokens, in order: a sample by which to tell how alike two bodies are. */
  sketch: number[];
}

export const sketchLength = 48;

interface Named {
  definition: Definition;
  qualifiedName: string;
}

/** A hash of tokens that does not depend on how deep in the tree they are as a whole. */
class Run {
  readonly digest = new Digest();
  #base: number | undefined;

  add(text: string, { depth, parentType }: Token): void {
    this.#base ??= depth;
    this.digest.addText(text).add(depth - this.#base);
    // The node around a header's own tokens changes when a function becomes a method.
    if (depth > this.#base) this.digest.addText(parentType);
  }
}

/** Gathers the tokens of one span, which `int a, b;` shares between two names. */
export class Part implements Span {
  readonly start: number;
  readonly end: number;
  readonly definition: Definition;
  readonly names: Named[];
  outer: Part | undefined;
  place = 0;
  tokenCount = 0;
  readonly #signature = new Run();
  readonly #body = new Run();
  readonly #inner = new Digest();
  readonly #pairs = new Set<number>();
  #size = 0;
  #previous = "";

  constructor({ start, end }: Span, first: Named) {
    this.start = start;
    this.end = end;
    this.definition = first.definition;
    this.names = [first];
  }

  add(token: Token, isSignature: boolean): void {
    const { name, nameSpan } = this.definition;
    const isName = token.text === name || (token.start < nameSpan.end && nameSpan.start < token.end);
    const text = isName && this.names.length === 1 ? token.text.replace(name, "\0") : token.text;
    this.tokenCount++;
    (isSignature ? this.#signature : this.#body).add(text, token);
    if (isSignature) return;
    if (token.isNamed) this.#size++;
    this.#pairs.add(new Digest().addText(this.#previous).addText(text).value >>> 2);
    this.#previous = text;
  }

  /** The prints of all the parts of a file, once they have their tokens. */
  static finish(parts: Part[]): Print[] {
    const indexes = new Map<Part | undefined, number>();
    let count = 0;
    for (const part of parts) {
      indexes.set(part, count);
      count += part.names.length;
    }
    // From the last, so that each has heard from those inside it.
    const prints = parts.toReversed().map((part) => part.#toPrints(indexes.get(part.outer)));
    return prints.reverse().flat();
  }

  #toPrints(parent: number | undefined): Print[] {
    const signatureHash = this.#signature.digest.value;
    const bodyHash = this.#body.digest.value;
    const deepHash = this.#inner.addHash(bodyHash).value;
    const sketch = [...Uint32Array.from(this.#pairs).sort().subarray(0, sketchLength)];
    const { outer, place } = this;
    if (outer) {
      // A constructor's name follows that of its class.
      const { name } = this.definition;
      outer.#inner
        .addText(name === outer.definition.name ? "" : name)
        .addHash(signatureHash)
        .addHash(deepHash);
      outer.#size += this.#size + 1;
      for (const pair of sketch) outer.#pairs.add(pair);
    }
    return this.names.map(
      ({ definition: { type, name, owner, signature, parameters, startLine, endLine }, qualifiedName }) => ({
        ...{ type, name, owner, signature, parameters, startLine, endLine, qualifiedName, parent, place },
        ...{ signatureHash, bodyHash, deepHash, sketch, size: this.#size },
      }),
    );
  }
}
