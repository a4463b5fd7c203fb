// Reads a Dockerfile's lines: their continuations and comments, shell text and heredocs.
//
// A line that is no instruction is given as FAULT, which no rule accepts, so that just that line is an error.
#include "tree_sitter/alloc.h"
#include "lexer.h"
#include <string.h>

enum Token {
  COMMENT,
  LINE_CONTINUATION,
  LINE_END,
  GAP,
  ESCAPED,
  SHELL_FRAGMENT,
  HEREDOC_MARKER,
  HEREDOC_START,
  HEREDOC_LINE,
  HEREDOC_END,
  // These have no width.
  RESUME, // stands for nothing
  INSTRUCTION_AHEAD,
  FLAG_AHEAD,
  JSON_AHEAD,
  NO_JSON_AHEAD,
  FAULT,
};

// The first three take heredocs.
static const char INSTRUCTIONS[][12] = {
  "run", "copy", "add", "from", "cmd", "label", "expose", "env", "entrypoint", "volume",
  "user", "workdir", "arg", "onbuild", "stopsignal", "healthcheck", "shell", "maintainer", "cross",
};

#define MAX_HEREDOCS 16

typedef enum { AT_TOP, BETWEEN_INSTRUCTIONS, IN_LINE, AFTER_CONTINUATION } Place;

typedef struct {
  uint8_t place;
  bool escapes_with_backtick;
  bool takes_heredocs; // the instruction is RUN, COPY or ADD
  char quote; // the one that is open in shell text
  uint8_t heredoc_count;
  uint32_t heredocs[MAX_HEREDOCS]; // a hash of each closing word. Bit 0 is set if tabs may come before it
} Scanner;

static bool is_blank(int32_t c) { return c == ' ' || c == '\t'; }
static bool is_letter(int32_t c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
static bool at_line_end(TSLexer *lexer) { return lexer->lookahead == '\n' || lexer->lookahead == '\r' || lexer->eof(lexer); }
static bool take_line_end(TSLexer *lexer) {
  bool has_return = take(lexer, '\r');
  return take(lexer, '\n') || has_return;
}
static int32_t escape_of(const Scanner *scanner) { return scanner->escapes_with_backtick ? '`' : '\\'; }
static uint32_t hash_with(uint32_t hash, int32_t c) { return hash * 131 + 2 * c; }

static void pass_blanks(TSLexer *lexer) {
  while (is_blank(lexer->lookahead)) advance(lexer);
}

static void pass_line(TSLexer *lexer) {
  while (!at_line_end(lexer)) advance(lexer);
}

// Passes blank lines and comment lines, which do not end a continued line.
static void pass_empty_lines(TSLexer *lexer) {
  do {
    pass_blanks(lexer);
    if (lexer->lookahead == '#') pass_line(lexer);
  } while (take_line_end(lexer));
}

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
}

static bool emit_to_here(TSLexer *lexer, enum Token token) {
  lexer->mark_end(lexer);
  return emit(lexer, token);
}

// In lower case.
static void read_word(TSLexer *lexer, char word[16]) {
  unsigned length = 0;
  for (; length < 15 && is_letter(lexer->lookahead); advance(lexer)) word[length++] = lexer->lookahead | 32;
  word[length] = 0;
}

static bool comment(Scanner *scanner, TSLexer *lexer) {
  if (scanner->place == AT_TOP) {
    char word[16];
    advance(lexer);
    pass_blanks(lexer);
    read_word(lexer, word);
    pass_blanks(lexer);
    if (!take(lexer, '=')) scanner->place = BETWEEN_INSTRUCTIONS;
    else if (strncmp(word, "escape", 16) == 0) {
      pass_blanks(lexer);
      scanner->escapes_with_backtick = lexer->lookahead == '`';
    }
  }
  pass_line(lexer);
  return emit_to_here(lexer, COMMENT);
}

static bool bad_rest(Scanner *scanner, TSLexer *lexer) {
  while (!at_line_end(lexer)) {
    if (!take(lexer, escape_of(scanner))) advance(lexer);
    else if (pass_blanks(lexer), take_line_end(lexer)) pass_empty_lines(lexer);
  }
  return emit_to_here(lexer, FAULT);
}

static bool instruction(Scanner *scanner, TSLexer *lexer) {
  char word[16];
  lexer->mark_end(lexer);
  read_word(lexer, word);
  bool is_whole = is_blank(lexer->lookahead) || at_line_end(lexer) || lexer->lookahead == escape_of(scanner) || lexer->lookahead == '_';
  for (unsigned i = 0; is_whole && i < sizeof INSTRUCTIONS / sizeof *INSTRUCTIONS; i++) {
    if (strncmp(word, INSTRUCTIONS[i], 16) != 0) continue;
    scanner->place = IN_LINE;
    scanner->takes_heredocs = i < 3;
    return emit(lexer, INSTRUCTION_AHEAD);
  }
  scanner->place = BETWEEN_INSTRUCTIONS;
  return bad_rest(scanner, lexer);
}

