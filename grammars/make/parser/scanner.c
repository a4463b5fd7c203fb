// Tells what kind each line of a makefile is, and reads the words whose end depends on that.
//
// A line of no kind is given as FAULT, which no rule accepts, so that the parser puts just that line in an error node.
#include "lines.h"
#include "tree_sitter/alloc.h"
#include <string.h>

enum Token {
  COMMENT,
  LAST_BLANKS,
  LINE_END,
  GAP,
  RECIPE_PREFIX,
  RAW_TEXT,
  FOREIGN_DIRECTIVE, // BSD's `.if` and NMAKE's `!IF`, and their like
  TARGET_WORD,
  NAME_WORD,
  PLAIN_WORD,
  VALUE_TEXT,
  // These have no width.
  RULE_AHEAD,
  ASSIGNMENT_AHEAD,
  TARGET_ASSIGNMENT_AHEAD,
  EXPANSION_AHEAD,
  DIRECTIVE_AHEAD,
  CONDITIONAL_AHEAD,
  RECIPE_CONDITIONAL_AHEAD,
  ELSE_AHEAD,
  ENDIF_AHEAD,
  FUNCTION_AHEAD,
  AUTOMATIC_AHEAD,
  WORDS_AHEAD,
  // These are never given. That one is valid tells where the parser is.
  IN_RECIPE, // where `#` starts no comment
  SPECIAL_NAME_MAY_FOLLOW,
  FAULT,
};

static const char FUNCTIONS[] =
  "subst patsubst strip findstring filter filter-out sort word words wordlist firstword lastword dir notdir suffix basename "
  "addsuffix addprefix join wildcard realpath abspath error warning info origin flavor foreach if or and call eval file "
  "value let intcmp guile shell";
static const char DIRECTIVES[] = "include sinclude -include load -load vpath undefine define";
static const char BSD_DIRECTIVES[] =
  ". .if .ifdef .ifndef .ifmake .ifnmake .elif .elifdef .elifndef .else .endif .for .endfor .include .sinclude .-include "
  ".undef .error .warning .info .export";

typedef struct {
  uint32_t rules_open; // `in_rule` at the start of each open conditional, with the innermost in bit 0
  uint16_t depth;      // of conditionals
  char prefix;         // what .RECIPEPREFIX has put in the tab's place
  bool in_rule;        // a line with the prefix is a recipe's
  bool may_be_in_rule; // the last line was a reference, which can stand for a rule
  bool in_line;
  bool is_nmake;       // whose recipes may start with spaces
} Scanner;

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
}

static bool emit_to_here(TSLexer *lexer, enum Token token) {
  lexer->mark_end(lexer);
  return emit(lexer, token);
}

static bool whole_line(Scanner *scanner, TSLexer *lexer, enum Token token) {
  pass_line(lexer);
  scanner->in_line = false;
  return emit_to_here(lexer, token);
}

static bool at_operator(TSLexer *lexer) { return is_among(lexer->lookahead, "=:+?"); }

static enum Token conditional_kind(Scanner *scanner, TSLexer *lexer, const bool *valid, const Word *word) {
  if (is(word, "else")) {
    scanner->in_rule = scanner->rules_open & 1;
    return ELSE_AHEAD;
  }
  if (is(word, "endif")) {
    scanner->rules_open >>= 1;
    scanner->depth -= scanner->depth > 0;
    return ENDIF_AHEAD;
  }
  scanner->rules_open = scanner->rules_open << 1 | scanner->in_rule;
  scanner->depth++;
  bool may_join = valid[RECIPE_CONDITIONAL_AHEAD] && !valid[FAULT];
  return may_join && holds_only_recipe(lexer, scanner->prefix ?: '\t') ? RECIPE_CONDITIONAL_AHEAD : CONDITIONAL_AHEAD;
}

