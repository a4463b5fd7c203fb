import type { Corpus } from "../../corpus/install.ts";

/** A call, at the line and column of the called name, and what an independent resolver says that it means. */
export interface Judged {
  file: string;
  line: number;
  column: number;
  /** `path:line` of the names of its definitions: several for overloads, none for what lies outside the project. */
  targets: string[];
  isOfTopLevelFunction: boolean;
}

/** Lists the calls of which it knows the meaning. `files` are all of one project's, which is in `folder`. */
export interface TargetOracle {
  name: string;
  /** Each is a project of its own. */
  corpora: Corpus[];
  judge(folder: string, files: string[]): Judged[];
}
