// Tells a nested rule from a declaration, and reads the text that is no code: unquoted addresses and custom properties.
#include "lexer.h"

enum Token {
  SELECTOR_AHEAD,
  DECLARATION_AHEAD,
  CUSTOM_AHEAD, // --name: value
  CUSTOM_TEXT,
  URL_AHEAD,
  URL_TEXT,
  JOINT, // has no width: a name goes on
  FAULT, // is never given. It is valid only after an error
};

static bool is_space(int32_t c) { return (c > 0 && c <= ' ') || c == 0xFEFF; }
static bool is_name_part(int32_t c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || (c >= '0' && c <= '9') || is_among(c, "-_\\") || c > 127; }

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
}

// Passes one character, or all of the string, comment or escape that starts with it, and gives that character.
// In parentheses, `//` may be part of an address.
static int32_t pass_token(TSLexer *lexer, bool has_line_comments) {
  int32_t c = lexer->lookahead;
  advance(lexer);
  if (c == '\\') advance(lexer);
  else if (c == '"' || c == '\'') {
    for (; !lexer->eof(lexer) && lexer->lookahead != '\n' && !take(lexer, c); advance(lexer)) take(lexer, '\\');
  } else if (c == '/' && take(lexer, '*')) {
    while (!lexer->eof(lexer)) {
      if (!take(lexer, '*')) advance(lexer);
      else if (take(lexer, '/')) break;
    }
    return ' ';
  } else if (c == '/' && has_line_comments && take(lexer, '/')) {
    while (!lexer->eof(lexer) && lexer->lookahead != '\n') advance(lexer);
    return ' ';
  }
  return c;
}

// After `#{`.
static void pass_interpolation(TSLexer *lexer) {
  for (unsigned depth = 1; depth > 0 && !lexer->eof(lexer);) {
    int32_t c = pass_token(lexer, false);
    depth += (c == '{') - (c == '}');
  }
}

// As Sass decides: `a:b {` is a rule, and `a: b {` a property with others in it.
static bool statement(TSLexer *lexer) {
  if (lexer->eof(lexer) || is_among(lexer->lookahead, "@$;{}/")) return false;
  bool is_custom = take(lexer, '-') && take(lexer, '-');
  bool has_name = is_custom;
  take(lexer, '*');
  for (;; has_name = true) {
    if (is_name_part(lexer->lookahead)) pass_token(lexer, false);
    else if (take(lexer, '#') && take(lexer, '{')) pass_interpolation(lexer);
    else break;
  }
  if (take(lexer, '.') && lexer->lookahead == '$') return false;
  while (is_space(lexer->lookahead)) advance(lexer);
  if (!has_name || !take(lexer, ':')) return emit(lexer, SELECTOR_AHEAD);
  if (is_custom) return emit(lexer, CUSTOM_AHEAD);
  if (is_space(lexer->lookahead) || lexer->lookahead == '{') return emit(lexer, DECLARATION_AHEAD);
  for (int depth = 0; !lexer->eof(lexer) && !is_among(lexer->lookahead, ";{}");) {
    int32_t c = pass_token(lexer, depth == 0);
    depth += (c == '(') - (c == ')');
    if (c == '#' && take(lexer, '{')) pass_interpolation(lexer);
  }
  return emit(lexer, lexer->lookahead == '{' ? SELECTOR_AHEAD : DECLARATION_AHEAD);
}

// Up to an interpolation, or the end of the value. Brackets may be open at an interpolation, so a `)` ends nothing.
static bool custom_text(TSLexer *lexer) {
  bool any = false;
  for (int depth = 0; lexer->mark_end(lexer), !lexer->eof(lexer); any = true) {
    if (depth <= 0 && is_among(lexer->lookahead, ";}")) break;
    int32_t c = pass_token(lexer, false);
    if (c == '#' && lexer->lookahead == '{' && depth <= 0) break;
    depth += (c == '{') - (c == '}');
  }
  return any && emit(lexer, CUSTOM_TEXT);
}

static bool url_text(TSLexer *lexer) {
  bool any = false;
  for (; lexer->mark_end(lexer), !lexer->eof(lexer) && !is_among(lexer->lookahead, ")\n"); any = true) {
    if (take(lexer, '#')) {
      if (lexer->lookahead == '{') break;
    } else take(lexer, '\\'), advance(lexer);
  }
  return any && emit(lexer, URL_TEXT);
}

// `url(` before a quote, a variable or a call is an ordinary function.
static bool url_ahead(TSLexer *lexer) {
  for (const char *letter = "url("; *letter; letter++) {
    if (!take(lexer, *letter)) return false;
  }
  while (!lexer->eof(lexer) && !is_among(lexer->lookahead, "\"'$()\n")) {
    if (pass_token(lexer, false) == '#' && take(lexer, '{')) pass_interpolation(lexer);
  }
  return lexer->lookahead == ')' && emit(lexer, URL_AHEAD);
}

bool tree_sitter_scss_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  if (valid[FAULT]) return false;
  lexer->mark_end(lexer);
  if (valid[JOINT] && is_name_part(lexer->lookahead)) return emit(lexer, JOINT);
  if (valid[JOINT] && take(lexer, '#')) return lexer->lookahead == '{' && emit(lexer, JOINT);
  if (valid[URL_TEXT]) return url_text(lexer);
  while (is_space(lexer->lookahead)) lexer->advance(lexer, true);
  lexer->mark_end(lexer);
  if (valid[CUSTOM_TEXT]) return custom_text(lexer);
  return valid[SELECTOR_AHEAD] ? statement(lexer) : valid[URL_AHEAD] && url_ahead(lexer);
}

void *tree_sitter_scss_external_scanner_create(void) { return NULL; }
void tree_sitter_scss_external_scanner_destroy(void *payload) {}
unsigned tree_sitter_scss_external_scanner_serialize(void *payload, char *buffer) { return 0; }
void tree_sitter_scss_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {}
