/** The keywords that the scanner tells apart, by the token kind that they share. */
const shared = {
  specifier: `static extern inline __inline __inline__ __forceinline register const volatile restrict __restrict__
    __extension__ _Atomic _Noreturn _Thread_local thread_local __thread constexpr _Complex`,
  primitive: "void char int float double bool",
  size: "signed unsigned long short",
  record: "struct union enum",
  attribute: "__attribute__ __attribute __declspec alignas _Alignas",
  asm: "asm _asm __asm __asm__",
  typeof: "typeof __typeof __typeof__ typeof_unqual",
  typedef: "typedef",
  condition: "if while for switch __except",
  else: "else",
  do: "do __try __finally",
  case: "case default",
  jump: "return goto break continue",
  sizeof: "sizeof",
};

const cpp = {
  ...shared,
  specifier: `${shared.specifier} virtual explicit friend mutable constinit consteval typename`,
  primitive: `${shared.primitive} auto`,
  record: `${shared.record} class`,
  typeof: `${shared.typeof} decltype`,
  condition: `${shared.condition} catch`,
  do: `${shared.do} try`,
  jump: `${shared.jump} throw co_return co_yield co_await new delete`,
  infix: "and or not xor bitand bitor not_eq",
  noexcept: "noexcept",
  access: "public protected private",
  namespace: "namespace",
  template: "template",
  using: "using concept",
  requires: "requires",
  operator: "operator",
};

export type KeywordKind = keyof typeof cpp;

/** Gives the kind of the word at a span of a text, without copying it. */
export type KeywordFinder = (text: string, start: number, end: number) => KeywordKind | "word";

interface Keyword {
  word: string;
  kind: KeywordKind;
  /** Another in the same slot of the table. */
  next: Keyword | undefined;
}

/** For short words, this loop is several times quicker than `startsWith`. */
function isAt(word: string, text: string, start: number): boolean {
  let index = 0;
  while (index < word.length && word.charCodeAt(index) === text.charCodeAt(start + index)) index++;
  return index === word.length;
}

function finderOf(table: Partial<Record<KeywordKind, string>>): KeywordFinder {
  const slotOf = (text: string, start: number, end: number): number =>
    (text.charCodeAt(start) * 31 + text.charCodeAt(end - 1) * 7 + (end - start) * 131) & 1023;
  const slots = new Array<Keyword | undefined>(1024).fill(undefined);
  for (const [kind, words] of Object.entries(table) as [KeywordKind, string][]) {
    for (const word of words.split(/\s+/)) {
      const slot = slotOf(word, 0, word.length);
      slots[slot] = { word, kind, next: slots[slot] };
    }
  }
  return (text, start, end) => {
    for (let keyword = slots[slotOf(text, start, end)]; keyword; keyword = keyword.next) {
      if (keyword.word.length === end - start && isAt(keyword.word, text, start)) return keyword.kind;
    }
    return "word";
  };
}

export const keywordsOfC: KeywordFinder = finderOf(shared);
export const keywordsOfCpp: KeywordFinder = finderOf(cpp);
