import { builtins } from "./builtins.ts";

const readers =
  /^(?:outline|query|search|lint|rename|check|symbols|calls|references|dependencies|unused|map|chunks|index|execute)$/;

/**
 * A guess, made before any other code is loaded, at whether a command line reads many files and then ends. Only speed
 * depends on it.
 *
 * ```ts
 * readsManyFiles(["outline", "src"]); // true
 * readsManyFiles(["outline", "--json", "main.c"]); // false, if that is a file
 * ```
 */
export function readsManyFiles([command = "", ...rest]: string[]): boolean {
  if (!readers.test(command) || rest.includes("--help")) return false;
  const operands = rest.filter((arg) => !arg.startsWith("-"));
  const last = operands.at(-1) ?? "";
  // A file of queries or rules comes last when the folder is left out.
  const looksLikeSource = operands.length < 10 && /\.(?!scm$|ya?ml$)[a-z]\w*$/i.test(last);
  return !looksLikeSource || (builtins.fs.existsSync(last) && builtins.fs.statSync(last).isDirectory());
}
