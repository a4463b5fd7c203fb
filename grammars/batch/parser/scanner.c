// Reads every token of a batch file. Which tokens are valid tells where it is.
//
// After an error, the rest of the line is given as FAULT, which no rule accepts.
#include "tree_sitter/alloc.h"
#include "lexer.h"
#include <string.h>

enum Token {
  IF, FOR, SET, CALL, GOTO, ELSE, IN, DO, NOT, EXIST, DEFINED, ERRORLEVEL, CMDEXTVERSION,
  OPEN, CLOSE, THEN, AND, PIPE, OR, EQUALS, ASSIGN, QUOTE, COLON, PERCENT, BANG,
  COMMENT,
  COMPARISON,
  OPTION,
  LABEL_START,
  LABEL_NAME,
  LABEL_REST,
  LINE_END,
  TEXT,
  JOINT, // has no width: the word goes on
  OPERAND_TEXT,
  OPERAND_JOINT,
  STRING_TEXT,
  STRING_END, // a quote, or nothing at the line's end
  REDIRECT,
  DUPLICATION, // 2>&1
  PARAMETER,
  LOOP_VARIABLE,
  VARIABLE_NAME,
  MODIFIER, // :~0,4 or :a=b
  EXPANSION_END,
  ASSIGNMENT_AHEAD,
  WORDS_AHEAD,
  ASSIGNED_NAME,
  FAULT,
};

#define MAX_WORD 16
// cmd.exe reads no longer line. The limit keeps the time linear.
#define MAX_LINE 8191

// In the order of their tokens.
static const char KEYWORDS[][MAX_WORD] = {
  "if", "for", "set", "call", "goto", "else", "in", "do", "not", "exist", "defined", "errorlevel", "cmdextversion",
};
static const char COMPARISONS[][MAX_WORD] = {"equ", "neq", "lss", "leq", "gtr", "geq"};

typedef struct {
  uint16_t depth; // of parentheses
  char sign; // that ends the open expansion
  bool has_ended; // the last line has had its end
} Scanner;

static bool is_blank(int32_t c) { return is_among(c, " \t\v\f\r\x1A") || c == 0xA0 || c == 0xFEFF; }
static bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }
static bool is_letter(int32_t c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
static bool is(const char *word, const char *other) { return strncmp(word, other, MAX_WORD) == 0; }
static bool at_line_end(TSLexer *lexer) { return is_among(lexer->lookahead, "\r\n") || lexer->eof(lexer); }

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
}

static bool emit_to_here(TSLexer *lexer, enum Token token) {
  lexer->mark_end(lexer);
  return emit(lexer, token);
}

static bool emit_line(TSLexer *lexer, enum Token token) {
  while (!at_line_end(lexer)) advance(lexer);
  return emit_to_here(lexer, token);
}

static bool at_word_end(const Scanner *scanner, TSLexer *lexer, bool is_operand) {
  int32_t c = lexer->lookahead;
  return at_line_end(lexer) || is_blank(c) || is_among(c, "&|<>") || (c == ')' && scanner->depth > 0) || (is_operand && is_among(c, "=,;"));
}

// After a caret, which hides the next character, also on the next line.
static void pass_escaped(TSLexer *lexer) {
  take(lexer, '\r');
  if (take(lexer, '\n')) take(lexer, '\r');
  if (!lexer->eof(lexer) && lexer->lookahead != '%') advance(lexer);
}

// At `%` or `!`. A sign that starts no expansion is text.
static bool expansion(Scanner *scanner, TSLexer *lexer, enum Token text) {
  int32_t sign = lexer->lookahead;
  advance(lexer);
  bool is_loop = sign == '%' && take(lexer, '%');
  lexer->mark_end(lexer);
  if (sign == '%' && (is_loop || is_digit(lexer->lookahead) || is_among(lexer->lookahead, "*~"))) {
    bool has_letter = false;
    if (take(lexer, '~')) {
      for (; is_letter(lexer->lookahead) && is_among(lexer->lookahead | 32, "fdpnxsatz"); has_letter = true) advance(lexer);
      if (take(lexer, '$')) {
        while (is_letter(lexer->lookahead)) advance(lexer);
        take(lexer, ':');
      }
    }
    if (is_digit(lexer->lookahead) || (is_loop ? is_letter(lexer->lookahead) || is_among(lexer->lookahead, "#$@?") : lexer->lookahead == '*')) advance(lexer);
    else if (!has_letter || !is_loop) return emit(lexer, text);
    return emit_to_here(lexer, is_loop ? LOOP_VARIABLE : PARAMETER);
  }
  if (lexer->lookahead == sign || lexer->lookahead == ':' || is_blank(lexer->lookahead)) return emit(lexer, text);
  // `%` is expanded before the line is split, and `!` after.
  const char *stops = sign == '%' ? "" : text == STRING_TEXT ? "\"" : scanner->depth > 0 ? "\"&|<>)" : "\"&|<>";
  for (unsigned length = 0; lexer->lookahead != sign; advance(lexer)) {
    if (at_line_end(lexer) || is_among(lexer->lookahead, stops) || ++length > MAX_LINE) return emit(lexer, text);
  }
  scanner->sign = sign;
  return emit(lexer, sign == '%' ? PERCENT : BANG);
}

