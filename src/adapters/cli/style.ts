import type { WriteStream } from "node:tty";
import { builtins } from "../../host/builtins.ts";
import { diffStyles, type Paint, type Style, unpainted } from "../../services/operations/text/paint.ts";

const isOfDiff = (style: Style): style is keyof typeof diffStyles => style in diffStyles;

/** Colours for a stream: on a terminal that has them or with `FORCE_COLOR`, and never with `NO_COLOR`. */
export function paintFor(stream: Partial<WriteStream>): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const hasColours = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && stream.hasColors?.());
  return (style, text) => {
    if (isOfDiff(style) && !hasColours && !stream.isTTY) return String(text);
    const shown = unpainted(style, isOfDiff(style) ? String(text).replace(/\r$/, "") : text);
    const colour = isOfDiff(style) ? diffStyles[style] : style;
    return !hasColours || colour === "plain"
      ? shown
      : builtins.util.styleText(colour, shown, { validateStream: false });
  };
}