// The kind of the line that starts here, or of its rest after `export` or the like.
static enum Token line_kind(Scanner *scanner, TSLexer *lexer, const bool *valid) {
  int32_t first = lexer->lookahead;
  if (first == '!') return scanner->is_nmake = true, FOREIGN_DIRECTIVE;
  bool is_whole;
  Word word = read_word(lexer, &is_whole);
  if (is(&word, CONDITIONALS) && is_among(lexer->lookahead, "(\"'")) is_whole = true;
  bool in_word = word.text[0] && !is_blank(lexer->lookahead);
  pass_blanks(lexer);
  if (is_whole && !at_operator(lexer)) {
    if (is(&word, CONDITIONALS) || is(&word, "if else endif")) return conditional_kind(scanner, lexer, valid, &word);
    if (is(&word, DIRECTIVES) || is(&word, MODIFIERS)) return DIRECTIVE_AHEAD;
    if (is(&word, BSD_DIRECTIVES)) return FOREIGN_DIRECTIVE;
  }
  Separator separator = find_separator(lexer, word.text[0] != 0, in_word);
  if (separator == COLON) return sets_variable(lexer) ? TARGET_ASSIGNMENT_AHEAD : RULE_AHEAD;
  if (separator == NO_SEPARATOR) return first == '$' ? EXPANSION_AHEAD : FAULT;
  if (is(&word, ".RECIPEPREFIX")) {
    take(lexer, '=');
    pass_blanks(lexer);
    // A reference there nearly always stands for a space.
    scanner->prefix = at_line_end(lexer) ? 0 : lexer->lookahead == '$' ? ' ' : lexer->lookahead;
  }
  return ASSIGNMENT_AHEAD;
}

static bool line_start(Scanner *scanner, TSLexer *lexer, const bool *valid) {
  bool has_prefix, is_indented;
  for (bool any = false;; any = true) {
    has_prefix = lexer->lookahead == (scanner->prefix ?: '\t');
    is_indented = is_blank(lexer->lookahead);
    if (has_prefix && !is_indented) lexer->advance(lexer, true);
    while (is_blank(lexer->lookahead) || lexer->lookahead == 0xFEFF) lexer->advance(lexer, true);
    if (lexer->eof(lexer)) return (any || has_prefix || is_indented) && emit_to_here(lexer, LAST_BLANKS);
    if (!at_line_end(lexer)) break;
    lexer->advance(lexer, true);
  }
  lexer->mark_end(lexer);
  scanner->in_line = true;
  if (scanner->in_rule && (has_prefix || (is_indented && scanner->is_nmake))) return emit(lexer, RECIPE_PREFIX);
  if (lexer->lookahead == '#') return whole_line(scanner, lexer, COMMENT);
  enum Token kind = line_kind(scanner, lexer, valid);
  // Make does not read a branch that it does not take.
  if (kind == FAULT && has_prefix && (scanner->may_be_in_rule || scanner->depth > 0)) return emit(lexer, RECIPE_PREFIX);
  if (kind == FAULT || kind == FOREIGN_DIRECTIVE) return whole_line(scanner, lexer, kind);
  if (kind <= DIRECTIVE_AHEAD) {
    scanner->in_rule = kind == RULE_AHEAD;
    scanner->may_be_in_rule = kind == EXPANSION_AHEAD || kind == TARGET_ASSIGNMENT_AHEAD;
  }
  return emit(lexer, kind);
}

// The lines of a `define`, up to its own `endef`.
static bool raw_text(TSLexer *lexer) {
  bool is_whole;
  for (unsigned depth = 1; lexer->mark_end(lexer), !lexer->eof(lexer);) {
    bool is_recipe = lexer->lookahead == '\t';
    pass_blanks(lexer);
    Word word = read_word(lexer, &is_whole);
    if (is_whole && !is_recipe) depth += is(&word, "define") - is(&word, "endef");
    if (depth == 0) break;
    pass_line(lexer);
    take_line_end(lexer);
  }
  return emit(lexer, RAW_TEXT);
}

// Blanks, and line ends after a backslash.
static bool gap(TSLexer *lexer, bool *took_backslash) {
  for (bool any = false;; any = true) {
    lexer->mark_end(lexer);
    if (is_blank(lexer->lookahead)) advance(lexer);
    else if (!take(lexer, '\\')) return any;
    else if (!take_line_end(lexer) && !lexer->eof(lexer)) return *took_backslash = true, any;
  }
}

