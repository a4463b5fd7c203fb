import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { condaTool } from "../../build/tools.ts";
import type { Located, Reference, Verdict } from "../reference.ts";

/** An `Item` in the compiler's dump, where only the indentation shows what a line belongs to. */
interface Item {
  indent: number;
  kind?: string;
  /** Whether the lines are those of an attribute that is not a doc comment. */
  inAttribute?: boolean;
  name?: string;
  startLine: number;
  endLine: number;
}

const comparedKinds = ["Fn", "Struct", "Enum", "Union", "Trait"];

function readLine(item: Item, depth: number, line: string): void {
  const span = /^span: <anon>:(\d+):\d+: (\d+):/.exec(line);
  if (span && (depth === 1 || (depth === 3 && item.inAttribute && !item.kind))) {
    item.startLine = Math.min(item.startLine, Number(span[1]));
    item.endLine = Number(span[2]);
  } else if (depth === 1 && line.startsWith("kind: ")) {
    item.kind = /^kind: (\w+)/.exec(line)?.[1];
  } else if (depth === 3 && line.startsWith("kind: ")) {
    item.inAttribute = line.startsWith("kind: Normal");
  } else if (item.kind) {
    item.name ??= /^(?:ident: )?((?:r#)?[\p{XID_Continue}]+)#\d+,$/u.exec(line)?.[1];
  }
}

function definitionsIn(dump: string): Located[] {
  const items: Item[] = [];
  const open: Item[] = [];
  for (const row of dump.split("\n")) {
    const line = row.trimStart();
    const indent = (row.length - line.length) / 4;
    const item = open.at(-1);
    if (line === "Item {") open.push({ indent, startLine: Infinity, endLine: 0 });
    else if (item && indent === item.indent) items.push(...open.splice(-1));
    else if (item && indent - item.indent <= 3) readLine(item, indent - item.indent, line);
  }
  return items
    .filter(({ kind = "" }) => comparedKinds.includes(kind))
    .map(({ name = "", startLine, endLine }) => ({ name, startLine, endLine }));
}

/** A file does not say which edition it is written in. */
function read(rustc: string, file: string): Verdict {
  const options = { input: readFileSync(file), env: { ...process.env, RUSTC_BOOTSTRAP: "1" }, maxBuffer: 2 ** 30 };
  for (const edition of ["2024", "2021", "2015"]) {
    const { status, stdout } = spawnSync(rustc, ["-Zunpretty=ast-tree", `--edition=${edition}`, "-"], options);
    if (status === 0) return { valid: true, definitions: definitionsIn(stdout.toString()) };
  }
  return { valid: false };
}

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "librust-itertools-dev", version: "0.10.3-1" },
    { registry: "debian", name: "librust-regex-syntax-dev", version: "0.6.27-1" },
    { registry: "debian", name: "librust-serde-json-dev", version: "1.0.87-1" },
    { registry: "debian", name: "librust-tokio-dev", version: "1.24.2-1" },
  ],
  extensions: [".rs"],
  types: ["function", "method", "struct", "enum", "union", "trait"],
  oracle: {
    name: "rustc",
    read(files: string[]): Verdict[] {
      const rustc = condaTool("rustc", "rust=1.95");
      return files.map((file) => read(rustc, file));
    },
  },
};
