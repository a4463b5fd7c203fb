import { code, endOfDelimited, isWordCharacter, unsure } from "./literals.ts";
import type { Reader } from "./reader.ts";

const [less, greater, slash, equals] = [code("<"), code(">"), code("/"), code("=")];
const [openBrace, closeBrace, singleQuote, doubleQuote] = [code("{"), code("}"), code("'"), code('"')];

/** Reads an element from its `<`, and tells whether any `{code}` in it, which `readCode` reads, holds a definition. */
export function readElement(reader: Reader, readCode: () => boolean): boolean {
  const { text } = reader;
  let holdsDefinition = false;
  const onCode = (): void => {
    if (readCode()) holdsDefinition = true;
  };
  let open = readTag(reader, onCode);
  while (open > 0) {
    const character = text.charCodeAt(reader.at);
    if (character === less) open += readTag(reader, onCode);
    else if (character === openBrace) onCode();
    else if (character === greater || character === closeBrace || reader.at >= text.length) throw unsure;
    else reader.at++;
  }
  return holdsDefinition;
}

/** Reads a tag, and returns how many more elements are open after it: 1, 0 or -1. */
function readTag(reader: Reader, onCode: () => void): number {
  const { text } = reader;
  if (text.charCodeAt(++reader.at) === slash) {
    reader.at = endOfDelimited(text, reader.at, ">");
    return -1;
  }
  // Type arguments, as in `<List<Item> />`.
  let angles = 0;
  for (let last = 0, character = reader.skipSpace(); character >= 0; character = reader.skipSpace()) {
    if (character === openBrace) onCode();
    else if (character === singleQuote || character === doubleQuote) {
      reader.at = endOfDelimited(text, reader.at + 1, text.charAt(reader.at));
    } else {
      reader.at++;
      if (character === less && angles === 0 && !isWordCharacter(text.charCodeAt(reader.at - 2))) break;
      if (character === less) angles++;
      else if (character === greater && last !== equals && angles-- === 0) return last === slash ? 0 : 1;
    }
    last = character;
  }
  throw unsure;
}
