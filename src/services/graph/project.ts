import { dirname, join, relative } from "node:path";
import { resolutions } from "#resolutions";
import type { Facts } from "../../core/facts/record.ts";
import { findLanguage, languageOfCode, languageOfName } from "../../core/language/detect.ts";
import { byNameRules } from "../../core/resolve/by-name.ts";
import { Files } from "../../core/resolve/files.ts";
import { Resolver } from "../../core/resolve/resolver.ts";
import { Unit } from "../../core/resolve/unit.ts";
import { byFile, notRead, Units } from "../../core/resolve/units.ts";
import type { Reading } from "../index/reading.ts";
import type { Limits } from "../index/store.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { type Examine, eachFile } from "../run/each-file.ts";
import { GapLog } from "../run/gap-log.ts";
import { askedLanguages, type FileChoice, type FileList, type ListedFile, listFiles } from "../run/list-files.ts";
import { Pacer } from "../run/pacer.ts";
import { diskWithin, withSlashes } from "../sources/disk-within.ts";
import { type Lacking, readerOfMentions } from "./mentions.ts";

/** Searching for more names at once than this is slower than reading everything. */
const maxNamesSearched = 100;

/**
 * The files of one request, and the resolver over them. It reads a file only when a look-up needs it.
 *
 * ```ts
 * const project = await Project.open(request, context);
 * const calls = (await project.readAll()).flatMap((unit) => unit.references().map((reference) => ({ unit, reference })));
 * const resolutions = await project.map(calls, ({ unit, reference }) => project.resolver.resolve(unit, reference));
 * ```
 */
export class Project {
  readonly units: Units;
  readonly resolver: Resolver;
  readonly list: FileList;
  readonly context: RunContext;
  readonly #choice: FileChoice;
  readonly #listed: Map<string, ListedFile>;
  /** The listed files that have been neither read nor given up. */
  readonly #unread: Map<string, ListedFile>;
  readonly #stored = new Map<object, Reading<unknown>>();

  static async open(choice: FileChoice, context: RunContext): Promise<Project> {
    return new Project(await listFiles({ ...choice, withEmbedded: true }, context), choice, context);
  }

  constructor(list: FileList, choice: FileChoice, context: RunContext) {
    this.list = list;
    this.context = context;
    this.#choice = choice;
    this.#listed = new Map(list.files.map((file) => [withSlashes(file.path), file]));
    this.#unread = new Map([...this.#listed].filter(([, file]) => !isData(file)));
    this.units = new Units(new Files(new Set(this.#listed.keys()), diskWithin(context.roots)));
    this.resolver = new Resolver(this.units);
  }

  /** Every listed file of a programming language, by name. */
  async readAll(): Promise<Unit[]> {
    await this.#read([...this.#unread.values()], this.list.gaps, (limits) => this.#factsReader(limits));
    this.units.isWhole = true;
    return this.units.listed.toSorted(byFile);
  }

  /** The result of a look-up in `units` or `resolver`. It may run several times, while files are read for it. */
  async get<Result>(lookUp: () => Result): Promise<Result> {
    return (await this.map([undefined], lookUp))[0] as Result;
  }

  /** Like `get` for each of some items. What they lack is read together. */
  async map<Item, Result>(items: readonly Item[], lookUp: (item: Item) => Result): Promise<Result[]> {
    const results = new Array<Result>(items.length);
    const pacer = new Pacer(this.context.signal);
    for (let waiting: Iterable<number> = items.keys(); ; ) {
      const lacking: number[] = [];
      for (const index of waiting) {
        if (pacer.due) await pacer.pause();
        try {
          results[index] = lookUp(items[index] as Item);
        } catch (thrown) {
          if (thrown !== notRead) throw thrown;
          lacking.push(index);
        }
      }
      if (lacking.length === 0) return results;
      await this.#readWanted();
      waiting = lacking;
    }
  }

  /** A file's name for the client. One that was not listed is named from `beside`, or else from any that was. */
  fileAt(path: string, beside: { file: string; path: string } | undefined = this.list.files[0]): string {
    const known = this.#listed.get(path)?.file;
    return known ?? (beside ? withSlashes(join(dirname(beside.file), relative(dirname(beside.path), path))) : path);
  }

  /** What was not seen so far. It also counts the files for the client, so ask once, at the end. */
  gaps(): Gaps {
    const gaps = this.list.gaps.summary();
    this.context.tally?.add(this.#listed.size - gaps.errors.length, gaps.errors);
    return { ...gaps, unparsed: gaps.unparsed.toSorted() };
  }

  async #readWanted(): Promise<void> {
    const { units, list, context } = this;
    const [paths, names] = [[...units.wantedPaths], new Map(units.wantedNames)];
    units.wantedPaths.clear();
    units.wantedNames.clear();
    if (names.size > maxNamesSearched) await this.readAll();
    else if (names.size > 0) {
      await this.#read([...this.#unread.values()], list.gaps, (limits) =>
        readerOfMentions([...names.values()], context.services.store, limits, this.#stored),
      );
      units.markSearched(names.keys());
    }
    const read = (limits: Limits): Examine<Reading<Facts>> => this.#factsReader(limits);
    await this.#read(
      paths.flatMap((path) => this.#unread.get(path) ?? []),
      list.gaps,
      read,
    );
    const { encoding } = this.#choice;
    const others = paths
      .filter((path) => !this.#listed.has(path) && units.files.has(path))
      .map((path) => ({ file: this.fileAt(path), path, encoding }));
    await this.#read(
      others.filter((file) => !isData(file)),
      new GapLog(),
      read,
    );
    for (const path of paths) if (!units.isRead(path)) units.add(path, undefined, false);
  }

  #factsReader(limits: Limits): Examine<Reading<Facts>> {
    return this.context.services.store.reader({ analysis: "factsOf" }, limits);
  }

  async #read(
    files: ListedFile[],
    gaps: GapLog,
    start: (limits: Limits) => Examine<Reading<Facts> | Lacking>,
  ): Promise<void> {
    if (files.length === 0) return;
    const passed = new Set<ListedFile>();
    const asked = askedLanguages(this.#choice);
    await eachFile(
      { ...this.list, files, gaps },
      {
        start: (pass) => start({ ...pass, timeoutMs: this.#choice.timeoutMs }),
        take: (outcome, listed) => {
          if (!("file" in outcome)) return passed.add(listed);
          const facts = outcome.value;
          const [path, language] = [withSlashes(listed.path), languageOfCode(outcome.language, facts)];
          const unit = new Unit(listed.file, path, language, resolutions[language.id] ?? byNameRules, facts);
          // A notebook is listed before its kernel is known.
          const isAsked =
            language.id === outcome.language ||
            (asked?.some((id) => id === language.id || id === outcome.language) ?? true);
          return this.units.add(path, unit, this.#listed.has(path) && language.hasReferences && isAsked);
        },
      },
      this.context,
    );
    for (const file of files) if (!passed.has(file)) this.#unread.delete(withSlashes(file.path));
  }
}

/** Whether a file is in a language that has no references, such as JSON. */
export function isData({ file, language }: ListedFile): boolean {
  return (language === undefined ? languageOfName(file) : findLanguage(language))?.hasReferences === false;
}
