// The findings of the workspace's rules, for an editor.
import { dirname, resolve } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import type { Finding } from "../../core/search/rules/findings.ts";
import { currentStamp, realPath } from "../../host/files.ts";
import { configIn, findRuleFiles } from "../rules/find-rule-files.ts";
import { RuleBook } from "../rules/rule-book.ts";
import type { RunContext } from "../run/context.ts";
import { type MatchWork, matchFiles } from "../run/match-files.ts";
import { isWithin } from "../sources/roots.ts";
import type { Document } from "./document.ts";
import type { Diagnostic } from "./model.ts";
import { pathOfUri } from "./uris.ts";

const maxPerFile = 1000;
const maxFiles = 1000;

const severities = { error: "error", warning: "warning", info: "information", hint: "hint", off: "hint" } as const;

export class Linter {
  /** Rule files or folders, from each of the client's folders. Without any, the nearest `sgconfig.yml` counts. */
  rules: readonly string[] = [];
  readonly #context: Omit<RunContext, "signal">;
  readonly #complain: (message: string) => void;
  /** For each folder, its rules, and the stamps of the files that they were read from. */
  readonly #books = new Map<string, { stamps: string; book: Promise<RuleBook> }>();
  readonly #complaints = new Map<string, string>();

  constructor(context: Omit<RunContext, "signal">, complain: (message: string) => void) {
    this.#context = context;
    this.#complain = complain;
  }

  /** By the rules of the innermost folder that holds it. A document that has no file gets those of the first. */
  async inDocument(document: Document, folders: readonly string[], signal: AbortSignal): Promise<Diagnostic[]> {
    const file = pathOfUri(document.uri);
    const path = file && realPath(file);
    const around = folders.map(realPath).filter((folder) => !path || isWithin(folder, path));
    const [folder] = path ? around.sort((a, b) => b.length - a.length) : around;
    const book = folder === undefined ? undefined : await this.#bookOf(folder, signal);
    if (!book) return [];
    let diagnostics: Diagnostic[] = [];
    const { text: source, language, file: name } = document.snapshot();
    // A worker leaves out a byte order mark, which is a character to the editor.
    const shift = Number(source.startsWith("\ufeff"));
    const rangeOf = (start: number, end: number) => document.rangeOf({ start: start + shift, end: end + shift });
    const take: MatchWork["take"] = (reported, findings) => {
      diagnostics = findings.slice(0, maxPerFile).map((finding, index) => ({
        ...diagnosticOf(finding, reported[index]?.language ?? language, book),
        range: rangeOf(finding.startIndex, finding.endIndex),
        actions: finding.edits.map(({ title = `Fix ${finding.ruleId}`, start, end, text }) => ({
          title,
          range: rangeOf(start, end),
          newText: text,
        })),
      }));
    };
    const work = { set: book.set, without: () => book.without(path ?? name, around), withDiff: false, take };
    await matchFiles({ source, language, file: name }, work, { ...this.#context, signal });
    return diagnostics;
  }

  /** The findings of the files as they are saved, by path. */
  async inFolders(folders: readonly string[], signal: AbortSignal): Promise<Map<string, Diagnostic[]>> {
    const found = new Map<string, Diagnostic[]>();
    for (const folder of folders) {
      const book = await this.#bookOf(realPath(folder), signal);
      if (!book) continue;
      const take: MatchWork["take"] = (reported, findings) => {
        const { file, language } = reported[0] as (typeof reported)[number];
        const kept = findings.slice(0, maxPerFile);
        if (found.size < maxFiles)
          found.set(
            file,
            kept.map((finding, index) => diagnosticOf(finding, reported[index]?.language ?? language, book)),
          );
      };
      const work: MatchWork = {
        set: book.set,
        without: ({ path }) => book.without(path, [realPath(folder)]),
        withDiff: false,
        take,
      };
      const language = [...new Set(book.active.map((rule) => rule.language))];
      if (language.length > 0) await matchFiles({ paths: [folder], language }, work, { ...this.#context, signal });
    }
    return found;
  }

  /** Rules that cannot run give no findings, and one complaint. */
  async #bookOf(folder: string, signal: AbortSignal): Promise<RuleBook | undefined> {
    try {
      const named = this.rules.length > 0 ? this.rules.map((each) => resolve(folder, each)) : this.#configAbove(folder);
      if (named.length === 0) return undefined;
      const { rules, utils } = await findRuleFiles(named, { ...this.#context, signal });
      const stamps = JSON.stringify([...rules, ...utils].map(({ path }) => [path, currentStamp(path)]));
      let known = this.#books.get(folder);
      if (known?.stamps !== stamps) {
        // Other checks wait for the same book, so this one's end does not stop it.
        known = { stamps, book: RuleBook.read(named, { ...this.#context, signal: new AbortController().signal }) };
        this.#books.set(folder, known);
      }
      const book = await known.book;
      this.#complaints.delete(folder);
      return book;
    } catch (thrown) {
      const { code, message } = LoraxError.from(thrown);
      if (code === "Cancelled") throw thrown;
      if (this.#complaints.get(folder) !== message) this.#complain(`The rules cannot run. ${message}`);
      this.#complaints.set(folder, message);
      return undefined;
    }
  }

  /** Under roots, only the folder's own. */
  #configAbove(folder: string): string[] {
    const config = configIn(folder, this.#context);
    if (config || this.#context.roots || dirname(folder) === folder) return config ? [config] : [];
    return this.#configAbove(dirname(folder));
  }
}

function diagnosticOf(finding: Finding, language: string, book: RuleBook): Diagnostic {
  const { ruleId, message, line, column, endLine, endColumn } = finding;
  const rule = book.find(ruleId, language);
  return {
    severity: severities[rule?.severity ?? "hint"],
    code: ruleId,
    message: message || ruleId,
    url: rule?.url ?? undefined,
    range: { start: { line: line - 1, character: column - 1 }, end: { line: endLine - 1, character: endColumn - 1 } },
  };
}
