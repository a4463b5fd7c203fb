// npm run accuracy -- [language...] [folder...]
// Compares loraxd's facts with those of each language's own parser, on the pinned corpora or on the given
// folders and files. Disagreements go to stderr and the table to stdout. It fails if skimming changes an answer.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { languages } from "#languages";
import { Engine } from "../src/core/language/engine.ts";
import { readAsset } from "../src/host/read-asset.ts";
import { examine } from "./accuracy/examine.ts";
import { listFiles } from "./accuracy/list-files.ts";
import { measureBrokenCode } from "./accuracy/lost-tokens.ts";
import type { Reference, Verdict } from "./accuracy/reference.ts";
import { type Row, renderTable } from "./accuracy/table.ts";
import { Tally } from "./accuracy/tally.ts";
import { verdictsOf } from "./accuracy/verdicts.ts";
import { fromRoot } from "./build/root.ts";
import { installCorpus } from "./corpus/install.ts";

const defaultTypes = ["function", "method", "constructor", "class"];

function moduleOf(id: string): string {
  return fromRoot("scripts", "accuracy", "languages", `${id}.ts`);
}

async function measure(engine: Engine, id: string, folders: string[]): Promise<Row> {
  const { reference }: { reference: Reference } = await import(moduleOf(id));
  const { corpora, extensions, oracle, types = defaultTypes } = reference;
  const pinned = folders.length === 0;
  const files = (pinned ? corpora.map(installCorpus) : folders).flatMap((path) => listFiles(path, id, extensions));
  const ask = (paths: string[]): Promise<Verdict[]> => verdictsOf(oracle, oracle.sources ?? [moduleOf(id)], paths);
  const verdicts = await ask(files);
  const tally = new Tally();
  for (const [index, file] of files.entries()) {
    const verdict = verdicts[index] ?? {};
    const findings = examine(engine, file, id, verdict.measures !== undefined);
    for (const note of tally.add(file, verdict, findings, types)) console.error(note);
  }
  const grammar = engine.grammar(id);
  const valid = files.filter((_, index) => verdicts[index]?.valid);
  const broken = reference.judgesBrokenCode ? await measureBrokenCode(grammar, valid, ask, console.error) : undefined;
  const names = pinned
    ? corpora.map(({ name, version }) => `${name} ${version}`)
    : folders.map((path) => basename(path));
  return { language: grammar.manifest.name, corpora: [...new Set(names)], oracle: oracle.name, tally, broken };
}

const measurable = languages.map(({ id }) => id).filter((id) => existsSync(moduleOf(id)));
const args = process.argv.slice(2);
const chosen = args.filter((arg) => measurable.includes(arg));
const paths = args.filter((arg) => !chosen.includes(arg)).map((arg) => resolve(process.env.INIT_CWD ?? "", arg));
const unknown = paths.find((path) => !existsSync(path));
if (unknown) {
  console.error(`${unknown} does not exist. The languages that have an oracle are: ${measurable.join(", ")}`);
  process.exit(2);
}

const engine = await Engine.create(readAsset);
const rows: Row[] = [];
for (const id of chosen.length > 0 ? chosen : measurable) rows.push(await measure(engine, id, paths));
console.log(renderTable(rows.filter(({ tally }) => tally.files + tally.unread > 0)));
if (rows.some(({ tally }) => tally.skimDiffers > 0)) process.exitCode = 1;
