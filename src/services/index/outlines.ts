import type { Definition } from "../../core/facts/record.ts";
import type { RunContext } from "../run/context.ts";
import { eachFile } from "../run/each-file.ts";
import type { FileList } from "../run/list-files.ts";

/** The definitions of a file or of an open document. */
export interface FileOutline {
  file: string;
  /** Absolute. An open document has none. */
  path?: string;
  language: string;
  definitions: readonly Definition[];
}

/** Few, so that other clients' requests do not queue behind a workspace's load. */
export const filesAheadInWorkspace = 16;

/** The outlines of listed files as they are now, which the store then holds. */
export async function heldOutlines(list: FileList, context: RunContext, timeoutMs?: number): Promise<FileOutline[]> {
  const outlines: FileOutline[] = [];
  await eachFile(
    list,
    {
      ahead: filesAheadInWorkspace,
      start: (pass) => context.services.store.reader({ analysis: "outlineOf", hold: true }, { ...pass, timeoutMs }),
      take: ({ file, language, value }, { path }) =>
        outlines.push({ file, path, language, definitions: value.definitions }),
    },
    context,
  );
  return outlines;
}
