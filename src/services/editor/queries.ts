import { basename } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage, knownLanguage } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { JsonSchema } from "../../core/search/query/infer-schema.ts";
import type { Completions } from "../analyses/editor/query/complete.ts";
import type { QueryText } from "../analyses/editor.ts";
import type { Services } from "../services.ts";
import type { Document } from "./document.ts";
import type { Documents } from "./documents.ts";
import { headerOf, languageOfFolder } from "./identify.ts";
import type { Explanation, Finding, Report } from "./model.ts";

const howToName = 'Begin it with a comment such as "; language: python", or keep it in a folder queries/python/.';

/** What one client can do with query documents. */
export class Queries {
  /** The language of the queries that name none. */
  defaultLanguage: LanguageManifest | undefined;
  readonly #services: Services;
  readonly #documents: Documents;
  /** The queries in runtime mode. */
  readonly #samples = new WeakMap<Document, { uri: string; language: LanguageManifest | undefined }>();

  constructor(services: Services, documents: Documents) {
    this.#services = services;
    this.#documents = documents;
  }

  /** With a sample, a query is in runtime mode; without one, in design mode. */
  setSample(query: Document, sample: Document | undefined): void {
    if (sample) this.#samples.set(query, { uri: sample.uri, language: sample.language });
    else this.#samples.delete(query);
  }

  sampleOf(query: Document): string | undefined {
    return this.#samples.get(query)?.uri;
  }

  languageOf(query: Document): LanguageManifest | undefined {
    const header = headerOf(query.text);
    if (header) return knownLanguage(header.name);
    const sample = this.#samples.get(query);
    const ofSample = sample && (this.#documents.overlay(sample.uri) ?? sample).language;
    return languageOfFolder(query.file) ?? this.defaultLanguage ?? ofSample;
  }

  complete(query: Document, index: number, signal: AbortSignal): Promise<Completions> {
    return query.run("completeQueryText", { ...this.#textOf(query), index }, signal);
  }

  explain(query: Document, index: number, signal: AbortSignal): Promise<Explanation | undefined> {
    return query.run("explainQueryText", { ...this.#textOf(query), index }, signal);
  }

  inferSchema(query: Document, signal: AbortSignal): Promise<JsonSchema> {
    const text = this.#textOf(query);
    const language = text.language ?? headerOf(query.text)?.name;
    if (language !== undefined) return query.run("inferSchema", { ...text, language }, signal);
    throw new LoraxError("UnsupportedLanguage", "The query names no language", { hint: howToName });
  }

  async check(query: Document, signal: AbortSignal): Promise<Report> {
    const text = this.#textOf(query);
    const findings = await query.run("checkQueryText", text, signal);
    if (text.language === undefined) findings.unshift(noLanguage(query));
    const diagnostics = findings.map((finding) => query.diagnosticOf(finding));
    const uri = this.sampleOf(query);
    if (uri === undefined || findings.some(({ severity }) => severity === "error")) return { diagnostics };
    const run = await this.#runOn(uri, query, text, signal);
    return { ...run, diagnostics: [...diagnostics, ...run.diagnostics] };
  }

  async #runOn(uri: string, query: Document, text: QueryText, signal: AbortSignal): Promise<Report> {
    try {
      const sample = await this.#documents.find(uri, signal);
      const snapshot = sample.snapshot();
      const name = basename(sample.file);
      if (snapshot.language !== text.language) {
        throw new LoraxError(
          "InvalidRequest",
          `The query is for ${text.language}, but ${name} is ${snapshot.language}`,
        );
      }
      const counts = await sample.run("countMatches", { ...snapshot, query: text.query }, signal);
      const patterns = counts.map(({ pattern, matches, ...span }) => ({
        pattern,
        range: query.rangeOf(span),
        matches,
      }));
      const diagnostics = counts.map(({ start, matches }) => {
        const message = `${matches} ${matches === 1 ? "match" : "matches"} in ${name}`;
        // One character, since an editor underlines the range.
        return query.diagnosticOf({ start, end: start + 1, severity: "information", code: "MatchCount", message });
      });
      return { diagnostics, patterns };
    } catch (thrown) {
      const { code, message } = LoraxError.from(thrown);
      const remark = { severity: "warning" as const, code, message: `Not run on the sample. ${message}` };
      return { diagnostics: [query.diagnosticOf({ ...remark, start: 0, end: 0 })] };
    }
  }

  #textOf(query: Document): QueryText {
    const { maxMessageBytes } = this.#services.settings;
    if (query.text.length <= maxMessageBytes) return { query: query.text, language: this.languageOf(query)?.id };
    throw new LoraxError("MessageTooLarge", `The query is over the limit of ${maxMessageBytes} characters`, {
      hint: "Raise the limit with --max-message-bytes.",
    });
  }
}

function noLanguage(query: Document): Finding {
  const header = headerOf(query.text);
  const code = "UnsupportedLanguage";
  try {
    if (header) findLanguage(header.name);
  } catch (thrown) {
    const { message, details } = LoraxError.from(thrown);
    const { start = 0, end = 0 } = header ?? {};
    return { start, end, severity: "error", code, message: `${message}. ${details.hint}`, fixes: details.suggestions };
  }
  const message = `The query names no language, so only its syntax is checked. ${howToName}`;
  return { start: 0, end: 0, severity: "information", code, message };
}
