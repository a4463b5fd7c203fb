// Reads SQL's comments, dollar quotes and client commands, and tells the parser where statements start and end.
#include "statements.h"
#include "tree_sitter/alloc.h"

enum Token {
  COMMENT,
  MARGINALIA,
  BODY_START_TAG,
  BODY_END_TAG,
  DOLLAR_STRING,
  BATCH_SEPARATOR, // GO, or Oracle's `/`
  DELIMITER,       // what MySQL's DELIMITER command has put in the semicolon's place
  CLIENT_COMMAND,  // a line for psql, sqlcmd, sqlite3 or mysql
  COPY_DATA,
  LABEL,
  LAST_COMMA, // which T-SQL allows in ALTER TABLE
  LAST_END,   // in `END$body$`, which would else be one name
  // The rest have no width.
  FORK,
  FORKED,
  STATEMENT_AHEAD,
  DEFINITION_AHEAD,
  TRANSACTION_AHEAD,
  TRANSACTION_END_AHEAD,
  CONSTRAINT_AHEAD,
  PARAMETERS_AHEAD,
  BODY_AHEAD,
  STATEMENT_END,
  CONDITION_END,
  BODY_END,
  BATCH_END,
  STATEMENT_CUT, // the statement ends, though something in it is open
  BATCH_CUT,
  RESUME, // always follows a cut
  // These are never given. That one is valid tells what the last token was.
  OPERAND_MAY_FOLLOW,
  QUERY_MAY_FOLLOW,
  EVENT_MAY_FOLLOW,
  COLUMNS_MAY_FOLLOW,
  NEVER,
};

#define MAX_DELIMITER 8

typedef struct {
  uint32_t body_tag; // the dollar quote around the code that is being read
  char delimiter[MAX_DELIMITER];
  bool body_is_sql;        // the routine that is being read is in SQL or PL/pgSQL
  bool copy_data_follows;  // the last statement was a COPY FROM STDIN
  bool in_version_comment; // after MySQL's `/*!50003`
  bool comments_are_flat;  // a comment did not nest, as in MySQL and SQLite
  bool in_alter;
  bool was_cut;
  bool has_recovered; // only a change lets a token without width end an error
} Scanner;

typedef struct {
  Scanner *scanner;
  TSLexer *lexer;
  const bool *valid;
  bool starts_line;
} Scan;

static bool emit(Scan *scan, enum Token token) {
  scan->lexer->result_symbol = token;
  return true;
}

static bool emit_to_here(Scan *scan, enum Token token) {
  scan->lexer->mark_end(scan->lexer);
  return emit(scan, token);
}

static bool offer(Scan *scan, enum Token token) { return scan->valid[token] && !scan->valid[NEVER] && emit(scan, token); }

static bool emit_line(Scan *scan, enum Token token) {
  pass_line(scan->lexer);
  return emit_to_here(scan, token);
}

static bool cut(Scan *scan, enum Token token) { return offer(scan, token) && (scan->scanner->was_cut = true); }

// What is open ends before a delimiter, one thing for each call.
static bool close_statement(Scan *scan) {
  return offer(scan, STATEMENT_END) || offer(scan, CONDITION_END) || offer(scan, BODY_END) || cut(scan, STATEMENT_CUT) ||
         cut(scan, BATCH_CUT);
}

static bool close_batch(Scan *scan) { return close_statement(scan) || offer(scan, BATCH_END); }

// Something that is no comment, and ends nothing, comes next.
static bool before_sign(Scan *scan) { return offer(scan, FORKED) || offer(scan, FORK); }

