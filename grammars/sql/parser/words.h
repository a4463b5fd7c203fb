// Looks at the words ahead. Nothing here ends a token, so all of it can be read and given back.
#include "lexer.h"
#include <string.h>

#define MAX_WORD 32

// In lower case. A longer word is cut, and then matches no keyword.
typedef struct {
  char text[MAX_WORD];
} Word;

static bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }
static bool is_space(int32_t c) { return (c > 0 && c <= ' ') || c == 0xA0 || c == 0x3000 || c == 0xFEFF; }
static bool is_letter(int32_t c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || (c > 0xA9 && !is_space(c)); }
static bool is_name_part(int32_t c) { return is_letter(c) || is_digit(c) || c == '@' || c == '#'; }

// Whether the word is in a list with spaces between its words.
static bool is(const Word *word, const char *list) {
  if (!word->text[0]) return false;
  while (*list) {
    const char *letter = word->text;
    while (*letter && *letter == *list) letter++, list++;
    if (!*letter && (*list == ' ' || !*list)) return true;
    while (*list && *list++ != ' ') {}
  }
  return false;
}

static Word read_word(TSLexer *lexer) {
  Word word = {{0}};
  for (unsigned length = 0; is_name_part(lexer->lookahead); advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (length < MAX_WORD - 1) word.text[length++] = c > 127 ? '?' : c >= 'A' && c <= 'Z' ? c | 32 : c;
  }
  return word;
}

static bool at_line_end(TSLexer *lexer) { return lexer->lookahead == '\n' || lexer->lookahead == '\r' || lexer->eof(lexer); }

static void pass_line(TSLexer *lexer) {
  while (!at_line_end(lexer)) advance(lexer);
}

static void pass_blanks(TSLexer *lexer) {
  while (take(lexer, ' ') || take(lexer, '\t')) {}
}

// From after `/*` to after its `*/`.
static void pass_comment(TSLexer *lexer, bool nests) {
  for (unsigned depth = 1; depth > 0 && !lexer->eof(lexer);) {
    if (take(lexer, '/')) depth += nests && take(lexer, '*');
    else if (take(lexer, '*')) depth -= take(lexer, '/');
    else advance(lexer);
  }
}

// Passes spaces and comments. A lone `-` or `/` goes with them, and so do the marks around MySQL's `/*!50003 code */`.
static int32_t sign_after_comments(TSLexer *lexer, bool nest) {
  for (;;) {
    if (is_space(lexer->lookahead)) advance(lexer);
    else if (take(lexer, '-')) {
      if (take(lexer, '-')) pass_line(lexer);
    } else if (take(lexer, '*')) {
      if (!take(lexer, '/')) return '*';
    } else if (!take(lexer, '/')) return lexer->lookahead;
    else if (take(lexer, '*')) {
      if (!take(lexer, '!') || !is_digit(lexer->lookahead)) pass_comment(lexer, nest);
      else while (is_digit(lexer->lookahead)) advance(lexer);
    }
  }
}

static int32_t next_sign(TSLexer *lexer) { return sign_after_comments(lexer, false); }

static Word next_word(TSLexer *lexer) {
  next_sign(lexer);
  return read_word(lexer);
}

static bool next_is(TSLexer *lexer, const char *list) {
  Word word = next_word(lexer);
  return is(&word, list);
}

// The name in `$name$`, as a hash that is never 0. It is 0 if no such tag is here.
static uint32_t read_tag(TSLexer *lexer) {
  if (!take(lexer, '$') || is_digit(lexer->lookahead)) return 0;
  uint32_t hash = 1;
  for (; is_letter(lexer->lookahead) || is_digit(lexer->lookahead); advance(lexer)) hash = hash * 131 + lexer->lookahead;
  return lexer->lookahead == '$' ? hash | 1u << 31 : 0;
}

// From the last `$` of an opening tag to after the closing tag.
static bool pass_dollar_string(TSLexer *lexer, uint32_t tag) {
  advance(lexer);
  while (!lexer->eof(lexer)) {
    if (lexer->lookahead != '$') advance(lexer);
    else if (read_tag(lexer) == tag) return take(lexer, '$');
  }
  return false;
}

// Passes one word, quoted text or sign, and keeps count of the open parentheses.
static Word pass_token(TSLexer *lexer, int *depth) {
  int32_t c = lexer->lookahead;
  if (is_name_part(c)) return read_word(lexer);
  if (c == '$') {
    uint32_t tag = read_tag(lexer);
    if (tag) pass_dollar_string(lexer, tag);
  } else {
    advance(lexer);
    *depth += (c == '(') - (c == ')');
    if (is_among(c, "'\"`[")) {
      while (!lexer->eof(lexer) && !take(lexer, c == '[' ? ']' : c)) advance(lexer);
    }
  }
  return (Word){{0}};
}

// Passes the tokens of this statement, to after one of these words outside parentheses. A search stops where
// another could start, so that all of them together take linear time. Comments nest, as in T-SQL and PostgreSQL.
static bool find_word(TSLexer *lexer, const char *list) {
  for (int depth = 0; sign_after_comments(lexer, true) != ';' && !lexer->eof(lexer);) {
    Word word = pass_token(lexer, &depth);
    if (depth == 0 && is(&word, list)) return true;
    if (is(&word, "create alter go") || (depth == 0 && is(&word, "do copy"))) break;
  }
  return false;
}
