import { realpathSync } from "node:fs";
import { join } from "node:path";
import { debianTool } from "../build/tools.ts";

/** Runs Java with a compiler's jars, which lie beside its `bin` folder, or in conda-forge's build under `libexec/<name>`. */
export function javaWithJars(compiler: string, name: string, jars: string): [string, ...string[]] {
  const home = join(realpathSync(compiler), "..", "..");
  const classPath = [home, join(home, "libexec", name)].map((folder) => join(folder, "lib", jars)).join(":");
  return [debianTool("java", "default-jdk-headless"), "--class-path", classPath];
}
