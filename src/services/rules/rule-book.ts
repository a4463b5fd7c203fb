import { relative, sep } from "node:path";
import picomatch from "picomatch";
import { LoraxError } from "../../core/errors.ts";
import type { RuleRefusal, RuleSet } from "../analyses/findings.ts";
import type { RunContext } from "../run/context.ts";
import { fingerprintOf } from "../sources/fingerprint.ts";
import { isWithin } from "../sources/roots.ts";
import type { Located } from "../sources/walk.ts";
import { findRuleFiles, type RuleFiles } from "./find-rule-files.ts";
import { type Glob, readRule, readSharedRule, type WrittenRule } from "./rule-file.ts";
import { YamlDocument } from "./yaml-file.ts";

/** Rules as they were read from their files, and found valid. */
export class RuleBook {
  /** Also those whose severity is `off`, which only tests run. */
  readonly rules: WrittenRule[] = [];
  /** For the workers. A rule has the same place in it. */
  readonly set: RuleSet;
  /** The tests that lie among the rules, and the files of the others. */
  readonly tests: (YamlDocument | Located)[];
  readonly #base: string;
  readonly #byId = new Map<string, WrittenRule>();
  readonly #sharedDocuments = new Map<string, YamlDocument>();
  readonly #scopes: ((path: string) => boolean)[];

  /** Throws `InvalidQuery`, with the file and line, for the first rule that cannot run. */
  static async read(named: readonly string[], context: RunContext, folder?: string): Promise<RuleBook> {
    const book = new RuleBook(await findRuleFiles(named, context, folder));
    if (book.rules.length === 0)
      throw new LoraxError(
        "InvalidRequest",
        `There are no rules in ${named.join(", ") || "the folders of sgconfig.yml"}`,
      );
    const { services, signal } = context;
    const languages = [...new Set(book.rules.map(({ language }) => language))];
    const verdicts = await Promise.all(
      languages.map((language) => services.pool.run("checkRules", { set: book.set, language }, { signal, language })),
    );
    const refusal = verdicts.find((verdict) => verdict.refusal)?.refusal;
    if (refusal) throw book.#located(refusal);
    return book;
  }

  private constructor({ rules, utils, tests, base }: RuleFiles) {
    const documentsOf = (files: Located[]): YamlDocument[] =>
      [...new Map(files.map((file) => [file.path, file])).values()].flatMap(YamlDocument.readAll);
    this.#base = base;
    this.tests = tests;
    for (const document of documentsOf(rules)) {
      const has = (...keys: string[]): boolean => keys.some((key) => key in document.value);
      const isTest = has("valid", "invalid", "snapshots");
      if (isTest) this.tests.push(document);
      if (isTest && !has("rule", "query")) continue;
      this.#add(readRule(document));
    }
    const shared: NonNullable<RuleSet["shared"]> = {};
    for (const document of documentsOf(utils)) {
      const { id, language, ...matching } = readSharedRule(document);
      shared[language] = { ...shared[language], [id]: matching };
      this.#sharedDocuments.set(`${language} ${id}`, document);
    }
    const specs = this.rules.map(({ document: _document, note: _note, ...spec }) => spec);
    this.set = { key: fingerprintOf(JSON.stringify([specs, shared])), rules: specs, shared, heedsComments: true };
    this.#scopes = this.rules.map(({ severity, files, ignores }) => {
      const [isIn, isOut] = [files && globTest(files), ignores && globTest(ignores)];
      return (path) => severity !== "off" && (isIn?.(path) ?? true) && !isOut?.(path);
    });
  }

  get active(): WrittenRule[] {
    return this.rules.filter(({ severity }) => severity !== "off");
  }

  find(id: string, language: string): WrittenRule | undefined {
    return this.#byId.get(`${language} ${id}`);
  }

  /** The places of the rules that are not for a file. Outside the rules' own project, globs start at one of `folders`. */
  without(path: string, folders: readonly string[] = []): number[] {
    const base = [this.#base, ...folders].find((folder) => folder !== path && isWithin(folder, path));
    const spelled = (base === undefined ? path : relative(base, path)).replaceAll(sep, "/");
    return this.#scopes.flatMap((isFor, index) => (isFor(spelled) ? [] : [index]));
  }

  #add(rule: WrittenRule): void {
    const { id, language, document } = rule;
    const twin = this.find(id, language)?.document.placeOf(["id"]);
    if (twin) throw document.refusal(["id"], `The id ${id} is taken by the rule at ${twin.file}:${twin.line}`);
    this.#byId.set(`${language} ${id}`, rule);
    this.rules.push(rule);
  }

  #located({ index, path, message, hint, suggestions }: RuleRefusal): LoraxError {
    const { document, language } = this.rules[index] as WrittenRule;
    const shared = path[0] === "shared" ? this.#sharedDocuments.get(`${language} ${path[1]}`) : undefined;
    const own = "query" in document.value && path[0] === "rule" ? ["query"] : path;
    return (shared ?? document).refusal(shared ? path.slice(2) : own, message, { hint, suggestions });
  }
}

/** As in ast-grep, `*` matches a slash too. */
function globTest(globs: Glob[]): (path: string) => boolean {
  const tests = globs
    .map((each) => (typeof each === "string" ? { glob: each } : each))
    .filter(({ glob }) => glob !== "")
    .map(({ glob, caseInsensitive }) =>
      picomatch(glob, { bash: true, dot: true, nonegate: true, nocase: caseInsensitive }),
    );
  return (path) => tests.some((test) => test(path));
}
