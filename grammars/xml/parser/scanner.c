// Reads XML's free text and matches its tags.
//
// It also keeps an error small. It gives the bad text as FAULT, which no rule accepts, and then RESUME, which stands
// for nothing. So the parser puts just that text in an error node, and goes on from where it was.
#include "tree_sitter/alloc.h"
#include "tree_sitter/parser.h"
#include <stddef.h>
#include <string.h>

enum Token {
  PI_TARGET,
  PI_CONTENT,
  COMMENT,
  CHAR_DATA,
  CDATA,
  START_TAG_NAME,
  END_TAG_NAME,
  EMPTY_TAG_CLOSE,
  AMPERSAND,
  LOST_TAG_OPEN,
  LOST_TAG_CLOSE,
  LOST_END_TAG,
  INPUT_END,
  FAULT,
  RESUME,
};

enum Closer { COMMENT_CLOSER = 1, CDATA_CLOSER = 2, PI_CLOSER = 4 };

// The names of deeper elements do not fit in tree-sitter's saved state, and are not compared.
#define MAX_NAMES 500

typedef struct {
  uint32_t depth;
  uint16_t to_close;  // elements that a bad end tag has ended
  bool faulted;       // the last token was FAULT
  bool bad_tag;       // the start tag that is being read is malformed
  bool on_start_line; // no line has ended since the innermost element began
  bool root_closed;
  bool has_more_roots;
  bool lost_open; // the "<" of a further root was given as FAULT
  uint8_t absent_closers;
  uint16_t names[MAX_NAMES];
} Scanner;

static void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static bool take(TSLexer *lexer, int32_t c) {
  if (lexer->lookahead != c) return false;
  advance(lexer);
  return true;
}

static bool take_space(TSLexer *lexer) {
  bool any = false;
  while (take(lexer, ' ') || take(lexer, '\n') || take(lexer, '\t') || take(lexer, '\r')) any = true;
  return any;
}

static bool emit(TSLexer *lexer, enum Token token) {
  lexer->result_symbol = token;
  return true;
}

static bool emit_here(TSLexer *lexer, enum Token token) {
  lexer->mark_end(lexer);
  return emit(lexer, token);
}

static bool fault(Scanner *scanner, TSLexer *lexer) {
  scanner->faulted = true;
  return emit(lexer, FAULT);
}

static bool starts_name(int32_t c) {
  return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == ':' || (c >= 0xC0 && c != 0xD7 && c != 0xF7);
}

