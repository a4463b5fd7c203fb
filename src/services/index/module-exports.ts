// In some languages another file, a manifest, says what is exported. A file's own record cannot know that.
import { dirname, join } from "node:path";
import type { Definition, Facts } from "../../core/facts/record.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { remembered } from "../../core/resolve/files.ts";
import type { RunContext } from "../run/context.ts";
import { languageUnread } from "../run/list-files.ts";
import { diskWithin, withSlashes } from "../sources/disk-within.ts";
import type { Target } from "../sources/load-source.ts";
import { Witnesses } from "../sources/witnesses.ts";
import type { Kept } from "./memory.ts";
import type { Reading } from "./reading.ts";

/** What the modules around one file make of its definitions. */
export interface Exports {
  /** Equal while those modules stay the same. */
  key: string;
  apply<Each extends Definition>(definitions: readonly Each[]): Each[];
}

interface Folder extends Kept {
  files: string[];
  witnesses: Witnesses;
}

/** How far above a file its module may be. */
const maxLevels = 6;

/** Finds the `Exports` of files, for one request. A file in a language without manifests has none, at once. */
export function exportsFinder(context: RunContext): (target: Target) => Promise<Exports> | undefined {
  const { services, roots, signal } = context;
  const disk = diskWithin(roots);
  const byFolder = new Map<string, ReturnType<typeof readModules>>();
  const listings = new Map<string, string[]>();

  const filesIn = (path: string, endings: readonly string[]): string[] => {
    const key = `${endings} in ${path}`;
    let folder = services.store.memory.get(key) as Folder | undefined;
    if (!folder?.witnesses.areUnchanged) {
      const witnesses = new Witnesses(() => {});
      witnesses.note(path);
      const names = diskWithin(undefined).list(path);
      const files = names.filter((name) => endings.some((ending) => name.toLowerCase().endsWith(ending)));
      folder = { path, files: files.map((name) => join(path, name)), witnesses, bytes: 300 * (1 + files.length) };
      services.store.memory.set(key, folder, false);
    }
    return folder.files.filter(disk.isFile);
  };

  const modulesAbove = (start: string, endings: readonly string[]): string[] => {
    const folders = new Set([start]);
    for (const folder of folders) if (folders.size < maxLevels) folders.add(dirname(folder));
    return [...folders].flatMap((folder) =>
      remembered(listings, `${endings} ${folder}`, () => filesIn(folder, endings)),
    );
  };

  const readModules = async (paths: string[], id: string): Promise<(path: string) => Exports> => {
    const language = findLanguage(id);
    const read = services.store.reader({ analysis: "factsOf" }, { signal });
    const outcomes = await Promise.allSettled(paths.map(async (path) => read({ file: path, path })));
    const readings = outcomes.flatMap((each) => (each.status === "fulfilled" ? (each.value as Reading<Facts>) : []));
    const [{ resolutions }, { Unit }] = await Promise.all([
      import("#resolutions"),
      import("../../core/resolve/unit.ts"),
    ]);
    const rules = resolutions[id] ?? {};
    // A file that has just changed has no stamp yet.
    const key = readings.map(({ file, record }) => `${file} ${record.stamp ?? Math.random()}`).join();
    let modules: InstanceType<typeof Unit>[] | undefined;
    const isExported = (path: string, definition: Definition): true | undefined => {
      modules ??= readings.map(({ file, value }) => new Unit(file, withSlashes(file), language, rules, value));
      return rules.isExportedBy?.(modules, withSlashes(path), definition) || undefined;
    };
    return (path) => ({ key, apply: (all) => all.map((each) => ({ ...each, exported: isExported(path, each) })) });
  };

  return (target) => {
    const [{ path }, id] = [target, languageUnread(target)];
    const endings = id === undefined ? undefined : findLanguage(id).moduleFiles;
    if (path === undefined || id === undefined || !endings) return undefined;
    const folder = dirname(path);
    const paths = modulesAbove(folder, endings);
    const hasManifest = paths.some((each) => each.toLowerCase().endsWith(endings[0] as string));
    // Without a manifest a module speaks for itself, which spares a full parse of it and of those beside it.
    if (!hasManifest && (paths.length === 0 || paths.includes(path))) return undefined;
    const modules = remembered(byFolder, `${id} ${folder}`, () => readModules(paths, findLanguage(id).id));
    return modules.then((exportsOf) => exportsOf(path));
  };
}