static bool inside_expansion(Scanner *scanner, TSLexer *lexer, bool is_name) {
  if (take(lexer, scanner->sign)) return scanner->sign = 0, emit(lexer, EXPANSION_END);
  do advance(lexer);
  while (!lexer->eof(lexer) && lexer->lookahead != scanner->sign && !(is_name && lexer->lookahead == ':'));
  return emit(lexer, is_name ? VARIABLE_NAME : MODIFIER);
}

static bool inside_string(Scanner *scanner, TSLexer *lexer) {
  if (at_line_end(lexer) || take(lexer, '"')) return emit(lexer, STRING_END);
  if (is_among(lexer->lookahead, "%!")) return expansion(scanner, lexer, STRING_TEXT);
  while (!at_line_end(lexer) && !is_among(lexer->lookahead, "\"%!")) advance(lexer);
  return emit(lexer, STRING_TEXT);
}

// Passes the name in `set name=`, `set "name=` or `set /a name += 1`. It tells whether the `=` is there.
static bool pass_assigned_name(TSLexer *lexer, bool marks_end) {
  bool has_name = false;
  while (!at_line_end(lexer) && !is_among(lexer->lookahead, "=\"&|<>()^")) {
    bool is_part = !is_blank(lexer->lookahead) && !is_among(lexer->lookahead, "+-*/");
    advance(lexer);
    has_name |= is_part;
    if (is_part && marks_end) lexer->mark_end(lexer);
  }
  return has_name && lexer->lookahead == '=';
}

static bool after_set(TSLexer *lexer) {
  lexer->mark_end(lexer);
  if (take(lexer, '/') && is_letter(lexer->lookahead)) return advance(lexer), emit_to_here(lexer, OPTION);
  take(lexer, '"');
  return emit(lexer, pass_assigned_name(lexer, false) ? ASSIGNMENT_AHEAD : WORDS_AHEAD);
}

static bool redirect(TSLexer *lexer) {
  if (!take(lexer, '<') && take(lexer, '>')) take(lexer, '>');
  if (!take(lexer, '&')) return emit_to_here(lexer, REDIRECT);
  while (take(lexer, ' ')) {}
  if (is_digit(lexer->lookahead)) advance(lexer);
  return emit_to_here(lexer, DUPLICATION);
}

// A keyword, a comment, or else plain text up to a quote, an expansion or the word's end.
static bool word(const Scanner *scanner, TSLexer *lexer, const bool *valid, enum Token text) {
  char letters[MAX_WORD] = {0};
  unsigned length = 0;
  if (valid[REDIRECT] && is_digit(lexer->lookahead)) {
    advance(lexer);
    if (is_among(lexer->lookahead, "<>")) return redirect(lexer);
  } else if (valid[OPTION] && take(lexer, '/')) {
    if ((take(lexer, 'i') || take(lexer, 'I')) && is_blank(lexer->lookahead)) return emit_to_here(lexer, OPTION);
  } else {
    for (; length < MAX_WORD - 1 && is_letter(lexer->lookahead); advance(lexer)) letters[length++] = lexer->lookahead | 32;
  }
  if (length > 0 && (at_word_end(scanner, lexer, true) || (!valid[OPERAND_TEXT] && is_among(lexer->lookahead, ":/\"(@")))) {
    if (valid[IF] && is(letters, "rem")) return emit_line(lexer, COMMENT);
    for (enum Token keyword = IF; keyword <= CMDEXTVERSION; keyword++) {
      if (valid[keyword] && is(letters, KEYWORDS[keyword])) return emit_to_here(lexer, keyword);
    }
    for (unsigned i = 0; valid[COMPARISON] && i < 6; i++) {
      if (is(letters, COMPARISONS[i])) return emit_to_here(lexer, COMPARISON);
    }
  }
  while (!at_word_end(scanner, lexer, text == OPERAND_TEXT) && !is_among(lexer->lookahead, "\"%!")) {
    if (take(lexer, '^')) pass_escaped(lexer);
    else advance(lexer);
  }
  return valid[text] ? emit_to_here(lexer, text) : emit_line(lexer, FAULT);
}