// The next character of a line, over its continuations. Blanks after an escape character are lost.
static int32_t next_in_line(Scanner *scanner, TSLexer *lexer) {
  while (!at_line_end(lexer)) {
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c != escape_of(scanner)) return c;
    pass_blanks(lexer);
    if (!take_line_end(lexer)) return c;
    pass_empty_lines(lexer);
  }
  return 0;
}

static int32_t next_sign(Scanner *scanner, TSLexer *lexer) {
  int32_t c;
  while (is_blank(c = next_in_line(scanner, lexer))) {}
  return c;
}

// Whether the rest of the line is a JSON array of strings. Anything else in brackets is shell text.
static bool is_json(Scanner *scanner, TSLexer *lexer) {
  advance(lexer);
  int32_t c = next_sign(scanner, lexer);
  for (bool is_first = true; c != ']'; is_first = false, c = next_sign(scanner, lexer)) {
    if (!is_first) c = c == ',' ? next_sign(scanner, lexer) : 0;
    if (c != '"') return false;
    while ((c = next_in_line(scanner, lexer)) != '"') {
      if (!c || (c == '\\' && !next_in_line(scanner, lexer))) return false;
    }
  }
  return !next_sign(scanner, lexer);
}

// After `<<`. It gives 0 if no heredoc starts here.
static uint32_t read_marker(TSLexer *lexer) {
  bool strips_tabs = take(lexer, '-');
  uint32_t hash = 0;
  pass_blanks(lexer);
  if (!is_letter(lexer->lookahead) && lexer->lookahead != '"' && lexer->lookahead != '\'' && lexer->lookahead != '_' && lexer->lookahead != '\\') return 0;
  for (; !at_line_end(lexer) && !is_blank(lexer->lookahead); advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (c == '<' || c == ')' || c == ';') return 0;
    if (c != '"' && c != '\'' && c != '\\') hash = hash_with(hash, c);
  }
  return hash ? hash | strips_tabs : 0;
}

static bool heredoc_line(Scanner *scanner, TSLexer *lexer) {
  if (lexer->eof(lexer)) return false;
  uint32_t hash = scanner->heredocs[0] & 1 ? 1 : 0, line = 0;
  while (hash && take(lexer, '\t')) {}
  for (; !at_line_end(lexer); advance(lexer)) line = hash_with(line, lexer->lookahead);
  if ((line | hash) != scanner->heredocs[0]) return take_line_end(lexer), emit(lexer, HEREDOC_LINE);
  memmove(scanner->heredocs, scanner->heredocs + 1, sizeof scanner->heredocs - sizeof *scanner->heredocs);
  scanner->heredocs[MAX_HEREDOCS - 1] = 0;
  scanner->heredoc_count--;
  return emit(lexer, HEREDOC_END);
}

// Shell text up to a continuation, a heredoc's marker or the line's end. `any` tells that some has been read.
static bool shell_fragment(Scanner *scanner, TSLexer *lexer, bool any) {
  for (bool starts_word = !any; lexer->mark_end(lexer), !at_line_end(lexer); any = true) {
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == '<' && starts_word && !scanner->quote && scanner->takes_heredocs && take(lexer, '<') && read_marker(lexer)) break;
    starts_word = is_blank(c);
    if (c == escape_of(scanner)) {
      bool has_blanks = is_blank(lexer->lookahead);
      pass_blanks(lexer);
      if (at_line_end(lexer)) break;
      if (!has_blanks && scanner->quote != '\'' && lexer->lookahead != c) advance(lexer);
    } else if (c == scanner->quote) scanner->quote = 0;
    else if (!scanner->quote && (c == '"' || c == '\'')) scanner->quote = c;
  }
  return any && emit(lexer, SHELL_FRAGMENT);
}

static bool line_end(Scanner *scanner, TSLexer *lexer, const bool *valid) {
  take_line_end(lexer);
  scanner->quote = 0;
  if (scanner->heredoc_count > 0 && valid[HEREDOC_START] && !valid[FAULT]) return emit_to_here(lexer, HEREDOC_START);
  memset(scanner->heredocs, 0, sizeof scanner->heredocs);
  scanner->heredoc_count = 0;
  scanner->place = BETWEEN_INSTRUCTIONS;
  return emit_to_here(lexer, LINE_END);
}

