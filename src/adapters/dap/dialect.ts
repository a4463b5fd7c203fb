import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { LoraxError } from "../../core/errors.ts";
import type { Position } from "../../core/text/lines.ts";
import { type DebugQuery, isChangedOnDisk } from "../../services/debug/launch.ts";

/** The source reference of a query that was given as text, or whose file has changed. It lasts for the whole run. */
export const queryReference = 1;

/** How one client counts lines and spells paths. */
export class Dialect {
  readonly #firstLine: number;
  readonly #firstColumn: number;
  readonly #usesUris: boolean;

  constructor(client: { linesStartAt1?: boolean; columnsStartAt1?: boolean; pathFormat?: string }) {
    this.#firstLine = client.linesStartAt1 === false ? 0 : 1;
    this.#firstColumn = client.columnsStartAt1 === false ? 0 : 1;
    this.#usesUris = client.pathFormat === "uri";
  }

  place({ row, column }: Position): { line: number; column: number } {
    return { line: row + this.#firstLine, column: column + this.#firstColumn };
  }

  position(line: number, column: number | undefined): { row: number; column?: number } {
    return { row: line - this.#firstLine, column: column === undefined ? undefined : column - this.#firstColumn };
  }

  source(file: string): DebugProtocol.Source {
    return { name: basename(file), path: this.#usesUris ? pathToFileURL(file).href : file };
  }

  querySource(query: DebugQuery): DebugProtocol.Source {
    if (!query.file) return { name: "query.scm", sourceReference: queryReference };
    const onDisk = this.source(query.file);
    return isChangedOnDisk(query)
      ? { ...onDisk, origin: "as it was launched", sourceReference: queryReference }
      : onDisk;
  }

  path(given: string): string {
    if (!this.#usesUris || !given.startsWith("file:")) return given;
    try {
      return fileURLToPath(given);
    } catch {
      throw new LoraxError("InvalidRequest", `Not the URI of a local file: ${given.slice(0, 200)}`);
    }
  }
}
