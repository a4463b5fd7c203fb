// The documents of a YAML file, each able to say where a part of it is.
import * as v from "valibot";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import { type ErrorDetails, LoraxError } from "../../core/errors.ts";
import type { SpecPath } from "../../core/search/rules/spec.ts";
import { decode } from "../../core/text/decode.ts";
import { nearest } from "../../core/text/nearest.ts";
import { readRegularFile } from "../../host/files.ts";
import { mebibyte } from "../settings.ts";
import type { Located } from "../sources/walk.ts";

const maxBytes = 4 * mebibyte;

export interface YamlPlace {
  file: string;
  line: number;
  column: number;
  startIndex: number;
}

export class YamlDocument {
  readonly file: string;
  readonly value: Record<string, unknown>;
  readonly #document: Document;
  readonly #lines: LineCounter;

  private constructor(file: string, document: Document, lines: LineCounter) {
    this.file = file;
    this.#document = document;
    this.#lines = lines;
    const [fault] = document.errors;
    if (fault) throw refusalAt(this.#placeAt(fault.pos[0]), `Invalid YAML: ${fault.message}`);
    if (!isMap(document.contents)) throw this.refusal([], "Expected keys and values, such as id, language and rule");
    try {
      // An alias inside its own anchor fails here, and not later in some walk without end.
      this.value = JSON.parse(JSON.stringify(document.toJS()));
    } catch (error) {
      throw this.refusal([], `Invalid YAML: ${(error as Error).message}`);
    }
  }

  /** Those that are not empty. Throws `InvalidQuery`, with the file and line. */
  static readAll({ file, path }: Located): YamlDocument[] {
    const { text } = decode(readRegularFile(path, file, maxBytes).bytes);
    const lineCounter = new LineCounter();
    return parseAllDocuments(text.replace(/\r(?!\n)/g, "\n"), { lineCounter, merge: true, prettyErrors: false })
      .filter(({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && !contents.value)))
      .map((document) => new YamlDocument(file, document, lineCounter));
  }

  /** The place of the last key or item on a path that the document has. */
  placeOf(path: SpecPath): YamlPlace {
    let node: unknown = this.#document.contents;
    let named = node;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
      const item = isSeq(node) ? node.items[Number(step)] : undefined;
      if (!pair && !item) break;
      [named, node] = pair ? [pair.key, pair.value] : [item, item];
    }
    return this.#placeAt((isNode(named) && named.range?.[0]) || 0);
  }

  refusal(path: SpecPath, message: string, details?: ErrorDetails): LoraxError {
    return refusalAt(this.placeOf(path), message, details);
  }

  /** `knownKeys` are suggested for one that the schema lacks. */
  parse<Schema extends v.GenericSchema>(
    schema: Schema,
    knownKeys: readonly string[] = [],
    value: unknown = this.value,
  ): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
    if (success) return output;
    const [issue] = issues;
    const path = issue.path?.map(({ key }) => key as string | number) ?? [];
    const key = String(path.at(-1));
    if (issue.expected === "never") {
      const [guess] = nearest(
        key,
        knownKeys.filter((known) => known !== key),
      );
      throw this.refusal(path, `The key ${key} is not supported here`, { hint: guess && `Did you mean ${guess}?` });
    }
    throw this.refusal(path, issue.input === undefined ? `The key ${key} is missing` : `In ${key}: ${issue.message}`);
  }

  #placeAt(startIndex: number): YamlPlace {
    const { line, col } = this.#lines.linePos(startIndex);
    return { file: this.file, line, column: col, startIndex };
  }
}

function refusalAt({ file, line, column }: YamlPlace, message: string, details: ErrorDetails = {}): LoraxError {
  return new LoraxError("InvalidQuery", `${file}:${line}:${column}: ${message}`, { ...details, file, line, column });
}
