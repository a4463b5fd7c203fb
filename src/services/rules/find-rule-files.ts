// Where rules, utility rules and tests are: in what a client names, or where `sgconfig.yml` says.
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import { currentStamp, isFolder, realPath } from "../../host/files.ts";
import type { RunContext } from "../run/context.ts";
import { byName, type Located, walk } from "../sources/walk.ts";
import { languageOf } from "./rule-file.ts";
import { YamlDocument } from "./yaml-file.ts";

export interface RuleFiles {
  /** Of rules, and of tests among them. */
  rules: Located[];
  utils: Located[];
  tests: Located[];
  /** The folder of `sgconfig.yml`, or else the current one. A rule's globs start there. */
  base: string;
}

type Reach = Pick<RunContext, "roots" | "signal">;

const configNames = ["sgconfig.yml", "sgconfig.yaml"];
const folders = v.nullish(v.array(v.string()), []);

const Config = v.strictObject({
  ruleDirs: folders,
  utilDirs: folders,
  testConfigs: v.nullish(v.array(v.strictObject({ testDir: v.string(), snapshotDir: v.optional(v.string()) })), []),
  customLanguages: v.nullish(v.record(v.string(), v.unknown()), {}),
});

/** The `sgconfig.yml` of a folder. */
export function configIn(folder: string, { roots }: Pick<Reach, "roots">): string | undefined {
  return configNames.map((name) => join(folder, name)).find((file) => currentStamp(roots?.locate(file) ?? file));
}

/** With nothing named, the nearest `sgconfig.yml` from `start` up is read; under roots, the first root's. */
export async function findRuleFiles(named: readonly string[], reach: Reach, start = "."): Promise<RuleFiles> {
  const found: RuleFiles = { rules: [], utils: [], tests: [], base: locate(start, reach).path };
  for (const name of named.length > 0 ? named : [nearestConfig(start, reach)]) {
    const place = locate(name, reach);
    const config = isFolder(place.path, name) ? configIn(name, reach) : configNames.includes(basename(name)) && name;
    if (!config) {
      found.rules.push(...(await yamlFilesIn([name], reach)));
      continue;
    }
    const [document] = YamlDocument.readAll(locate(config, reach));
    if (!document) continue;
    const { ruleDirs, utilDirs, testConfigs, customLanguages } = document.parse(Config, Object.keys(Config.entries));
    // A grammar that ast-grep has to be given, such as PowerShell's, may be built in here.
    for (const language of Object.keys(customLanguages)) languageOf(document, language, ["customLanguages", language]);
    const inside = (names: string[]): Promise<Located[]> =>
      yamlFilesIn(
        names.map((each) => (isAbsolute(each) ? each : join(dirname(config), each))),
        reach,
      );
    found.base = locate(dirname(config), reach).path;
    found.rules.push(...(await inside(ruleDirs)));
    found.utils.push(...(await inside(utilDirs).catch(noneIfMissing)));
    found.tests.push(...(await inside(testConfigs.map(({ testDir }) => testDir)).catch(noneIfMissing)));
  }
  return found;
}

/** `ast-grep new` names folders that git does not keep while they are empty. */
function noneIfMissing(error: LoraxError): Located[] {
  if (error.code === "FileNotFound") return [];
  throw error;
}

function nearestConfig(start: string, reach: Reach): string {
  for (let folder = start; ; folder = join(folder, "..")) {
    const config = configIn(folder, reach);
    if (config) return config;
    if (reach.roots || resolve(folder) === resolve(folder, "..")) break;
  }
  throw new LoraxError("InvalidRequest", "There are no rules: no sgconfig.yml was found", {
    hint: "Name rule files or folders with rules (--rules).",
  });
}

function locate(file: string, { roots }: Reach): Located {
  return { file, path: realPath(roots?.locate(file) ?? file) };
}

export async function yamlFilesIn(names: readonly string[], reach: Reach): Promise<Located[]> {
  const found: Located[] = [];
  const isYaml = ({ file }: Located): boolean => /\.ya?ml$/i.test(file);
  for (const place of names.map((name) => locate(name, reach))) {
    if (!isFolder(place.path, place.file)) {
      found.push(place);
      continue;
    }
    const { files, skips, failures } = await walk(place, {}, reach.signal);
    if (failures[0]) throw failures[0].error;
    const links = skips.filter((skip) => skip.reason === "symlink" && isYaml(skip));
    found.push(...[...files.filter(isYaml), ...links.map(({ file }) => locate(file, reach))].sort(byName));
  }
  return found;
}
