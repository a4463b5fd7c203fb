import { LoraxError } from "../../core/errors.ts";
import { languageOfName } from "../../core/language/detect.ts";
import { tooLarge } from "../../host/files.ts";
import { decodeNamed, type Target } from "../sources/load-source.ts";
import type { FileVersion } from "./changed-files.ts";

/** What a worker needs to read a version: its path, or from a commit, its text. */
export async function targetOf(
  { file, path, blob }: FileVersion,
  { language, encoding }: Pick<Target, "language" | "encoding">,
  maxBytes: number,
): Promise<Target> {
  if (!blob) return { file, path, language, encoding };
  try {
    if (blob.size > maxBytes) throw tooLarge(file, blob.size, maxBytes);
    const bytes = await blob.git.read(blob.id);
    if (bytes) return { file, source: decodeNamed(bytes, file, encoding).text, language };
  } catch (error) {
    if (language || languageOfName(file) || LoraxError.from(error).code === "Cancelled") throw error;
    throw new LoraxError("UnsupportedLanguage", `Unsupported language: cannot tell it from the name ${file}`);
  }
  throw new LoraxError("NotFound", `The repository lacks a version of ${file}`, {
    hint: "loraxd does not fetch. In a partial clone, git diff with the same revisions brings what is missing.",
  });
}