static bool block_comment(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  if (take(lexer, '!') && is_digit(lexer->lookahead)) {
    while (is_digit(lexer->lookahead)) advance(lexer);
    scan->scanner->in_version_comment = true;
    return emit_to_here(scan, MARGINALIA);
  }
  bool has_end = false;
  for (unsigned depth = 1; !lexer->eof(lexer);) {
    if (take(lexer, '/')) {
      if (!scan->scanner->comments_are_flat && take(lexer, '*')) depth++;
      else continue;
      // In `/*/`, the star may as well close a flat comment.
      if (lexer->lookahead != '/' || has_end) continue;
      advance(lexer);
      has_end = emit_to_here(scan, MARGINALIA);
    } else if (!take(lexer, '*')) advance(lexer);
    else if (take(lexer, '/')) {
      if (--depth == 0) return emit_to_here(scan, MARGINALIA);
      if (!has_end) has_end = emit_to_here(scan, MARGINALIA);
    }
  }
  scan->scanner->comments_are_flat = true;
  return has_end || emit_to_here(scan, NEVER);
}

// `#` also starts T-SQL's temporary names and some of PostgreSQL's operators.
static bool hash_comment(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  while (take(lexer, '#')) {}
  if (scan->valid[STATEMENT_AHEAD] && !scan->valid[NEVER]) return emit_line(scan, COMMENT);
  if (!is_space(lexer->lookahead)) return before_sign(scan);
  if (scan->starts_line) return emit_line(scan, COMMENT);
  int depth = 0;
  int32_t last = 0;
  for (; !at_line_end(lexer) && depth >= 0; advance(lexer)) {
    depth += (lexer->lookahead == '(') - (lexer->lookahead == ')');
    if (lexer->lookahead == '#' || last == ';') break;
    if (!is_space(lexer->lookahead)) last = lexer->lookahead;
  }
  return depth == 0 && last != ';' && at_line_end(lexer) && emit_to_here(scan, COMMENT);
}

static bool dollar_quote(Scan *scan) {
  Scanner *scanner = scan->scanner;
  uint32_t tag = read_tag(scan->lexer);
  if (!tag) return before_sign(scan) || offer(scan, STATEMENT_AHEAD);
  if (tag == scanner->body_tag) {
    if (close_statement(scan)) return true;
    scanner->body_tag = 0;
    return take(scan->lexer, '$') && emit_to_here(scan, BODY_END_TAG);
  }
  if (before_sign(scan)) return true;
  if (scanner->body_is_sql && !scanner->body_tag && offer(scan, BODY_START_TAG)) {
    scanner->body_tag = tag;
    scanner->body_is_sql = false;
    return take(scan->lexer, '$') && emit_to_here(scan, BODY_START_TAG);
  }
  return emit_to_here(scan, pass_dollar_string(scan->lexer, tag) ? DOLLAR_STRING : NEVER);
}

static bool copy_data(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  while (!lexer->eof(lexer) && !(take(lexer, '\\') && take(lexer, '.') && at_line_end(lexer))) {
    pass_line(lexer);
    while (take(lexer, '\r') || take(lexer, '\n')) {}
  }
  scan->scanner->copy_data_follows = false;
  return emit_to_here(scan, COPY_DATA);
}

static bool psql_command(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  Word word = read_word(lexer);
  for (bool copies = is(&word, "copy"); copies && !at_line_end(lexer);) {
    advance(lexer);
    word = read_word(lexer);
    scan->scanner->copy_data_follows |= is(&word, "stdin");
  }
  return emit_line(scan, CLIENT_COMMAND);
}

static bool delimiter_command(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  char delimiter[MAX_DELIMITER] = {0};
  pass_blanks(lexer);
  bool is_signs = true;
  for (unsigned length = 0; length < MAX_DELIMITER - 1 && lexer->lookahead > ' '; advance(lexer)) {
    is_signs &= is_among(lexer->lookahead, ";$/|!@#%^&~");
    delimiter[length++] = lexer->lookahead;
  }
  if (!delimiter[0]) return before_sign(scan);
  if (is_signs && close_statement(scan)) return true;
  if (!offer(scan, CLIENT_COMMAND)) return before_sign(scan);
  if (delimiter[0] == ';' && !delimiter[1]) delimiter[0] = 0;
  memcpy(scan->scanner->delimiter, delimiter, MAX_DELIMITER);
  return emit_line(scan, CLIENT_COMMAND);
}