static bool label(const Scanner *scanner, TSLexer *lexer, const bool *valid) {
  advance(lexer);
  bool has_name = !at_word_end(scanner, lexer, true) && !is_among(lexer->lookahead, ":+");
  return has_name && valid[LABEL_START] ? emit(lexer, LABEL_START) : emit_line(lexer, COMMENT);
}

bool tree_sitter_batch_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scanner *scanner = payload;
  if (valid[FAULT]) {
    scanner->sign = 0;
    if (!at_line_end(lexer)) return emit_line(lexer, FAULT);
  } else {
    if (scanner->sign) return inside_expansion(scanner, lexer, valid[VARIABLE_NAME]);
    if (valid[STRING_TEXT]) return inside_string(scanner, lexer);
    if (valid[JOINT] && !at_word_end(scanner, lexer, false)) return emit(lexer, JOINT);
    if (valid[OPERAND_JOINT] && !at_word_end(scanner, lexer, true)) return emit(lexer, OPERAND_JOINT);
    if (valid[ASSIGNED_NAME] && lexer->lookahead != '"') return pass_assigned_name(lexer, true) && emit(lexer, ASSIGNED_NAME);
    if (valid[ASSIGN]) {
      while (!lexer->eof(lexer) && !take(lexer, '=')) advance(lexer);
      return emit(lexer, ASSIGN);
    }
    if (valid[LABEL_NAME]) {
      while (!at_word_end(scanner, lexer, true) && !is_among(lexer->lookahead, ":+")) advance(lexer);
      return emit(lexer, LABEL_NAME);
    }
  }

  const char *skipped = valid[FAULT] ? "" : valid[IF] ? "@=,;" : valid[EQUALS] ? ",;" : !valid[TEXT] ? "=,;" : "";
  while (is_blank(lexer->lookahead) || is_among(lexer->lookahead, skipped)) lexer->advance(lexer, true);
  if (lexer->eof(lexer)) return !scanner->has_ended && (scanner->has_ended = true) && emit(lexer, LINE_END);
  if (take(lexer, '\n')) return scanner->has_ended = lexer->eof(lexer), emit(lexer, LINE_END);
  if (valid[LABEL_REST]) return emit_line(lexer, LABEL_REST);

  // A line in error may have hidden a parenthesis.
  if (valid[LABEL_START] && valid[CLOSE] != (scanner->depth > 0)) scanner->depth = valid[CLOSE];

  int32_t first = lexer->lookahead;
  // Outside a block, cmd.exe passes by a line that starts with `)`.
  if (first == ')' && valid[IF] && scanner->depth == 0) return emit_line(lexer, COMMENT);
  if (scanner->depth > 0 && take(lexer, ')')) return scanner->depth--, emit(lexer, CLOSE);
  if (take(lexer, '&')) return emit(lexer, take(lexer, '&') ? AND : THEN);
  if (take(lexer, '|')) return emit(lexer, take(lexer, '|') ? OR : PIPE);
  if (valid[ASSIGNMENT_AHEAD]) return after_set(lexer);
  if (is_among(first, "<>")) return redirect(lexer);
  if (valid[OPEN] && take(lexer, '(')) return scanner->depth++, emit(lexer, OPEN);
  if (valid[COLON] && take(lexer, ':')) return emit(lexer, COLON);
  if (valid[IF] && first == ':') return label(scanner, lexer, valid);
  if (valid[EQUALS] && take(lexer, '=')) return take(lexer, '=') ? emit(lexer, EQUALS) : emit_line(lexer, FAULT);
  if (take(lexer, '"')) return emit(lexer, QUOTE);
  enum Token text = valid[OPERAND_TEXT] ? OPERAND_TEXT : TEXT;
  if (!is_among(first, "%!")) return word(scanner, lexer, valid, text);
  return valid[text] ? expansion(scanner, lexer, text) : emit_line(lexer, FAULT);
}

void *tree_sitter_batch_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_batch_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_batch_external_scanner_serialize(void *payload, char *buffer) {
  memcpy(buffer, payload, sizeof(Scanner));
  return sizeof(Scanner);
}

void tree_sitter_batch_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {
  if (length == sizeof(Scanner)) memcpy(payload, buffer, length);
  else memset(payload, 0, sizeof(Scanner));
}
