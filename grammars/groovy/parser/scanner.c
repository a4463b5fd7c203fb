// Tells the parser where a statement ends, and what the text ahead is where Groovy's syntax needs a longer look.
#include "lexer.h"

enum Token {
  LINE_END,    // a semicolon, or nothing before a new line or a `}`
  BEFORE_ELSE, // a semicolon that does not end the `if`
  // These have no width.
  ARGUMENTS_AHEAD,   // of a call without parentheses
  DECLARATION_AHEAD, // a type and a name, where a call could stand too
  TYPE_AHEAD,        // a type and a name, where a name alone could stand too
  CAST_AHEAD,
  LAMBDA_AHEAD,
  PARAMETERS_AHEAD, // of a closure
  NO_PARAMETERS_AHEAD,
  // These words are names, unless a name follows.
  SOFT_MODIFIER,
  TRAIT,
  RECORD,
  // These are never given. That one is valid tells where the parser is.
  BEFORE_ARROW, // in a case label or a default value, where `a ->` starts no lambda
  BRACE,
  FAULT,
};

#define MAX_WORD 16
// No look ahead for a type or for parameters goes further, which keeps the time linear.
#define MAX_LOOK 1000

static const char PRIMITIVES[] = "void boolean byte char short int long float double";
static const char OPERATORS[] = "in as instanceof";
static const char CONTINUATIONS[] = "else catch finally throws extends implements in as instanceof";
static const char KEYWORDS[] =
  "def public protected private static final abstract native synchronized transient volatile strictfp class interface "
  "enum import package return throw assert new case";

typedef struct {
  char text[MAX_WORD];
} Word;

static bool is_space(int32_t c) { return (c > 0 && c <= ' ') || c == 0xFEFF; }
static bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }
static bool is_letter(int32_t c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == '$' || (c > 127 && !is_space(c)); }

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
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

static Word read_word(TSLexer *lexer) {
  Word word = {{0}};
  for (unsigned length = 0; is_letter(lexer->lookahead) || is_digit(lexer->lookahead); advance(lexer)) {
    if (length < MAX_WORD - 1) word.text[length++] = lexer->lookahead > 127 ? 'X' : lexer->lookahead;
  }
  return word;
}

static int32_t next_in_line(TSLexer *lexer) {
  while (is_among(lexer->lookahead, " \t\r")) advance(lexer);
  return lexer->lookahead;
}

// Passes spaces and comments, and notes a line's end. A `/` that starts no comment is passed too.
static int32_t next_sign(TSLexer *lexer, bool *has_line_end) {
  for (;;) {
    *has_line_end |= lexer->lookahead == '\n';
    if (is_space(lexer->lookahead)) advance(lexer);
    else if (take(lexer, '\\')) take(lexer, '\r'), take(lexer, '\n');
    else if (!take(lexer, '/')) return lexer->lookahead;
    else if (take(lexer, '/')) {
      while (!lexer->eof(lexer) && lexer->lookahead != '\n') advance(lexer);
    } else if (!take(lexer, '*')) return '/';
    else {
      while (!lexer->eof(lexer)) {
        if (!take(lexer, '*')) advance(lexer);
        else if (take(lexer, '/')) break;
      }
    }
  }
}

// Whether a name comes next, and not an operator that is spelt like one.
static bool next_is_name(TSLexer *lexer) {
  if (!is_letter(next_in_line(lexer))) return false;
  Word word = read_word(lexer);
  return !is(&word, OPERATORS);
}

// After a type's first word: passes its further parts, arguments and `[]`. `last` becomes its last word.
// It gives '.' after `...`, 0 if this is no type, and else the character that follows.
static int32_t pass_type(TSLexer *lexer, Word *last) {
  for (unsigned left = MAX_LOOK;;) {
    if (next_in_line(lexer) == '.') {
      advance(lexer);
      if (take(lexer, '.')) return take(lexer, '.') ? '.' : 0;
      if (!is_letter(lexer->lookahead)) return 0;
      *last = read_word(lexer);
    } else if (take(lexer, '[')) {
      if (next_in_line(lexer) != ']') return 0;
      advance(lexer);
    } else if (take(lexer, '<')) {
      if (lexer->lookahead == '<') return 0;
      for (unsigned depth = 1; depth > 0; advance(lexer)) {
        int32_t c = lexer->lookahead;
        if (--left == 0 || !(is_letter(c) || is_digit(c) || is_space(c) || is_among(c, "<>.,?[]@"))) return 0;
        depth += (c == '<') - (c == '>');
      }
    } else return lexer->lookahead;
  }
}

