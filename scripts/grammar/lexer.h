// What the scanners of our own grammars have in common. The build puts it beside each.
#include "tree_sitter/parser.h"

static inline void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static inline bool take(TSLexer *lexer, int32_t c) {
  if (lexer->lookahead != c) return false;
  advance(lexer);
  return true;
}

static inline bool is_among(int32_t c, const char *signs) {
  while (*signs && *signs != c) signs++;
  return *signs;
}
