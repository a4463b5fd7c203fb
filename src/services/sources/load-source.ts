import { LoraxError } from "../../core/errors.ts";
import { detectLanguage, findLanguage, languageOfName } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { Warning } from "../../core/model.ts";
import type { Source } from "../../core/syntax/parse.ts";
import { decode, markedEncoding } from "../../core/text/decode.ts";
import { readRegularFile, tooLarge } from "../../host/files.ts";

/** A file, or a text that stands for one. */
export interface Target {
  /** The name, as the client gave it. */
  file: string;
  /** Where to read it, if not at `file`. */
  path?: string;
  source?: string;
  language?: string;
  encoding?: string;
}

export interface LoadedSource extends Source {
  language: LanguageManifest;
  warnings: Warning[];
  stamp: string | undefined;
  /** The loop over files that it is read in, for the tree cache. */
  sweep?: number | undefined;
}

const shebangBytes = 256;

/** Reads and decodes a target, and settles its language. */
export function loadSource(target: Target, maxBytes: number): LoadedSource {
  const { file, path = file, source, encoding } = target;
  const stated = target.language === undefined ? undefined : findLanguage(target.language);
  if (source !== undefined) {
    if (source.length > maxBytes) throw tooLarge(file, source.length, maxBytes);
    const text = source.startsWith("\ufeff") ? source.slice(1) : source;
    return { file, text, language: stated ?? detect(file, text), warnings: [], stamp: undefined };
  }
  if (!stated && !languageOfName(file)) {
    // Only a #! line can help, so a large file of another kind is refused unread.
    const head = readRegularFile(path, file, maxBytes, shebangBytes).bytes;
    detect(file, decode(head, markedEncoding(head) ?? (head.includes(0) ? "utf-16le" : "utf-8")).text);
  }
  const { bytes, stamp } = readRegularFile(path, file, maxBytes);
  const { text, guessed } = decodeNamed(bytes, file, encoding);
  const warnings: Warning[] = guessed
    ? [{ code: "EncodingGuessed", message: `Read as ${guessed}; set "encoding" if that is wrong` }]
    : [];
  return { file, text, language: stated ?? detect(file, text), warnings, stamp };
}

export function decodeNamed(bytes: Uint8Array, file: string, encoding: string | undefined): ReturnType<typeof decode> {
  try {
    return decode(bytes, encoding);
  } catch (error) {
    if (!(error instanceof LoraxError && error.code === "BinaryFile")) throw error;
    throw new LoraxError(error.code, `${error.message}: ${file}`, error.details);
  }
}

function detect(file: string, text: string): LanguageManifest {
  const language = detectLanguage(file, text);
  if (language) return language;
  throw new LoraxError("UnsupportedLanguage", `Unsupported language: cannot tell it from the name ${file}`, {
    hint: 'Name it with "language" (--language); the languages command lists them.',
  });
}
