// The native tools that loraxd is measured against.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../build/root.ts";
import { run } from "../../build/run.ts";
import { condaTool, debianTool } from "../../build/tools.ts";
import { cachePath, makeOnce } from "../../corpus/cache.ts";
import { type Timed, timeProcess } from "./processes.ts";
import type { SourceTree } from "./trees.ts";

export function astGrep(args: string[]): Timed {
  const scope = fromRoot("node_modules", "@ast-grep");
  const build = readdirSync(scope).find((name) => name.startsWith(`cli-${process.platform}`)) ?? "";
  return timeProcess(join(scope, build, "ast-grep"), args);
}

export function astGrepOutline({ folder }: SourceTree, threads: number): Timed {
  return astGrep(["outline", "--items=structure", "--view=expanded", "--json=stream", `-j${threads}`, folder]);
}

/** The calls of one name, or of any. */
export function astGrepCalls(
  { folder, language, call }: SourceTree,
  callee: string | undefined,
  threads: number,
): Timed {
  const regex = callee && `^${callee}$`;
  const rule = { kind: call.node, has: { field: call.field, kind: "identifier", regex } };
  const inline = JSON.stringify({ id: "calls", language, rule });
  return astGrep(["scan", "--inline-rules", inline, "--json=stream", `-j${threads}`, folder]);
}

export function ctags({ folder }: SourceTree): Timed {
  return timeProcess(debianTool("ctags", "universal-ctags"), ["-R", "--sort=no", "-f", "-", folder]);
}

/** A parse of every file, and nothing more, by the native library. */
export function treeSitterParse({ language, files }: SourceTree): Timed {
  const cli = condaTool("tree-sitter", "tree-sitter-cli=0.26.7");
  const grammar = fromRoot("node_modules", `tree-sitter-${language}`, language === "typescript" ? language : "");
  const library = makeOnce(cachePath("bench", `${language}.so`), (scratch) => {
    run(cli, ["build", "--output", join(scratch, "parser.so"), grammar], { stdio: ["ignore", 2, 2] });
    return join(scratch, "parser.so");
  });
  return timeProcess(cli, ["parse", "--quiet", "--lib-path", library, "--lang-name", language, ...files]);
}
