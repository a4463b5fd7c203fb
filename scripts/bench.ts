// Builds the executable and runs the benchmarks in scripts/bench/: all, or the named ones.
// Other words go to those benchmarks, and choose among their rows: `native go ruby outline`.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { compile } from "./build/compile.ts";
import { fromRoot } from "./build/root.ts";

const all = readdirSync(fromRoot("scripts", "bench"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .sort();
const wanted = process.argv.slice(2).filter((word) => all.includes(word));
const words = process.argv.slice(2).filter((word) => !all.includes(word));
if (words[0] && !wanted[0]) throw new Error(`There is no benchmark ${words[0]}. There are: ${all.join(", ")}`);

compile();
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Bun ${Bun.version}`);
for (const name of wanted.length > 0 ? wanted : all) {
  const benchmark: { run(words?: string[]): Promise<void> } = await import(`./bench/${name}.ts`);
  console.log(`\n## ${name}\n`);
  await benchmark.run(words.length > 0 ? words : undefined);
}
