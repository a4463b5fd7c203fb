const blocks = "subroutine|function|module|submodule|program|interface|type|if|do|select|block|associate|procedure";
const closing = new RegExp(`^end ?(?:(${blocks})\\b|$)`);
const opening =
  /^(?:(?:\w.*\W)?(subroutine|function) \w|((?:sub)?module)\b(?! procedure)|(program) |(?:abstract )?(interface)\b|(type) ?(?:,|::| (?!is\b)\w)|(do)\b(?! ?\d)|(select) ?(?:case|type|rank)|(block)$|(associate) ?\(|(if) ?\(.*\bthen$)/;

export interface BlockMark {
  opens: boolean;
  /** The block's keyword, in lower case. Empty for a bare `end`. */
  keyword: string;
}

/** The block that a statement, without its comments and continuation marks, opens or closes. */
export function blockMarkOf(statement: string): BlockMark | undefined {
  const words = statement.toLowerCase().replace(/\s+/g, " ").trim();
  const plain = words.replace(/^\d+ |^\w+ ?: ?(?!:)/, "").slice(0, 1000);
  const opens = !plain.startsWith("end");
  const match = (opens ? opening : closing).exec(plain);
  return match ? { opens, keyword: match.slice(1).find(Boolean) ?? "" } : undefined;
}