// Groovy too goes by the capital.
static bool names_type(const Word *word) { return (word->text[0] >= 'A' && word->text[0] <= 'Z') || is(word, PRIMITIVES); }

static void pass_string(TSLexer *lexer) {
  int32_t quote = lexer->lookahead;
  advance(lexer);
  for (; !lexer->eof(lexer) && lexer->lookahead != '\n' && !take(lexer, quote); advance(lexer)) take(lexer, '\\');
}

static bool take_arrow(TSLexer *lexer) { return take(lexer, '-') && lexer->lookahead == '>'; }

// After a closure's `{`.
static bool has_parameters(TSLexer *lexer) {
  bool may_break = true, has_value = false;
  int depth = 0;
  for (unsigned left = MAX_LOOK; left > 0; left--) {
    bool has_line_end = false;
    int32_t c = next_sign(lexer, &has_line_end);
    if (c == '-' && depth == 0) {
      if (take_arrow(lexer)) return true;
      if (!has_value || has_line_end) return false;
      continue;
    }
    if (lexer->eof(lexer) || is_among(c, "{};") || (has_line_end && !may_break)) return false;
    has_value |= c == '=' || c == '@';
    if (!has_value && !is_letter(c) && !is_digit(c) && !is_among(c, "<>.,?[]")) return false;
    depth += (c == '(') - (c == ')');
    may_break = c == ',' || depth > 0;
    if (c == '"' || c == '\'') pass_string(lexer);
    else if (c != '/') advance(lexer);
  }
  return false;
}

static bool parenthesis(TSLexer *lexer, const bool *valid) {
  bool has_line_end = false;
  advance(lexer);
  next_in_line(lexer);
  Word word = read_word(lexer);
  bool is_type = word.text[0] && !is_digit(word.text[0]) && pass_type(lexer, &word) == ')' && names_type(&word);
  for (unsigned left = MAX_LOOK; !take(lexer, ')'); advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (--left == 0 || !(is_letter(c) || is_digit(c) || is_space(c) || is_among(c, "<>.,?[]="))) return false;
  }
  int32_t next = next_sign(lexer, &has_line_end);
  if (next == '-' && take_arrow(lexer)) return !valid[BEFORE_ARROW] && emit(lexer, LAMBDA_AHEAD);
  if (!is_type || has_line_end) return false;
  if (next == '!') return advance(lexer), lexer->lookahead != '=' && emit(lexer, CAST_AHEAD);
  bool is_operand = is_digit(next) || is_among(next, "\"'([{~") || (is_among(next, "-+") && is(&word, PRIMITIVES)) || (is_letter(next) && next_is_name(lexer));
  return is_operand && emit(lexer, CAST_AHEAD);
}

static bool word_ahead(TSLexer *lexer, const bool *valid) {
  Word word = read_word(lexer);
  if (is(&word, KEYWORDS)) return false;
  if (is(&word, "non") && valid[SOFT_MODIFIER] && take(lexer, '-')) word = read_word(lexer);
  enum Token soft = is(&word, "var sealed default") ? SOFT_MODIFIER : is(&word, "trait") ? TRAIT : is(&word, "record") ? RECORD : FAULT;
  if (valid[soft]) {
    lexer->mark_end(lexer);
    return (next_in_line(lexer) == '<' ? is(&word, "default") : next_is_name(lexer)) && emit(lexer, soft);
  }
  if (next_in_line(lexer) == '-') return valid[LAMBDA_AHEAD] && !valid[BEFORE_ARROW] && take_arrow(lexer) && emit(lexer, LAMBDA_AHEAD);
  if (!valid[TYPE_AHEAD] && !valid[DECLARATION_AHEAD]) return false;
  int32_t next = pass_type(lexer, &word);
  if (valid[TYPE_AHEAD]) return (is_among(next, ".|\"'") || (next && next_is_name(lexer))) && emit(lexer, TYPE_AHEAD);
  // A method's name may be a string.
  if (is_among(next, "\"'")) return names_type(&word) && (pass_string(lexer), next_in_line(lexer) == '(') && emit(lexer, DECLARATION_AHEAD);
  if (!is_letter(next) || !next_is_name(lexer)) return false;
  return names_type(&word) && emit(lexer, DECLARATION_AHEAD);
}

