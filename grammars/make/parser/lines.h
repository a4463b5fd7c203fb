// Looks at the lines ahead. Nothing here ends a token, so all of it can be read and given back.
#include "lexer.h"

#define MAX_WORD 16

typedef struct {
  char text[MAX_WORD];
} Word;

static const char CONDITIONALS[] = "ifeq ifneq ifdef ifndef";
static const char MODIFIERS[] = "export unexport override private";

static bool is_blank(int32_t c) { return c == ' ' || c == '\t' || c == '\f'; }
static bool at_line_end(TSLexer *lexer) { return is_among(lexer->lookahead, "\r\n") || lexer->eof(lexer); }
static bool take_line_end(TSLexer *lexer) {
  bool has_return = take(lexer, '\r');
  return take(lexer, '\n') || has_return;
}

static void pass_blanks(TSLexer *lexer) {
  while (is_blank(lexer->lookahead)) advance(lexer);
}

// After a backslash. It hides a line's end, or another sign.
static void pass_escaped(TSLexer *lexer) {
  if (!take_line_end(lexer) && is_among(lexer->lookahead, "\\#: ")) advance(lexer);
}

// To the end of the last line that backslashes join to this one.
static void pass_line(TSLexer *lexer) {
  while (!at_line_end(lexer)) {
    if (take(lexer, '\\')) pass_escaped(lexer);
    else advance(lexer);
  }
}

// Whether the word is in a list with spaces between its words.
static bool is(const Word *word, const char *list) {
  while (word->text[0] && *list) {
    const char *letter = word->text;
    while (*letter && *letter == *list) letter++, list++;
    if (!*letter && (*list == ' ' || !*list)) return true;
    while (*list && *list++ != ' ') {}
  }
  return false;
}

// Reads what could be a keyword. It is one only if a name could not go on after it.
static Word read_word(TSLexer *lexer, bool *is_whole) {
  Word word = {{0}};
  for (unsigned length = 0; length < MAX_WORD - 1; advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (((c | 32) < 'a' || (c | 32) > 'z') && c != '-' && c != '.') break;
    word.text[length++] = c;
  }
  *is_whole = is_blank(lexer->lookahead) || at_line_end(lexer) || is_among(lexer->lookahead, "#\\");
  return word;
}

// After a `$`.
static void pass_reference(TSLexer *lexer) {
  int32_t open = lexer->lookahead, close = open == '(' ? ')' : '}';
  if (open != '(' && open != '{') {
    if (!at_line_end(lexer) && open != '\\') advance(lexer);
    return;
  }
  for (unsigned depth = 0; !at_line_end(lexer);) {
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == '\\') pass_escaped(lexer);
    depth += (c == open) - (c == close);
    if (depth == 0) return;
  }
}

typedef enum { NO_SEPARATOR, EQUALS, COLON } Separator;

// Passes words up to an assignment's operator or a rule's colon. An operator counts only after a single word.
static Separator find_separator(TSLexer *lexer, unsigned words, bool in_word) {
  while (!at_line_end(lexer) && !is_among(lexer->lookahead, "#;")) {
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == ':') {
      while (take(lexer, ':')) {}
      return words <= 1 && lexer->lookahead == '=' ? EQUALS : COLON;
    }
    if (words == 1 && (c == '=' || (is_among(c, "+?!") && lexer->lookahead == '='))) return EQUALS;
    bool is_gap = is_blank(c) || (c == '\\' && at_line_end(lexer));
    if (c == '\\') pass_escaped(lexer);
    if (c == '$') pass_reference(lexer);
    words += !is_gap && !in_word;
    in_word = !is_gap;
  }
  return NO_SEPARATOR;
}

// After a rule's colon: whether a variable is set for its targets.
static bool sets_variable(TSLexer *lexer) {
  for (;;) {
    pass_blanks(lexer);
    bool is_whole;
    Word word = read_word(lexer, &is_whole);
    bool has_word = word.text[0];
    if (!is_whole || !is(&word, MODIFIERS)) return find_separator(lexer, has_word, has_word) == EQUALS;
  }
}

// After the word that opens a conditional: whether all of it, and at least one line, is a recipe's.
static bool holds_only_recipe(TSLexer *lexer, int32_t prefix) {
  bool has_recipe = false;
  // The limit keeps the time linear, since each inner conditional is asked too.
  for (unsigned depth = 1; depth > 0;) {
    pass_line(lexer);
    if (!take_line_end(lexer) || depth > 16) return false;
    if (lexer->lookahead == prefix) {
      has_recipe = true;
      continue;
    }
    pass_blanks(lexer);
    if (at_line_end(lexer) || lexer->lookahead == '#') continue;
    bool is_whole;
    Word word = read_word(lexer, &is_whole);
    if (is(&word, CONDITIONALS) || (is_whole && is(&word, "if"))) depth++;
    else if (is_whole && is(&word, "endif")) depth--;
    else if (!is_whole || !is(&word, "else")) return false;
  }
  return has_recipe;
}
