// Builds the executable and runs the benchmarks in scripts/bench/: all, or the named ones.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { compile } from "./build/compile.ts";
import { fromRoot } from "./build/root.ts";

const all = readdirSync(fromRoot("scripts", "bench"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .sort();
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark ${unknown}. There are: ${all.join(", ")}`);

compile();
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Bun ${Bun.version}`);
for (const name of wanted.length > 0 ? wanted : all) {
  const benchmark: { run(): Promise<void> } = await import(`./bench/${name}.ts`);
  console.log(`\n## ${name}\n`);
  await benchmark.run();
}
