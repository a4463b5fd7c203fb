// Gives a token without width where a line ends, unless the next line goes on with a conditional or a union.
#include "lexer.h"

// From after `/*` to after `*/`.
static void pass_comment(TSLexer *lexer) {
  while (!lexer->eof(lexer)) {
    if (!take(lexer, '*')) lexer->advance(lexer, false);
    else if (take(lexer, '/')) return;
  }
}

bool tree_sitter_bicep_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  lexer->mark_end(lexer);
  for (bool has_ended = false; !lexer->eof(lexer);) {
    int32_t c = lexer->lookahead;
    if (c > ' ' && c != '/' && c != '#') return has_ended && c != '?' && c != ':' && c != '|';
    lexer->advance(lexer, false);
    has_ended |= c == '\n';
    if (c == '#' || (c == '/' && take(lexer, '/'))) {
      while (lexer->lookahead != '\n' && !lexer->eof(lexer)) lexer->advance(lexer, false);
    } else if (c == '/') {
      if (!take(lexer, '*')) return has_ended;
      pass_comment(lexer);
    }
  }
  return true;
}

void *tree_sitter_bicep_external_scanner_create(void) { return NULL; }
void tree_sitter_bicep_external_scanner_destroy(void *payload) {}
unsigned tree_sitter_bicep_external_scanner_serialize(void *payload, char *buffer) { return 0; }
void tree_sitter_bicep_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {}
