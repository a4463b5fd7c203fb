// PostgreSQL's own parser. It reads statements, and takes a routine's body as a string.
import { readFileSync } from "node:fs";
import { loadModule, type Node, parseSync, scanSync } from "libpg-query";
import type { Located, Oracle, Verdict } from "../reference.ts";

function lastOf(names: Node[] = []): string | undefined {
  const last = names.at(-1);
  return last && "String" in last ? last.String.sval : undefined;
}

function nameOf(node: Node): string | undefined {
  if ("CreateStmt" in node) return node.CreateStmt.relation?.relname;
  if ("CreateForeignTableStmt" in node) return node.CreateForeignTableStmt.base?.relation?.relname;
  if ("CreateTableAsStmt" in node) return node.CreateTableAsStmt.into?.rel?.relname;
  if ("ViewStmt" in node) return node.ViewStmt.view?.relname;
  if ("IndexStmt" in node) return node.IndexStmt.idxname;
  if ("CreateFunctionStmt" in node) return lastOf(node.CreateFunctionStmt.funcname);
  if ("CreateTrigStmt" in node) return node.CreateTrigStmt.trigname;
  if ("CreateEventTrigStmt" in node) return node.CreateEventTrigStmt.trigname;
  if ("CreateSeqStmt" in node) return node.CreateSeqStmt.sequence?.relname;
  if ("CreateSchemaStmt" in node) return node.CreateSchemaStmt.schemaname;
  if ("CompositeTypeStmt" in node) return node.CompositeTypeStmt.typevar?.relname;
  if ("CreateEnumStmt" in node) return lastOf(node.CreateEnumStmt.typeName);
  if ("CreateRangeStmt" in node) return lastOf(node.CreateRangeStmt.typeName);
  if ("CreateDomainStmt" in node) return lastOf(node.CreateDomainStmt.domainname);
  if ("DefineStmt" in node && node.DefineStmt.kind === "OBJECT_TYPE") return lastOf(node.DefineStmt.defnames);
  return undefined;
}

function read(file: string): Verdict {
  // psql takes its own commands out, and CREATE EXTENSION puts a name for `@extschema@`.
  const text = readFileSync(file, "utf8").replace(/^\\.*/gm, "").replaceAll("@extschema@", "extschema");
  let statements: ReturnType<typeof parseSync>["stmts"];
  try {
    statements = parseSync(`${text}\n`).stmts;
  } catch {
    return { valid: false };
  }
  // Places count bytes.
  const bytes = Buffer.from(text);
  const lineOf = new Uint32Array(bytes.length + 1).fill(1);
  for (const [at, byte] of bytes.entries()) lineOf[at + 1] = (lineOf[at] ?? 0) + Number(byte === 10);
  const definitions = (statements ?? []).flatMap(({ stmt, stmt_location: start = 0, stmt_len: length }): Located[] => {
    const folded = stmt && nameOf(stmt);
    if (!folded) return [];
    const source = bytes.toString("utf8", start, length ? start + length : undefined);
    const tokens = scanSync(source).tokens.filter(({ tokenName }) => !tokenName.endsWith("COMMENT"));
    const name = tokens.find((token) => token.text.toLowerCase() === folded && token.keywordKind !== 4)?.text ?? folded;
    const [first, last] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
    return [{ name, startLine: lineOf[start + first] ?? 0, endLine: lineOf[start + last] ?? 0 }];
  });
  return { valid: true, definitions };
}

export const postgresOracle: Oracle = {
  name: "libpg_query 18",
  sources: [import.meta.path],
  async read(files: string[]): Promise<Verdict[]> {
    await loadModule();
    return files.map(read);
  },
};
