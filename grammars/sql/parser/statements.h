// What the words at a statement's edge mean. Each function starts after the word that it is given.
#include "words.h"

static const char VERBS[] =
  "select insert update delete set declare exec execute create alter drop with print return raiserror abort add analyse "
  "analyze attach backup binlog break bulk cache call change check checkpoint checksum clone close cluster comment commit "
  "compute continue copy dbcc deallocate deny desc describe detach disable discard do dump enable explain external fetch "
  "flush get goto grant handler help import install iterate kill leave listen load lock merge move msck notify open "
  "optimize pragma prepare purge readtext reassign receive reconfigure refresh reindex release rename repair replace reset "
  "resignal restart restore revert revoke rollback save savepoint security send setuser show shutdown signal start stop "
  "table throw truncate uninstall unlisten unload unlock updatetext use vacuum values waitfor writetext xa exit quit null "
  "raise perform";
static const char CONTROL_WORDS[] = "begin end if else elsif elseif while loop for foreach repeat until case when exception";

// T-SQL's verbs that are names in other dialects, or stand inside statements. They count only first on a line.
static const char LINE_VERBS[] =
  "print exec execute return break continue goto throw commit rollback save open close deallocate grant deny revoke dbcc "
  "backup restore waitfor bulk checkpoint reconfigure revert kill merge truncate use alter drop fetch";
static const char SET_OPTIONS[] =
  "nocount ansi_nulls ansi_padding ansi_warnings ansi_null_dflt_on quoted_identifier xact_abort transaction identity_insert "
  "arithabort lock_timeout rowcount dateformat datefirst language deadlock_priority noexec concat_null_yields_null "
  "numeric_roundabort textsize fmtonly context_info";
static const char QUERY_VERBS[] = "select insert update delete merge exec execute";
static const char MODIFIERS[] =
  "or replace alter temp temporary global local unlogged external foreign virtual unique clustered nonclustered "
  "columnstore fulltext spatial primary xml selective json vector bitmap materialized recursive constraint event aggregate "
  "force editionable noneditionable transient secure";
static const char ROUTINES[] = "function procedure proc trigger";
static const char OTHER_OBJECTS[] = "table view index type domain sequence schema";

typedef enum { NO_OBJECT, ROUTINE, VIEW, OTHER_OBJECT } Object;

// What a CREATE or an ALTER defines. An ALTER does so only if it gives the whole text anew, after AS.
static Object defined_object(TSLexer *lexer, const Word *verb) {
  Word word = next_word(lexer);
  bool alters = is(verb, "alter");
  bool is_xml = false;
  for (; !alters && is(&word, MODIFIERS); word = next_word(lexer)) is_xml = is(&word, "xml");
  if (is(&word, "definer algorithm sql")) {
    int depth = 0;
    for (int left = 20; left > 0 && !is(&word, ROUTINES) && !is(&word, "view event"); left--) {
      if (next_sign(lexer) == ';' || lexer->eof(lexer)) return NO_OBJECT;
      word = pass_token(lexer, &depth);
    }
  }
  Object object = is(&word, ROUTINES) ? ROUTINE : is(&word, "view") ? VIEW : is(&word, OTHER_OBJECTS) ? OTHER_OBJECT : NO_OBJECT;
  if (is_xml && is(&word, "schema")) return NO_OBJECT;
  if (alters && (object == NO_OBJECT || object == OTHER_OBJECT || !find_word(lexer, "as"))) return NO_OBJECT;
  return object;
}

// MySQL's `IF(a, b, c)` and the `IF EXISTS` of a DROP start no statement.
static bool is_if_statement(TSLexer *lexer) {
  if (next_sign(lexer) == '(') {
    int depth = 0;
    for (int left = 1000; left > 0 && next_sign(lexer) != ';' && !lexer->eof(lexer); left--) {
      if (depth == 1 && lexer->lookahead == ',') return false;
      Word word = pass_token(lexer, &depth);
      if (depth == 0 || (depth == 1 && is(&word, "select"))) break;
    }
    return true;
  }
  Word word = read_word(lexer);
  if (is(&word, "not")) word = next_word(lexer);
  return !is(&word, "exists") || next_sign(lexer) == '(';
}

// Whether a word starts a statement, although no semicolon has ended the one before.
static bool starts_statement(TSLexer *lexer, const Word *word, bool starts_line) {
  if (is(word, "if")) return is_if_statement(lexer);
  if (is(word, "set")) return next_sign(lexer) == '@' || next_is(lexer, SET_OPTIONS);
  bool anywhere = is(word, "select insert update delete declare create else while begin end raiserror");
  if (!anywhere && !(starts_line && is(word, LINE_VERBS))) return false;
  int32_t sign = next_sign(lexer);
  if (is_among(sign, ",)=") || (sign == '.' && !is(word, "select"))) return false;
  if (is(word, "alter drop")) return !next_is(lexer, "column constraint default not primary foreign partition key check");
  if (is(word, "fetch")) return !next_is(lexer, "first next") || next_is(lexer, "from");
  if (is(word, "use")) return !next_is(lexer, "index key");
  if (is(word, "execute")) return !next_is(lexer, "function procedure");
  return !is(word, "begin end") || !next_is(lexer, "from as");
}

// Whether a word starts a routine's body that has no AS before it.
static bool starts_body(TSLexer *lexer, const Word *word) {
  if (is(word, "set")) return next_sign(lexer) == '@' || next_is(lexer, "new old session global");
  return is(word, "begin return select insert update delete replace call if while loop repeat case truncate drop show signal");
}

// Whether a word in a table's parentheses starts no column. Only MySQL and T-SQL reserve KEY and INDEX.
static bool starts_constraint(TSLexer *lexer, const Word *word) {
  if (is(word, "constraint primary foreign unique check like select")) return true;
  if (is(word, "period")) return next_is(lexer, "for");
  if (is(word, "exclude")) return next_sign(lexer) == '(' || next_is(lexer, "using");
  if (!is(word, "key index fulltext spatial")) return false;
  if (next_sign(lexer) == '(') return true;
  if (is_among(lexer->lookahead, ",)")) return false;
  int depth = 0;
  Word name = pass_token(lexer, &depth);
  if (is(&name, "key index using")) return true;
  if (next_sign(lexer) == '(') return take(lexer, '(') && !is_digit(next_sign(lexer)) && !next_is(lexer, "max");
  Word after = read_word(lexer);
  if (is(&after, "unique")) return next_sign(lexer) == '(' || next_is(lexer, "clustered nonclustered");
  return is(&after, "using clustered nonclustered hash columnstore");
}
