// What a map says before its definitions.
import { findLanguage, languageOfName } from "../../core/language/detect.ts";
import type { RunContext } from "../run/context.ts";
import { type FileList, innerPath } from "../run/list-files.ts";

/** The counts are sorted, the largest first. */
export interface Introduction {
  fileCount: number;
  languages: [name: string, files: number][];
  folders: [name: string, files: number][];
  /** The first paragraph of prose in the README. */
  readme?: { file: string; text: string } | undefined;
}

export async function introduce(list: FileList, context: RunContext): Promise<Introduction> {
  const { files } = list;
  const paths = files.map(({ file, path }) =>
    (list.folders.length === 1 ? innerPath(list, path) : file).split(/[\\/]/),
  );
  const tops = new Map(counted(paths.map((parts) => parts[0])));
  // A folder that holds half of the files, as `src` may, is told by its parts.
  const folderOf = (parts: string[]): string | undefined => {
    const depth = Math.min(parts.length - 1, (tops.get(parts[0] ?? "") ?? 0) * 2 > files.length ? 2 : 1);
    return depth > 0 ? `${parts.slice(0, depth).join("/")}/` : undefined;
  };
  return {
    fileCount: files.length,
    languages: counted(
      files.map(({ file, language }) => (language ? findLanguage(language) : languageOfName(file))?.name),
    ),
    folders: counted(paths.map(folderOf)),
    readme: await readmeOf(list, context),
  };
}

function counted(names: (string | undefined)[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

async function readmeOf(list: FileList, { services, signal }: RunContext): Promise<Introduction["readme"]> {
  const listed = list.files.find(({ path }) => /^readme\.(?:md|markdown)$/i.test(innerPath(list, path)));
  // The map does without one that cannot be read.
  const read = listed && (await services.pool.run("readDocument", listed, { signal }).catch(() => undefined));
  const paragraphs = (read?.text ?? "")
    .slice(0, 20_000)
    .replace(/^```.*?^```|^#[^\n]*$/gms, "\n")
    .replace(/!\[[^\]]{0,200}\]\([^)]{0,500}\)|<[^>]{0,500}>|\*\*/g, "")
    .replace(/\[([^\]]{0,200})\](?:\([^)]{0,500}\)|\[[^\]]{0,200}\])/g, "$1")
    .split(/\n\s*\n/);
  const text = paragraphs
    .find((each) => /^\s*[\p{L}`]/u.test(each) && (each.match(/\p{L}+/gu)?.length ?? 0) >= 5 && !each.includes(" | "))
    ?.trim();
  return listed && text ? { file: listed.file, text } : undefined;
}
