import { outputOf } from "../corpus/output-of.ts";
import type { Oracle, Verdict } from "./reference.ts";

/** An oracle that is a script, which reads paths from stdin and prints a verdict in JSON for each, one to a line. */
export function scriptOracle(name: string, script: string, command: () => [string, ...string[]]): Oracle {
  return {
    name,
    sources: [script],
    read(files: string[]): Verdict[] {
      const [program, ...args] = command();
      const output = outputOf(program, [...args, script], { input: `${files.join("\n")}\n` });
      return output
        .trimEnd()
        .split("\n")
        .map((line): Verdict => JSON.parse(line));
    },
  };
}
