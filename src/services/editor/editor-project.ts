import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Defined, Unit } from "../../core/resolve/unit.ts";
import { realPath } from "../../host/files.ts";
import { Project } from "../graph/project.ts";
import { type Subject, subjectAt } from "../graph/subject.ts";
import type { RunContext } from "../run/context.ts";
import { GapLog } from "../run/gap-log.ts";
import { type FileList, type ListedFile, listFiles } from "../run/list-files.ts";
import { withSlashes } from "../sources/disk-within.ts";
import type { Document } from "./document.ts";
import { type Declaration, declarationOf, type Position } from "./model.ts";
import { pathOfUri } from "./uris.ts";

/** A project as an editor sees it: the text of each open document stands for its file, or for one that is not saved yet. */
export class EditorProject extends Project {
  readonly #uris: Map<string, string>;
  readonly #path: string;

  /** `documents` are the open ones, and last the one that is asked about. */
  static async of(
    documents: Document[],
    folders: readonly string[],
    home: string,
    context: RunContext,
  ): Promise<EditorProject> {
    const empty: FileList = { files: [], folders: [], only: undefined, gaps: new GapLog() };
    const list = folders.length > 0 ? await listFiles({ paths: folders }, context) : empty;
    const files = new Map<string, ListedFile>(list.files.map((file) => [file.path, file]));
    const uris = new Map<string, string>();
    let path = "";
    for (const { uri, text: source, language } of documents) {
      // What has no file imports as if it were in the first folder.
      const file = pathOfUri(uri) ?? `${home}/${encodeURIComponent(uri)}`;
      path = realPath(file);
      uris.set(withSlashes(path), uri);
      if (language) files.set(path, { file, path, source, language: language.id });
    }
    return new EditorProject({ ...list, files: [...files.values()] }, uris, withSlashes(path), context);
  }

  private constructor(list: FileList, uris: Map<string, string>, path: string, context: RunContext) {
    super(list, {}, context);
    this.#uris = uris;
    this.#path = path;
  }

  /** The document that is asked about. */
  unit(): Promise<Unit | undefined> {
    return this.get(() => this.units.at(this.#path));
  }

  subjectAt({ line, character }: Position): Promise<(Subject & { isSure: boolean }) | undefined> {
    return subjectAt(this, this.#path, line + 1, character + 1);
  }

  uriOf(path: string): string {
    const file = this.fileAt(path);
    return this.#uris.get(path) ?? pathToFileURL(isAbsolute(file) ? file : path).href;
  }

  declare(defined: Defined): Declaration {
    const { unit, owner, outer } = defined;
    return declarationOf(defined, {
      uri: this.uriOf(unit.path),
      language: unit.language.id,
      parent: owner ?? outer?.name,
    });
  }

  /** A file, where that stands for a module or for the code at its top level. */
  declareFile(path: string): Declaration {
    const start = { line: 0, character: 0 };
    const [uri, range] = [this.uriOf(path), { start, end: start }];
    const name = decodeURIComponent(pathToFileURL(path).href.replace(/.*\//, ""));
    return { uri, language: "", type: "file", name, parent: undefined, range, nameRange: range };
  }
}
