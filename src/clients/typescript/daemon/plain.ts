import type { Message } from "@bufbuild/protobuf";

/** A message without the generated code's marks. Of the messages in it, the daemon leaves out only `error`. */
export type Plain<Value> = Value extends readonly (infer Item)[]
  ? Plain<Item>[]
  : Value extends Message
    ? { [Key in AlwaysSent<Value>]-?: Plain<NonNullable<Value[Key]>> } & {
        [Key in keyof Value as Exclude<Key, keyof Message | AlwaysSent<Value>>]: Plain<Value[Key]>;
      }
    : Value;

type AlwaysSent<Value> = Exclude<
  { [Key in keyof Value]-?: NonNullable<Value[Key]> extends Message ? Key : never }[keyof Value],
  "error"
>;

export function plain<Value>(value: Value): Plain<Value> {
  if (Array.isArray(value)) return value.map(plain) as Plain<Value>;
  if (typeof value !== "object" || value === null) return value as Plain<Value>;
  const copy: Record<string, unknown> = {};
  for (const [key, inner] of Object.entries(value)) if (!key.startsWith("$")) copy[key] = plain(inner);
  return copy as Plain<Value>;
}
