import type { Definition, Import } from "../facts/record.ts";
import type { Files } from "./files.ts";
import type { Unit } from "./unit.ts";

/** What `grammars/<id>/resolution.ts` exports as `rules`: how one language's names reach across files. */
export interface Rules {
  /**
   * Where a name is looked for if its file does not bind it. Without this, names only match.
   *
   * | reach | in |
   * |---|---|
   * | `modules` | what the file imports |
   * | `namespaces` | the classes and namespaces around it and those that the file opens, whichever files define them |
   * | `session` | the files that run together with it |
   */
  reach?: "modules" | "namespaces" | "session";
  /** The files that an import means, or else a folder. */
  locate?(imported: Pick<Import, "module" | "path">, from: Unit, files: Files): string[];
  /** An import is a path of names, such as `a.b.C`, and no file's name. */
  importsPaths?: true;
  /** All that a module defines or imports can be imported from it. */
  offersAll?: true;
  /** The module of this name in another, whose `path` is a file or a folder. */
  submodule?(path: string, name: string, files: Files): string | undefined;
  /** The module that a first name means, where no import says so, as Rust's `crate`. `super` is the one around. */
  rootModule?(name: string, path: string, files: Files): string | undefined;
  /** The namespace of a file's top level. Default: its package. */
  namespaceOf?(path: string, packageName: string | undefined): string;
  /** Whether a definition is in view only of its own file and of those that include it. */
  isFileLocal?(definition: Definition): boolean;
  /** The files that may load this one without naming it, the nearest first. */
  ownersOf?(path: string, files: Files): string[];
  /** The files that are part of a module by where they lie. */
  unnamedParts?(module: Unit, files: Files): string[];
  /** Whether a file is a test, which runs with the nearest module loaded. */
  testsModules?(path: string): boolean;
  /** Whether a module lets those who import it call a function, which is in the file at `path`. */
  lets?(module: Unit, name: string, path: string): boolean;
  /** A segment's `exported`, given the manifest's `moduleFiles` in the folders above its file, the nearest first. */
  isExportedBy?(modules: readonly Unit[], path: string, definition: Definition): boolean;
  /** A method reaches the others of its class by their bare names. */
  implicitSelf?: true;
  /** A bare name may be a member that the same file defines, as in the template of a Vue component. */
  namesOwnMembers?: true;
  /** The receivers that mean the class around, and those that mean its bases. */
  self?: RegExp;
  base?: RegExp;
  /** Finds, in a method's signature, its own name for its object. */
  selfInSignature?: RegExp;
  /** What is no part of a receiver's names, besides type arguments. */
  notOfReceiver?: RegExp;
  /** A variable can hold a module, so that `x.f` may mean a function at a top level. */
  modulesAreValues?: true;
  /** Of functions with one name in one scope: the last holds, the arguments choose, or each has a block of its own. */
  sameName?: "replaces" | "overloads" | "apart";

  // What `unused` keeps.
  /** The types of definition that are judged at all. Default: functions, methods and types. */
  judged?: RegExp;
  /** Whether code that is not here may use a definition. Default: unless its signature says that it is private. */
  isPublic?(definition: Definition, unit: Unit, files: Files): boolean;
  /** The qualified names that a runtime or a framework calls. */
  entryPoints?: RegExp;
  /** The names and signatures of what the language itself calls. */
  special?: RegExp;
  /** The methods that may serve an interface that their class does not name. */
  conventional?: RegExp;
  /** The bases that bring no method to override. */
  plainBases?: RegExp;
  /** The signature of a class whose base is the result of a call. */
  computedBase?: RegExp;
  /** What shows that a class finds its subclasses: its signature, a member that it has, or one that is called on it. */
  registers?: RegExp;
  /** The signature of a method that is called without the name of its class. */
  extension?: RegExp;
  /** Its text and attributes may hold the code of any language, which is not analysed. */
  isTemplate?: true;
  /** The path of a file that marks a project's folder, and of one that marks each folder of a package. */
  projectFile?: RegExp;
  packageFile?: RegExp;
}
