import type { Definition } from "../../src/core/facts/record.ts";
import { folderOf, foldersAbove, joined, nearestTo } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";

const isStatic = ({ signature = "" }: Definition): boolean => /^[^(]*\bstatic\b/.test(signature);
const isLinked = ({ type }: Definition): boolean =>
  /^(?:function|function_prototype|method|global|constant)$/.test(type);

export const rules: Rules = {
  reach: "namespaces",
  isFileLocal: (definition) => (isLinked(definition) ? definition.type !== "method" && isStatic(definition) : true),

  /** The compiler's include folders are not known: any folder above may be one, or any other that alone has the file. */
  locate: ({ module }, { path }, files) =>
    files.once(`c ${path} ${module}`, () => {
      const own = files.first([joined(folderOf(path), module)]);
      if (own !== undefined && own !== path) return [own];
      const all = files.endingWith(module.replace(/^(?:\.+\/)+/, "")).filter((file) => file !== path);
      const above = foldersAbove(path).flatMap((folder) => [`${folder}/${module}`, `${folder}/include/${module}`]);
      const nearest = nearestTo(path, all);
      return [above.find((file) => all.includes(file)) ?? (nearest.length === 1 ? nearest : [])].flat();
    }),

  // A struct or an enum may also declare a variable or constants, and a macro may be meant for a header.
  judged: /^(?:function|method|class)$/,
  isPublic: (definition, { path }) =>
    /\.(?:h\w*|inc|inl)$/i.test(path) ||
    (isLinked(definition) && !(definition.type.startsWith("function") && isStatic(definition))),
  entryPoints: /^(?:w?main|w?WinMain|DllMain|[A-Z][A-Z\d_]*)$/,
  special: /^~|^operator\b|^(?:begin|end|swap)$|__attribute__/,
};
