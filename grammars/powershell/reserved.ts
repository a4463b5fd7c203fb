import { namesOfCommand } from "./patterns/names.ts";

const keyword =
  /^(?:begin|break|catch|class|clean|configuration|continue|data|define|do|dynamicparam|else|elseif|end|enum|exit|filter|finally|for|foreach|from|function|if|in|param|process|return|switch|throw|trap|try|until|using|var|while|workflow)$/i;

const automaticVariable =
  /^(?:_|args|error|executioncontext|false|foreach|home|host|input|is(?:coreclr|linux|macos|windows)|lastexitcode|matches|myinvocation|null|pid|profile|ps(?:boundparameters|cmdlet|commandpath|culture|edition|home|item|scriptroot|versiontable)|pwd|shellid|switch|this|true)$/i;

/** A keyword or a built-in alias would run in place of a function of its name. */
export function isReserved(name: string, type: string): boolean {
  if (type === "function") return keyword.test(name) || namesOfCommand(name)[0] !== name.toLowerCase();
  return ["global", "constant", "local"].includes(type) && automaticVariable.test(name);
}