static bool is_sql_language(TSLexer *lexer) {
  if (is_among(next_sign(lexer), "'\"")) advance(lexer);
  return next_is(lexer, "sql plpgsql");
}

static bool begin_word(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  int32_t sign = next_sign(lexer);
  Word word = read_word(lexer);
  if (is(&word, "dialog conversation")) return emit(scan, STATEMENT_AHEAD);
  if (is(&word, "tran transaction distributed work deferred immediate exclusive isolation read")) {
    return offer(scan, TRANSACTION_AHEAD) || emit(scan, STATEMENT_AHEAD);
  }
  return sign == ';' && offer(scan, TRANSACTION_AHEAD);
}

// A statement may start with this word. Without a token from here, the grammar reads the word itself.
static bool first_word(Scan *scan, const Word *word) {
  Scanner *scanner = scan->scanner;
  TSLexer *lexer = scan->lexer;
  scanner->in_alter = false;
  if (is(word, "create alter")) {
    Object object = defined_object(lexer, word);
    bool needs_own_batch = object == ROUTINE || object == VIEW;
    if (needs_own_batch && offer(scan, BODY_END)) return true;
    if (object == ROUTINE && !scanner->body_tag && cut(scan, BATCH_CUT)) return true;
    scanner->in_alter = is(word, "alter");
    scanner->body_is_sql = object == ROUTINE && find_word(lexer, "language") && is_sql_language(lexer);
    return emit(scan, object == NO_OBJECT ? STATEMENT_AHEAD : DEFINITION_AHEAD);
  }
  if (is(word, "do") && (is_among(next_sign(lexer), "$'") || (lexer->lookahead | 32) == 'l')) {
    bool is_quoted = !is_letter(lexer->lookahead);
    bool has_language = find_word(lexer, "language");
    scanner->body_is_sql = !has_language || is_sql_language(lexer);
    return emit(scan, is_quoted || has_language ? DEFINITION_AHEAD : STATEMENT_AHEAD);
  }
  if (is(word, "begin")) return begin_word(scan);
  if (is(word, "start") && next_is(lexer, "transaction") && offer(scan, TRANSACTION_AHEAD)) return true;
  if (scan->valid[TRANSACTION_END_AHEAD] && is(word, "commit rollback end")) {
    Word next = next_word(lexer);
    if (is(&next, "transaction work")) next = next_word(lexer);
    return emit(scan, is(&next, "to prepared conversation") ? STATEMENT_AHEAD : TRANSACTION_END_AHEAD);
  }
  if (is(word, "end") && lexer->lookahead == '$' && scanner->body_tag && scan->valid[LAST_END]) return emit_to_here(scan, LAST_END);
  if (is(word, "end")) return next_is(lexer, "conversation") && emit(scan, STATEMENT_AHEAD);
  if (is(word, CONTROL_WORDS)) return false;
  // PL/pgSQL's DECLARE starts a block, and its assignments start with any word.
  if (scanner->body_tag) return !is(word, "declare") && emit(scan, STATEMENT_AHEAD);
  if (is(word, "copy")) scanner->copy_data_follows = find_word(lexer, "from") && next_is(lexer, "stdin");
  if (is(word, VERBS)) return emit(scan, STATEMENT_AHEAD);
  if (scan->valid[CLIENT_COMMAND] && is(word, "source prompt spool rem whenever")) return emit_line(scan, CLIENT_COMMAND);
  // T-SQL calls a procedure without EXEC at the start of a batch.
  bool is_call = (word->text[0] == 's' || word->text[0] == 'x') && word->text[1] == 'p' && word->text[2] == '_';
  return (is_call || is_among(next_sign(lexer), ".:(")) && emit(scan, STATEMENT_AHEAD);
}