static bool continues_name(int32_t c) {
  return starts_name(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == 0xB7;
}

static uint32_t mix(uint32_t hash, int32_t c) { return (hash ^ (uint32_t)c) * 16777619u; }

// A hash of the name that starts here, or 0 if none does.
static uint32_t take_name(TSLexer *lexer) {
  if (!starts_name(lexer->lookahead)) return 0;
  uint32_t hash = 2166136261u;
  for (; continues_name(lexer->lookahead); advance(lexer)) hash = mix(hash, lexer->lookahead);
  return hash ? hash : 1;
}

static uint32_t hash_of(const char *name) {
  uint32_t hash = 2166136261u;
  while (*name) hash = mix(hash, *name++);
  return hash;
}

static uint16_t folded(uint32_t hash) { return (uint16_t)(hash ^ (hash >> 16)); }

static bool close_element(Scanner *scanner, TSLexer *lexer, enum Token token) {
  if (scanner->depth > 0) scanner->depth--;
  scanner->on_start_line = false;
  scanner->root_closed = scanner->depth == 0;
  return emit_here(lexer, token);
}

// What follows an attribute's name.
static bool take_value(TSLexer *lexer) {
  take_space(lexer);
  if (!take(lexer, '=')) return false;
  take_space(lexer);
  int32_t quote = lexer->lookahead;
  if (!take(lexer, '"') && !take(lexer, '\'')) return false;
  for (; !take(lexer, quote); advance(lexer)) {
    if (lexer->lookahead == '<' || lexer->eof(lexer)) return false;
  }
  return true;
}

// Reads attributes, and tells whether they are well formed. A name that comes twice is found among the first few.
static bool take_attributes(TSLexer *lexer) {
  uint32_t seen[32];
  unsigned count = 0;
  while (take_space(lexer) && starts_name(lexer->lookahead)) {
    uint32_t name = take_name(lexer);
    for (unsigned index = 0; index < count; index++) {
      if (seen[index] == name) return false;
    }
    if (count < 32) seen[count++] = name;
    if (!take_value(lexer)) return false;
  }
  return true;
}

static bool scan_start_tag_name(Scanner *scanner, TSLexer *lexer) {
  uint32_t name = take_name(lexer);
  if (!name) return false;
  if (scanner->depth < MAX_NAMES) scanner->names[scanner->depth] = folded(name);
  scanner->depth++;
  scanner->on_start_line = true;
  lexer->mark_end(lexer);
  bool is_sound = take_attributes(lexer);
  take(lexer, '/');
  scanner->bad_tag = !is_sound || lexer->lookahead != '>';
  return emit(lexer, START_TAG_NAME);
}

// All that a malformed start tag holds after its name.
static bool scan_bad_tag(Scanner *scanner, TSLexer *lexer) {
  scanner->bad_tag = false;
  advance(lexer);
  lexer->mark_end(lexer);
  while (lexer->lookahead != '>' && lexer->lookahead != '<' && !lexer->eof(lexer)) {
    bool is_slash = lexer->lookahead == '/';
    bool is_space = lexer->lookahead <= ' ';
    advance(lexer);
    if (!(is_slash && lexer->lookahead == '>') && !is_space) lexer->mark_end(lexer);
  }
  scanner->to_close = lexer->lookahead != '>';
  return fault(scanner, lexer);
}

// After "</". A sound tag is left to the grammar.
static bool scan_bad_end_tag(Scanner *scanner, TSLexer *lexer) {
  uint32_t hash = take_name(lexer);
  lexer->mark_end(lexer);
  take_space(lexer);
  bool is_whole = hash && take(lexer, '>');
  uint32_t level = scanner->depth;
  while (level > 0 && level <= MAX_NAMES && scanner->names[level - 1] != folded(hash)) level--;
  if (is_whole && level == scanner->depth) return false;
  if (is_whole) lexer->mark_end(lexer);
  // A name that nothing opened is a misspelling in `<a>text</b>`, and otherwise one end tag too many.
  scanner->to_close = level > 0 ? scanner->depth - level + 1 : scanner->on_start_line && scanner->depth > 1;
  return fault(scanner, lexer);
}

// Reads past `count` times `mark` and a ">". A search that fails is remembered, so that it is made only once.
static bool take_through(Scanner *scanner, TSLexer *lexer, enum Closer closer, int32_t mark, unsigned count, bool *early) {
  if (scanner->absent_closers & closer) return false;
  for (unsigned marks = 0; !lexer->eof(lexer); advance(lexer)) {
    if (marks >= count && take(lexer, '>')) return true;
    *early |= marks >= count;
    marks = lexer->lookahead == mark ? marks + 1 : 0;
  }
  scanner->absent_closers |= closer;
  return false;
}

// After "<!-". A comment with "--" in it is a fault, but still ends where its writer meant.
static bool scan_comment(Scanner *scanner, TSLexer *lexer) {
  bool has_dashes = false;
  if (!take(lexer, '-') || !take_through(scanner, lexer, COMMENT_CLOSER, '-', 2, &has_dashes)) return fault(scanner, lexer);
  lexer->mark_end(lexer);
  return has_dashes ? fault(scanner, lexer) : emit(lexer, COMMENT);
}

static bool fault_through_tag(Scanner *scanner, TSLexer *lexer) {
  while (lexer->lookahead != '<' && !lexer->eof(lexer) && !take(lexer, '>')) advance(lexer);
  lexer->mark_end(lexer);
  return fault(scanner, lexer);
}

// What follows the version in an XML declaration.
static bool take_settings(TSLexer *lexer) {
  uint32_t name = take_space(lexer) ? take_name(lexer) : 0;
  if (name == hash_of("encoding")) {
    if (!take_value(lexer)) return false;
    name = take_space(lexer) ? take_name(lexer) : 0;
  }
  if (name != hash_of("standalone")) return name == 0;
  while (take_space(lexer) || take(lexer, '=') || take(lexer, '"') || take(lexer, '\'')) continue;
  uint32_t value = take_name(lexer);
  advance(lexer);
  take_space(lexer);
  return value == hash_of("yes") || value == hash_of("no");
}

// After "<!". A DOCTYPE whose quotes or brackets do not close is a fault up to the first start tag.
static bool scan_bad_doctype(Scanner *scanner, TSLexer *lexer) {
  bool saw_tag = false, in_subset = false, ignored = false;
  for (int32_t quote = 0; !lexer->eof(lexer);) {
    int32_t c = lexer->lookahead;
    if (c == '<' && !saw_tag) lexer->mark_end(lexer);
    advance(lexer);
    if (c == '<' && starts_name(lexer->lookahead)) {
      saw_tag = true;
      if (!quote || !in_subset) break;
    } else if (quote) {
      if (c == quote) quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '[' || c == ']') {
      in_subset = c == '[';
    } else if (c == '>' && !in_subset) {
      return false;
    } else if (c == '<' && take(lexer, '?')) {
      take_through(scanner, lexer, PI_CLOSER, '?', 1, &ignored);
    } else if (c == '<' && take(lexer, '!') && take(lexer, '-')) {
      take_through(scanner, lexer, COMMENT_CLOSER, '-', 2, &ignored);
    }
  }
  return fault(scanner, lexer);
}

// After "<?". A declaration that is malformed, or stands among elements, is a fault up to its end or the next tag.
static bool scan_bad_instruction(Scanner *scanner, TSLexer *lexer, const bool *valid) {
  bool ignored = false;
  if (take_name(lexer) != hash_of("xml")) {
    return !take_through(scanner, lexer, PI_CLOSER, '?', 1, &ignored) && fault(scanner, lexer);
  }
  bool is_sound = !valid[CHAR_DATA] && take_space(lexer) && take_name(lexer) == hash_of("version") &&
                  take_value(lexer) && take_settings(lexer) && take(lexer, '?') && lexer->lookahead == '>';
  return !is_sound && fault_through_tag(scanner, lexer);
}

// A comment, or markup that cannot be completed. All other markup is left to the grammar.
static bool scan_markup(Scanner *scanner, TSLexer *lexer, const bool *valid) {
  bool ignored = false;
  advance(lexer);
  lexer->mark_end(lexer);
  if (!valid[COMMENT]) return false;
  if (scanner->root_closed && starts_name(lexer->lookahead)) {
    scanner->root_closed = false;
    scanner->has_more_roots = scanner->lost_open = true;
    return fault(scanner, lexer);
  }
  if (take(lexer, '?')) return scan_bad_instruction(scanner, lexer, valid);
  if (take(lexer, '!')) {
    if (take(lexer, '-')) return scan_comment(scanner, lexer);
    if (!valid[CHAR_DATA]) return take_name(lexer) == hash_of("DOCTYPE") && scan_bad_doctype(scanner, lexer);
    bool is_section = take(lexer, '[') && take_name(lexer) == hash_of("CDATA") && take(lexer, '[');
    return !(is_section && take_through(scanner, lexer, CDATA_CLOSER, ']', 2, &ignored)) && fault(scanner, lexer);
  }
  if (scanner->root_closed) return fault_through_tag(scanner, lexer);
  if (valid[CHAR_DATA] && take(lexer, '/')) return scan_bad_end_tag(scanner, lexer);
  if (take_name(lexer) && lexer->lookahead != '<' && !lexer->eof(lexer)) return false;
  lexer->mark_end(lexer);
  return fault(scanner, lexer);
}

// An "&" that starts no reference.
static bool scan_bare_ampersand(Scanner *scanner, TSLexer *lexer) {
  advance(lexer);
  lexer->mark_end(lexer);
  if (lexer->lookahead == '#' || (take_name(lexer) && lexer->lookahead == ';')) return false;
  return fault(scanner, lexer);
}

static bool scan_char_data(Scanner *scanner, TSLexer *lexer) {
  bool is_sound = true;
  for (unsigned brackets = 0; lexer->lookahead != '<' && lexer->lookahead != '&' && !lexer->eof(lexer); advance(lexer)) {
    if (lexer->lookahead == '\n') scanner->on_start_line = false;
    if (lexer->lookahead == '>' && brackets >= 2) is_sound = false;
    brackets = lexer->lookahead == ']' ? brackets + 1 : 0;
  }
  return is_sound ? emit(lexer, CHAR_DATA) : fault(scanner, lexer);
}

static bool scan_pi_content(TSLexer *lexer) {
  for (bool any = false; !lexer->eof(lexer); any = true) {
    lexer->mark_end(lexer);
    if (!take(lexer, '?')) advance(lexer);
    else if (lexer->lookahead == '>') return any && emit(lexer, PI_CONTENT);
  }
  return emit_here(lexer, PI_CONTENT);
}

// The lexer cannot go back, so a text that ends in "]" leaves those brackets to the token that closes the section.
static bool scan_cdata(TSLexer *lexer) {
  for (bool any = false; !lexer->eof(lexer); any = true) {
    lexer->mark_end(lexer);
    unsigned brackets = 0;
    while (take(lexer, ']')) brackets++;
    if (brackets >= 2 && lexer->lookahead == '>') return any && emit(lexer, CDATA);
    if (brackets == 0) advance(lexer);
  }
  return emit_here(lexer, CDATA);
}

// The grammar has rules of its own for three targets.
static bool scan_pi_target(TSLexer *lexer) {
  uint32_t name = take_name(lexer);
  if (!name || name == hash_of("xml")) return false;
  lexer->mark_end(lexer);
  bool is_known = name == hash_of("xml-stylesheet") || name == hash_of("xml-model");
  if (is_known && take_attributes(lexer) && lexer->lookahead == '?') return false;
  return emit(lexer, PI_TARGET);
}

bool tree_sitter_xml_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scanner *scanner = payload;
  if (scanner->faulted) {
    scanner->faulted = false;
    return emit(lexer, RESUME);
  }
  if (valid[FAULT]) return false;
  if (scanner->lost_open) {
    scanner->lost_open = false;
    return emit(lexer, LOST_TAG_OPEN);
  }
  if (scanner->bad_tag) return scan_bad_tag(scanner, lexer);
  if (scanner->to_close > 0 && (valid[LOST_TAG_CLOSE] || valid[LOST_END_TAG])) {
    scanner->to_close--;
    return valid[LOST_TAG_CLOSE] ? emit(lexer, LOST_TAG_CLOSE) : close_element(scanner, lexer, LOST_END_TAG);
  }
  if (lexer->eof(lexer)) {
    if (!valid[INPUT_END] || scanner->depth == 0) return false;
    return close_element(scanner, lexer, scanner->depth > 1 || scanner->has_more_roots ? LOST_END_TAG : INPUT_END);
  }
  if (valid[PI_TARGET]) return scan_pi_target(lexer);
  if (valid[PI_CONTENT]) return scan_pi_content(lexer);
  if (valid[CDATA]) return scan_cdata(lexer);
  if (valid[START_TAG_NAME]) return scan_start_tag_name(scanner, lexer);
  if (valid[END_TAG_NAME]) return take_name(lexer) && close_element(scanner, lexer, END_TAG_NAME);
  if (lexer->lookahead == '<') return scan_markup(scanner, lexer, valid);
  if (lexer->lookahead == '&') return valid[AMPERSAND] && scan_bare_ampersand(scanner, lexer);
  if (valid[CHAR_DATA]) return scan_char_data(scanner, lexer);
  return valid[EMPTY_TAG_CLOSE] && take(lexer, '/') && take(lexer, '>') && close_element(scanner, lexer, EMPTY_TAG_CLOSE);
}

void *tree_sitter_xml_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_xml_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_xml_external_scanner_serialize(void *payload, char *buffer) {
  Scanner *scanner = payload;
  unsigned size = offsetof(Scanner, names) + sizeof(uint16_t) * (scanner->depth < MAX_NAMES ? scanner->depth : MAX_NAMES);
  memcpy(buffer, scanner, size);
  return size;
}

void tree_sitter_xml_external_scanner_deserialize(void *payload, const char *buffer, unsigned size) {
  if (size == 0) memset(payload, 0, offsetof(Scanner, names));
  else memcpy(payload, buffer, size);
}
