/** A running 53-bit hash. It tells texts apart, and is no defence against one that was made to collide. */
export class Digest {
  #low = 0x811c9dc5;
  #high = 0x9e3779b9;

  add(value: number): this {
    this.#low = Math.imul(this.#low ^ value, 0x01000193);
    this.#high = Math.imul(this.#high ^ value, 0x85ebca6b);
    this.#high ^= this.#high >>> 15;
    return this;
  }

  /** Adds the value of another digest. */
  addHash(hash: number): this {
    return this.add(hash | 0).add((hash / 2 ** 32) | 0);
  }

  addText(text: string): this {
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index));
    return this.add(~text.length);
  }

  get value(): number {
    return (this.#low >>> 11) * 2 ** 32 + (this.#high >>> 0);
  }
}