// After an operand, or after a word such as `return`. `next` is the first sign ahead.
static bool line_end(TSLexer *lexer, const bool *valid, int32_t next) {
  if (is_among(next, "?:&|^=,%>") || (next == '{' && valid[BRACE])) return false;
  if (next == '.' || next == '*') return advance(lexer), next == '.' && is_digit(lexer->lookahead) && emit(lexer, LINE_END);
  if (next == '<') return advance(lexer), is_letter(lexer->lookahead) && emit(lexer, LINE_END);
  if (next == '!') return advance(lexer), lexer->lookahead != '=' && emit(lexer, LINE_END);
  Word word = read_word(lexer);
  bool goes_on = is(&word, CONTINUATIONS) && !is_among(next_in_line(lexer), ":.=");
  return !goes_on && emit(lexer, LINE_END);
}

static bool starts_argument(TSLexer *lexer, int32_t next) {
  if (next == '!') advance(lexer);
  if (!is_letter(lexer->lookahead)) return next == '!' ? lexer->lookahead != '=' : is_digit(next) || is_among(next, "\"'~");
  Word word = read_word(lexer);
  return (!is(&word, OPERATORS) && !is(&word, "else")) || next_in_line(lexer) == ':';
}

bool tree_sitter_groovy_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  lexer->mark_end(lexer);
  if (valid[PARAMETERS_AHEAD] && !valid[FAULT]) return emit(lexer, has_parameters(lexer) ? PARAMETERS_AHEAD : NO_PARAMETERS_AHEAD);
  if (valid[NO_PARAMETERS_AHEAD] && !valid[FAULT]) return emit(lexer, NO_PARAMETERS_AHEAD);

  bool has_line_end = false;
  for (; is_space(lexer->lookahead); lexer->advance(lexer, !valid[LINE_END])) has_line_end |= lexer->lookahead == '\n';
  if (!valid[LINE_END]) lexer->mark_end(lexer);
  else if (take(lexer, ';')) {
    lexer->mark_end(lexer);
    Word word = (next_sign(lexer, &has_line_end), read_word(lexer));
    return emit(lexer, valid[BEFORE_ELSE] && is(&word, "else") ? BEFORE_ELSE : LINE_END);
  } else if (has_line_end || lexer->eof(lexer) || is_among(lexer->lookahead, "/}")) {
    int32_t next = next_sign(lexer, &has_line_end);
    if (next == '}' || lexer->eof(lexer)) return emit(lexer, LINE_END);
    return has_line_end && line_end(lexer, valid, next);
  }
  if (valid[FAULT]) return false;
  if (valid[ARGUMENTS_AHEAD]) return !has_line_end && starts_argument(lexer, lexer->lookahead) && emit(lexer, ARGUMENTS_AHEAD);
  if (lexer->lookahead == '(') return valid[CAST_AHEAD] && parenthesis(lexer, valid);
  return is_letter(lexer->lookahead) && word_ahead(lexer, valid);
}

void *tree_sitter_groovy_external_scanner_create(void) { return NULL; }
void tree_sitter_groovy_external_scanner_destroy(void *payload) {}
unsigned tree_sitter_groovy_external_scanner_serialize(void *payload, char *buffer) { return 0; }
void tree_sitter_groovy_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {}
