import { folderOf, joined, nearestTo } from "./files.ts";
import type { Rules } from "./rules.ts";

/** For a language that has no rules of its own. An import is tried as a path, with `/` for its dots. */
export const byNameRules: Rules = {
  locate({ module }, { path }, files) {
    const extension = /\.\w+$/.exec(path)?.[0] ?? "";
    const spellings = [module, module + extension, module.replace(/::|[.\\]/g, "/") + extension];
    const beside = files.first(spellings.map((each) => joined(folderOf(path), each)).filter((each) => each !== path));
    const others = spellings
      .flatMap((each) => (/\.\w+$/.test(each) ? files.endingWith(each) : []))
      .filter((each) => each !== path);
    const nearest = nearestTo(path, [...new Set(others)]);
    return beside !== undefined ? [beside] : nearest.length === 1 ? nearest : [];
  },
};