// Whether the statement that is being read ends before this word.
static bool ends_before(Scan *scan, const Word *word) {
  const bool *valid = scan->valid;
  if (valid[OPERAND_MAY_FOLLOW] && !is(word, "begin")) return false;
  if (valid[QUERY_MAY_FOLLOW] && is(word, QUERY_VERBS)) return false;
  if (valid[EVENT_MAY_FOLLOW] && !scan->starts_line && (is(word, QUERY_VERBS) || is(word, "commit"))) return false;
  if (valid[CONDITION_END] && is(word, "set with")) return true;
  return starts_statement(scan->lexer, word, scan->starts_line || valid[CONDITION_END]);
}

static bool word_ahead(Scan *scan) {
  TSLexer *lexer = scan->lexer;
  const bool *valid = scan->valid;
  Word word = read_word(lexer);
  if (scan->starts_line && is(&word, "go")) {
    pass_blanks(lexer);
    while (is_digit(lexer->lookahead) || is_among(lexer->lookahead, "; \t")) advance(lexer);
    if (at_line_end(lexer) || take(lexer, '-') || take(lexer, '/')) {
      if (close_batch(scan)) return true;
      if (take(lexer, '*')) pass_comment(lexer, false);
      return emit_line(scan, BATCH_SEPARATOR);
    }
  }
  if (valid[NEVER]) {
    scan->scanner->has_recovered = true;
    return scan->starts_line && is(&word, "create alter") && first_word(scan, &word);
  }
  if (scan->starts_line && is(&word, "create") && valid[STATEMENT_CUT] && !valid[STATEMENT_END]) {
    // GRANT has a list with such words too.
    bool defines = defined_object(lexer, &word) != NO_OBJECT && next_sign(lexer) != ',' && !next_is(lexer, "to on from");
    return defines ? cut(scan, STATEMENT_CUT) : before_sign(scan);
  }
  if (is(&word, "delimiter") && (scan->starts_line || valid[CLIENT_COMMAND])) return delimiter_command(scan);
  if (valid[LABEL] || valid[STATEMENT_END] || valid[BODY_AHEAD]) {
    if (take(lexer, ':')) {
      if (is_among(lexer->lookahead, ":=")) return offer(scan, STATEMENT_AHEAD) || before_sign(scan);
      if (valid[LABEL]) return emit_to_here(scan, LABEL);
      if (is_space(lexer->lookahead) && (offer(scan, BODY_AHEAD) || (scan->starts_line && offer(scan, STATEMENT_END)))) return true;
      return before_sign(scan);
    }
  }
  if (valid[STATEMENT_AHEAD]) return first_word(scan, &word);
  if (valid[BODY_AHEAD]) {
    if (is(&word, "create")) return offer(scan, STATEMENT_END);
    bool is_operand = valid[OPERAND_MAY_FOLLOW] || valid[EVENT_MAY_FOLLOW];
    return !is_operand && starts_body(lexer, &word) && emit(scan, BODY_AHEAD);
  }
  if (valid[CONSTRAINT_AHEAD] && starts_constraint(lexer, &word)) return emit(scan, CONSTRAINT_AHEAD);
  if ((valid[STATEMENT_END] || valid[CONDITION_END]) && ends_before(scan, &word)) {
    return offer(scan, STATEMENT_END) || emit(scan, CONDITION_END);
  }
  return before_sign(scan);
}

