import type { WriteStream } from "node:tty";
import { builtins } from "../../host/builtins.ts";
import { type Paint, unpainted } from "../../services/operations/text/paint.ts";

/** Colours for a stream: on a terminal that has them or with `FORCE_COLOR`, and never with `NO_COLOR`. */
export function paintFor(stream: Partial<WriteStream>): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR || !(FORCE_COLOR ? FORCE_COLOR !== "0" : stream.hasColors?.())) return unpainted;
  const { styleText } = builtins.util;
  return (style, text) =>
    style === "plain" ? unpainted(style, text) : styleText(style, unpainted(style, text), { validateStream: false });
}