static bool text(TSLexer *lexer, enum Token token, bool took_backslash) {
  const char *stops = token == VALUE_TEXT ? "$#" : token == PLAIN_WORD ? "$# \t" : token == NAME_WORD ? "$# \t:=" : "$# \t:;|()";
  if (took_backslash) pass_escaped(lexer);
  for (bool any = took_backslash;; any = true) {
    lexer->mark_end(lexer);
    int32_t c = lexer->lookahead;
    if (at_line_end(lexer) || is_among(c, stops)) return any && emit(lexer, token);
    advance(lexer);
    bool is_stop = (c == '\\' && token != VALUE_TEXT && at_line_end(lexer)) ||
                   (token == NAME_WORD && is_among(c, "+?!") && lexer->lookahead == '=') ||
                   (token == TARGET_WORD && c == '&' && lexer->lookahead == ':');
    if (is_stop) return any && emit(lexer, token);
    if (c == '\\') pass_escaped(lexer);
  }
}

// Before a variable's name, which the grammar reads itself if it is a special one.
static bool name(TSLexer *lexer, const bool *valid) {
  bool is_whole;
  lexer->mark_end(lexer);
  Word word = read_word(lexer, &is_whole);
  if (valid[DIRECTIVE_AHEAD] && is_whole && is(&word, MODIFIERS)) return emit(lexer, DIRECTIVE_AHEAD);
  if (valid[SPECIAL_NAME_MAY_FOLLOW] && is(&word, "VPATH .RECIPEPREFIX") && (is_whole || at_operator(lexer))) return false;
  return text(lexer, NAME_WORD, false) || (word.text[0] && emit(lexer, NAME_WORD));
}

// Right after `$` or its bracket.
static bool reference_start(TSLexer *lexer, const bool *valid) {
  lexer->mark_end(lexer);
  if (is_among(lexer->lookahead, "@%<?^+/*|")) {
    advance(lexer);
    if (valid[FUNCTION_AHEAD] && !take(lexer, 'D')) take(lexer, 'F');
    return (!valid[FUNCTION_AHEAD] || is_among(lexer->lookahead, ")}")) && emit(lexer, AUTOMATIC_AHEAD);
  }
  if (!valid[FUNCTION_AHEAD]) return false;
  bool is_whole;
  Word word = read_word(lexer, &is_whole);
  return is(&word, FUNCTIONS) && (is_blank(lexer->lookahead) || (take(lexer, '\\') && at_line_end(lexer))) && emit(lexer, FUNCTION_AHEAD);
}

bool tree_sitter_make_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scanner *scanner = payload;
  bool recovers = valid[FAULT];
  if (valid[RAW_TEXT] && !recovers) return scanner->in_line = true, raw_text(lexer);
  if (!scanner->in_line) return line_start(scanner, lexer, valid);
  if (at_line_end(lexer)) {
    take_line_end(lexer);
    scanner->in_line = false;
    return emit(lexer, LINE_END);
  }
  if (recovers) return pass_line(lexer), emit(lexer, FAULT);
  if (valid[AUTOMATIC_AHEAD] && (valid[FUNCTION_AHEAD] || !is_among(lexer->lookahead, "$\\"))) return reference_start(lexer, valid);
  if (lexer->lookahead == '#' && valid[LINE_END] && !valid[IN_RECIPE]) return pass_line(lexer), emit(lexer, COMMENT);

  bool took_backslash = false;
  if (valid[GAP] && gap(lexer, &took_backslash)) return emit(lexer, GAP);
  if (!took_backslash && (valid[ASSIGNMENT_AHEAD] || valid[CONDITIONAL_AHEAD])) {
    Scanner unchanged = *scanner;
    lexer->mark_end(lexer);
    enum Token kind = line_kind(&unchanged, lexer, valid);
    return emit(lexer, valid[kind] ? kind : WORDS_AHEAD);
  }
  if (valid[NAME_WORD]) return took_backslash ? text(lexer, NAME_WORD, true) : name(lexer, valid);
  for (enum Token token = TARGET_WORD; token <= VALUE_TEXT; token++) {
    if (valid[token]) return text(lexer, token, took_backslash);
  }
  return false;
}

void *tree_sitter_make_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_make_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_make_external_scanner_serialize(void *payload, char *buffer) {
  memcpy(buffer, payload, sizeof(Scanner));
  return sizeof(Scanner);
}

void tree_sitter_make_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {
  if (length == sizeof(Scanner)) memcpy(payload, buffer, length);
  else memset(payload, 0, sizeof(Scanner));
}
