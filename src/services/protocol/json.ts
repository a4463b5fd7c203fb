const nonAscii = /[\u007f-\uffff]/g;

/** JSON in pure ASCII, which survives any console code page. */
export function toAsciiJson(value: unknown): string {
  return JSON.stringify(value).replace(nonAscii, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A value as ASCII JSON. Results travel in this form, so that each is serialised once, by its worker. */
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