// After blanks: whether the line has no more words. It reads over continuations.
static bool is_rest_empty(Scanner *scanner, TSLexer *lexer) { return !next_sign(scanner, lexer); }

bool tree_sitter_dockerfile_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scanner *scanner = payload;
  bool recovers = valid[FAULT];
  if (valid[HEREDOC_END] && !recovers) return heredoc_line(scanner, lexer);

  bool has_blanks = is_blank(lexer->lookahead);
  if (scanner->place != IN_LINE) {
    while (!lexer->eof(lexer) && (is_blank(lexer->lookahead) || at_line_end(lexer) || lexer->lookahead == 0xFEFF)) {
      has_blanks = is_blank(lexer->lookahead);
      lexer->advance(lexer, true);
    }
    if (lexer->lookahead == '#') return comment(scanner, lexer);
    if (scanner->place != AFTER_CONTINUATION) return !lexer->eof(lexer) && instruction(scanner, lexer);
    // Only a token can change the place, so one without width does.
    scanner->place = IN_LINE;
    bool parts_words = has_blanks && valid[GAP] && !recovers;
    lexer->mark_end(lexer);
    return emit(lexer, parts_words && !is_rest_empty(scanner, lexer) ? GAP : RESUME);
  }
  if (has_blanks && (valid[GAP] || valid[LINE_END] || !valid[ESCAPED] || valid[FLAG_AHEAD] || valid[JSON_AHEAD])) {
    while (is_blank(lexer->lookahead)) lexer->advance(lexer, !valid[GAP]);
    if (valid[GAP] && !recovers && !at_line_end(lexer)) {
      lexer->mark_end(lexer);
      return emit(lexer, is_rest_empty(scanner, lexer) ? RESUME : GAP);
    }
  }
  if (at_line_end(lexer)) return line_end(scanner, lexer, valid);
  if (recovers) return bad_rest(scanner, lexer);
  if (valid[INSTRUCTION_AHEAD] && lexer->lookahead != escape_of(scanner)) return instruction(scanner, lexer);

  lexer->mark_end(lexer);
  int32_t first = lexer->lookahead;
  if (first == '[' && valid[JSON_AHEAD]) return emit(lexer, is_json(scanner, lexer) ? JSON_AHEAD : NO_JSON_AHEAD);
  if (first == escape_of(scanner)) {
    advance(lexer);
    lexer->mark_end(lexer);
    bool has_space = is_blank(lexer->lookahead);
    if (!at_line_end(lexer) && lexer->lookahead != first) advance(lexer), lexer->mark_end(lexer);
    else if (take(lexer, first)) {
      // The second of two may still continue the line.
      if (!at_line_end(lexer)) lexer->mark_end(lexer);
      return valid[SHELL_FRAGMENT] ? emit(lexer, SHELL_FRAGMENT) : valid[ESCAPED] && emit(lexer, ESCAPED);
    } else has_space = true;
    if (has_space && (pass_blanks(lexer), at_line_end(lexer))) {
      take_line_end(lexer);
      scanner->place = AFTER_CONTINUATION;
      return emit_to_here(lexer, LINE_CONTINUATION);
    }
    return valid[SHELL_FRAGMENT] ? shell_fragment(scanner, lexer, true) : valid[ESCAPED] && emit(lexer, ESCAPED);
  }
  bool any = false;
  if (first == '-' && valid[FLAG_AHEAD]) {
    advance(lexer);
    if (take(lexer, '-') && is_letter(lexer->lookahead)) return emit(lexer, FLAG_AHEAD);
    any = true;
  } else if (first == '<' && valid[HEREDOC_MARKER] && scanner->takes_heredocs && !scanner->quote) {
    advance(lexer);
    uint32_t marker = take(lexer, '<') ? read_marker(lexer) : 0;
    if (marker && scanner->heredoc_count < MAX_HEREDOCS) {
      scanner->heredocs[scanner->heredoc_count++] = marker;
      return emit_to_here(lexer, HEREDOC_MARKER);
    }
    any = true;
  }
  if (valid[SHELL_FRAGMENT]) return shell_fragment(scanner, lexer, any);
  return valid[ESCAPED] && (take(lexer, '\\') || take(lexer, '`')) && !any && emit_to_here(lexer, ESCAPED);
}

void *tree_sitter_dockerfile_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_dockerfile_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_dockerfile_external_scanner_serialize(void *payload, char *buffer) {
  memcpy(buffer, payload, sizeof(Scanner));
  return sizeof(Scanner);
}

void tree_sitter_dockerfile_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {
  if (length == sizeof(Scanner)) memcpy(payload, buffer, length);
  else memset(payload, 0, sizeof(Scanner));
}
