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
  generated?: true | undefined;
}

/** Few, so that other clients' requests do not queue behind a workspace's load. */
export const filesAheadInWorkspace = 16;

/** The outlines of listed files as they are now, which the store then holds. `withExtras` parses them whole. */
export async function heldOutlines(
  list: FileList,
  context: RunContext,
  timeoutMs?: number,
  withExtras = false,
): Promise<FileOutline[]> {
  const analysis = withExtras ? "factsOf" : "outlineOf";
  const outlines: FileOutline[] = [];
  await eachFile(
    list,
    {
      ahead: filesAheadInWorkspace,
      start: (pass) => context.services.store.reader({ analysis, hold: !withExtras }, { ...pass, timeoutMs }),
      take: ({ file, language, value: { definitions, extras, generated } }, { path }) =>
        outlines.push({
          file,
          path,
          language,
          generated,
          definitions: extras ? definitions.concat(extras) : definitions,
        }),
    },
    context,
  );
  return outlines;
}
