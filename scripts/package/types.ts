import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { writeGenerated } from "../build/asset.ts";
import { fromRoot } from "../build/root.ts";
import { outputOf } from "../corpus/output-of.ts";
import { exportedModules } from "./node-bundle.ts";

const outDir = fromRoot("dist", "types");

function tsc(config: object, ...flags: string[]): string {
  const path = fromRoot("generated", "tsconfig.types.json");
  writeGenerated(path, JSON.stringify({ extends: "../tsconfig.json", include: [], ...config }));
  return outputOf("node", [fromRoot("node_modules", "typescript", "bin", "tsc"), "--project", path, ...flags]);
}

/** Builds dist/types/: the declarations of the exports, and of the bundled packages that those mention. */
export function buildTypes(): void {
  rmSync(outDir, { recursive: true, force: true });
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  tsc({
    compilerOptions: { ...emit, rootDir: fromRoot(), outDir },
    files: exportedModules.map((file) => fromRoot(file)),
  });
  const imports = { "#languages": "./generated/languages.d.ts", "#analyses": "./generated/analyses.d.ts" };
  writeFileSync(join(outDir, "package.json"), JSON.stringify({ type: "module", imports }));

  const files = exportedModules.map((file) => join(outDir, file.replace(/\.ts$/, ".d.ts")));
  const reached = tsc({ compilerOptions: { types: [] }, files }, "--listFilesOnly").split(/\r?\n/);
  for (const file of reached) copyDeclaration(relative(fromRoot(), file).replaceAll(sep, "/"));
}

/** Puts a package's declaration file where ours will find it. Node's and the language's own are the consumer's. */
function copyDeclaration(path: string): void {
  const [, folder, name] = /^(node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(path) ?? [];
  if (!folder || /^(?:@types\/node|undici-types|typescript|@typescript\/.*)$/.test(name ?? "")) return;
  // This one names a global type, which it does not bring along, for options that our exports never take.
  const text = readFileSync(fromRoot(path), "utf8").replaceAll("Partial<EmscriptenModule>", "object");
  writeGenerated(join(outDir, path), text);
  const manifest = join(outDir, folder, "package.json");
  if (!existsSync(manifest)) cpSync(fromRoot(folder, "package.json"), manifest);
}
