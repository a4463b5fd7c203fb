const nonAscii = /[\u007f-\uffff]/g;

/** JSON in pure ASCII, which survives any console code page. */
export function toAsciiJson(value: unknown): string {
  return JSON.stringify(value).replace(nonAscii, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A value as ASCII JSON. It is how an operation hands its result to a surface. */
export class Json<Value> {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  static of<Value>(value: Value): Json<Value> {
    return new Json(toAsciiJson(value));
  }

  parse(): Value {
    return JSON.parse(this.text);
  }
}

/** A list that grows as JSON, so that its size is known and can be bounded. */
export class JsonList {
  readonly #items: string[] = [];
  readonly #tooLarge: () => Error;
  #room: number;

  constructor(maxBytes: number, tooLarge: () => Error) {
    this.#room = maxBytes;
    this.#tooLarge = tooLarge;
  }

  get length(): number {
    return this.#items.length;
  }

  add({ text }: Json<unknown>): void {
    this.#room -= text.length;
    if (this.#room < 0) throw this.#tooLarge();
    this.#items.push(text);
  }

  /** An object with the list as its field `name`, followed by the fields of `rest`, which has some. */
  within<Value>(name: string, rest: object): Json<Value> {
    return new Json(`{"${name}":[${this.#items.join(",")}],${toAsciiJson(rest).slice(1)}`);
  }
}
