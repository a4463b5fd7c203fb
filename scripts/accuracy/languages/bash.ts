import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { condaTool } from "../../build/tools.ts";
import type { Located, Reference, Verdict } from "../reference.ts";

/** The part of shfmt's syntax tree that is read here. */
interface ShellNode {
  Type?: string;
  Name?: { Value: string };
  Pos: { Line: number };
  End: { Line: number };
}

function read(shfmt: string, file: string): Verdict {
  const options = { input: readFileSync(file), maxBuffer: 2 ** 30 };
  const { status, stdout } = spawnSync(shfmt, ["--language-dialect=bash", "--to-json"], options);
  if (status !== 0) return { valid: false };
  const definitions: Located[] = [];
  JSON.parse(stdout.toString(), (_key, node: ShellNode | null) => {
    if (node?.Type === "FuncDecl" && node.Name) {
      definitions.push({ name: node.Name.Value, startLine: node.Pos.Line, endLine: node.End.Line });
    }
    return node;
  });
  return { valid: true, definitions };
}

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "bash-completion", version: "1:2.11-6" },
    { registry: "debian", name: "bats", version: "1.8.2-1" },
    { registry: "debian", name: "dracut-core", version: "059-4" },
    { registry: "debian", name: "neofetch", version: "7.1.0-4" },
    { registry: "debian", name: "resource-agents", version: "1:4.12.0-2" },
    { registry: "debian", name: "testssl.sh", version: "3.0.8+dfsg-1" },
  ],
  extensions: [".sh", ".bash", ""],
  oracle: {
    name: "shfmt",
    read(files: string[]): Verdict[] {
      const shfmt = condaTool("shfmt", "go-shfmt=3.13.1");
      return files.map((file) => read(shfmt, file));
    },
  },
};
