// npm run accuracy -- [--targets] [language...] [folder...]
// Compares loraxd's facts with those of each language's own parser, on the pinned corpora or on the given
// folders and files. Disagreements go to stderr and the table to stdout. It fails if skimming changes an answer.
// With --targets it compares what calls mean instead, and each folder is a project.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { languages } from "#languages";
import { findLanguage } from "../src/core/language/detect.ts";
import { Engine } from "../src/core/language/engine.ts";
import { readAsset } from "../src/host/read-asset.ts";
import { examine } from "./accuracy/examine.ts";
import { listFiles } from "./accuracy/list-files.ts";
import { measureBrokenCode } from "./accuracy/lost-tokens.ts";
import type { Reference, Verdict } from "./accuracy/reference.ts";
import { type Row, renderTable } from "./accuracy/table.ts";
import { Tally } from "./accuracy/tally.ts";
import { renderTargets, resolvedCallsIn, scoreTargets } from "./accuracy/targets/measure.ts";
import type { TargetOracle } from "./accuracy/targets/model.ts";
import { verdictsOf } from "./accuracy/verdicts.ts";
import { fromRoot } from "./build/root.ts";
import { installCorpus } from "./corpus/install.ts";

const defaultTypes = ["function", "method", "constructor", "class"];

const ofTargets = process.argv.includes("--targets");

function moduleOf(id: string, kind = ofTargets ? "targets" : "languages"): string {
  return fromRoot("scripts", "accuracy", kind, `${id}.ts`);
}

async function measure(engine: Engine, id: string, reference: Reference, folders: string[]): Promise<Row> {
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
  return {
    language: reference.name ?? grammar.manifest.name,
    corpora: [...new Set(names)],
    oracle: oracle.name,
    tally,
    broken,
  };
}

async function measureTargets(id: string, folders: string[]): Promise<Parameters<typeof renderTargets>[0]> {
  const { oracle }: { oracle: TargetOracle } = await import(moduleOf(id));
  const { reference }: { reference: Reference } = await import(moduleOf(id, "languages"));
  const projects =
    folders.length > 0
      ? folders.map((folder) => [basename(folder), folder] as const)
      : oracle.corpora.map((corpus) => [`${corpus.name} ${corpus.version}`, installCorpus(corpus)] as const);
  return projects.map(([project, folder]) => {
    const judged = oracle.judge(folder, listFiles(folder, id, reference.extensions));
    const score = scoreTargets(judged, resolvedCallsIn(folder, id), console.error);
    return { language: findLanguage(id).name, project, oracle: oracle.name, score };
  });
}

const measurable = languages.map(({ id }) => id).filter((id) => existsSync(moduleOf(id)));
const args = process.argv.slice(2).filter((arg) => arg !== "--targets");
const chosen = args.filter((arg) => measurable.includes(arg));
const paths = args.filter((arg) => !chosen.includes(arg)).map((arg) => resolve(process.env.INIT_CWD ?? "", arg));
const unknown = paths.find((path) => !existsSync(path));
if (unknown) {
  console.error(`${unknown} does not exist. The languages that have an oracle are: ${measurable.join(", ")}`);
  process.exit(2);
}

if (ofTargets) {
  const projects = [];
  for (const id of chosen.length > 0 ? chosen : measurable) projects.push(...(await measureTargets(id, paths)));
  console.log(renderTargets(projects.filter(({ score }) => score.calls > 0)));
  process.exit(0);
}

const engine = await Engine.create(readAsset);
const rows: Row[] = [];
for (const id of chosen.length > 0 ? chosen : measurable) {
  const { reference, dialects }: { reference: Reference; dialects?: Reference[] } = await import(moduleOf(id));
  for (const each of dialects ?? [reference]) rows.push(await measure(engine, id, each, paths));
}
console.log(renderTable(rows.filter(({ tally }) => tally.files + tally.unread > 0)));
if (rows.some(({ tally }) => tally.skimDiffers > 0)) process.exitCode = 1;