static bool sign_ahead(Scan *scan) {
  Scanner *scanner = scan->scanner;
  TSLexer *lexer = scan->lexer;
  int32_t first = lexer->lookahead;
  if (first == '$' && scanner->delimiter[0] != '$') return dollar_quote(scan);
  if (first == '#' && scanner->delimiter[0] != '#') return hash_comment(scan);
  advance(lexer);
  if (first == '-' && lexer->lookahead == '-') return emit_line(scan, COMMENT);
  if (first == '/' && take(lexer, '*')) return block_comment(scan);
  if (first == '*' && scanner->in_version_comment && take(lexer, '/')) {
    scanner->in_version_comment = false;
    return emit_to_here(scan, MARGINALIA);
  }
  if (first == scanner->delimiter[0]) {
    const char *sign = scanner->delimiter + 1;
    while (*sign && take(lexer, *sign)) sign++;
    if (!*sign) return close_statement(scan) || emit_to_here(scan, DELIMITER);
  }
  if (first == '/' && scan->starts_line && scan->valid[STATEMENT_AHEAD] && at_line_end(lexer)) {
    return close_batch(scan) || emit_to_here(scan, BATCH_SEPARATOR);
  }
  // psql's commands may end a statement, as `\gset` does. `\N` is MySQL's NULL.
  if (first == '\\' && (is_among(lexer->lookahead, "!.?GC") || (lexer->lookahead >= 'a' && lexer->lookahead <= 'z'))) {
    return offer(scan, STATEMENT_END) || (offer(scan, CLIENT_COMMAND) && psql_command(scan));
  }
  if (first == ':' && scan->starts_line && scan->valid[STATEMENT_END]) {
    return next_is(lexer, "setvar connect r on out error") && offer(scan, STATEMENT_END);
  }
  if (is_among(first, ":.!@") && offer(scan, CLIENT_COMMAND)) return emit_line(scan, CLIENT_COMMAND);
  if (first == '<' && offer(scan, LABEL) && take(lexer, '<')) {
    next_word(lexer);
    return next_sign(lexer) == '>' && take(lexer, '>') && take(lexer, '>') && emit_to_here(scan, LABEL);
  }
  if (first == ';') return !scan->valid[STATEMENT_END] && (offer(scan, CONDITION_END) || cut(scan, STATEMENT_CUT));
  if (first == ',' && scanner->in_alter && scan->valid[STATEMENT_END]) {
    lexer->mark_end(lexer);
    if (next_sign(lexer) == ';' || lexer->eof(lexer)) return emit(scan, LAST_COMMA);
    return next_is(lexer, "go") && (pass_blanks(lexer), at_line_end(lexer)) && emit(scan, LAST_COMMA);
  }
  if (first == '@' && offer(scan, PARAMETERS_AHEAD)) return true;
  if (first == '(' && offer(scan, STATEMENT_AHEAD)) return true;
  if (is_among(first, "[\"") && scan->valid[CLIENT_COMMAND] && offer(scan, STATEMENT_AHEAD)) return true;
  // After a table's name, a dot goes on with it and a parenthesis opens its columns.
  if (is_among(first, ",)") || (is_among(first, "(.") && scan->valid[COLUMNS_MAY_FOLLOW])) return false;
  return before_sign(scan);
}

bool tree_sitter_sql_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scan scan = {payload, lexer, valid, false};
  if (scan.scanner->was_cut) return scan.scanner->was_cut = false, emit(&scan, RESUME);
  scan.scanner->has_recovered = false;
  if (offer(&scan, FORKED)) return true;
  // An end lies before the spaces, and a start after them.
  bool may_end = valid[STATEMENT_END] || valid[CONDITION_END] || valid[STATEMENT_CUT] || valid[BATCH_CUT];
  lexer->mark_end(lexer);
  for (; is_space(lexer->lookahead); lexer->advance(lexer, true)) scan.starts_line |= lexer->lookahead == '\n';
  if (!may_end && !valid[BODY_END] && !valid[BATCH_END]) lexer->mark_end(lexer);
  if ((lexer->lookahead | 32) == 'g' && valid[BATCH_SEPARATOR] && !valid[NEVER]) scan.starts_line = true;

  if (lexer->eof(lexer)) return close_batch(&scan);
  if (scan.scanner->copy_data_follows && scan.starts_line && offer(&scan, COPY_DATA)) return copy_data(&scan);
  return is_letter(lexer->lookahead) ? word_ahead(&scan) : sign_ahead(&scan);
}

void *tree_sitter_sql_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_sql_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_sql_external_scanner_serialize(void *payload, char *buffer) {
  memcpy(buffer, payload, sizeof(Scanner));
  return sizeof(Scanner);
}

void tree_sitter_sql_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {
  if (length == sizeof(Scanner)) memcpy(payload, buffer, length);
  else memset(payload, 0, sizeof(Scanner));
}
