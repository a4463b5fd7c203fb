import type { Rules } from "../../src/core/resolve/rules.ts";
import { locateSpecifier } from "./locate.ts";

export const rules: Rules = {
  reach: "modules",
  modulesAreValues: true,
  sameName: "apart",
  self: /^this$/,
  base: /^super$/,
  locate: ({ module }, { path }, files) => [locateSpecifier(module, path, files) ?? []].flat(),
  isPublic: ({ exported, name, type, signature = "" }, { path }) =>
    exported === true ||
    /\.d\.[cm]?ts$/.test(path) ||
    /^declare\b/.test(signature) ||
    (type === "method" && !name.startsWith("#") && !/^private\b/.test(signature)),
  special: /^\[|^(?:toString|toJSON|valueOf|then|next|return|throw|handleEvent)$/,
  plainBases: /^(?:Object|Error)$/,
  computedBase: /\bextends\s[^{]*\(/,
  projectFile: /\/package\.json$/,
};
