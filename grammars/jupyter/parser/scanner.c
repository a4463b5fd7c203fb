// Passes an array or an object without taking it apart.
#include "tree_sitter/parser.h"

enum Token { DATA, RECOVERING };

bool tree_sitter_jupyter_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
    if (valid[RECOVERING]) return false;
    while (lexer->lookahead > 0 && lexer->lookahead <= ' ') lexer->advance(lexer, true);
    if (lexer->lookahead != '[' && lexer->lookahead != '{') return false;
    bool in_string = false;
    for (uint32_t depth = 0; !lexer->eof(lexer);) {
        int32_t c = lexer->lookahead;
        lexer->advance(lexer, false);
        if (c == '"') in_string = !in_string;
        else if (in_string && c == '\\') lexer->advance(lexer, false);
        // An unclosed string, or the marks of a merge conflict.
        else if (in_string ? c == '\n' : c == '<' || c == '=' || c == '>') return false;
        else if (in_string) continue;
        else if (c == '[' || c == '{') depth++;
        else if ((c == ']' || c == '}') && --depth == 0) {
            lexer->result_symbol = DATA;
            return true;
        }
    }
    return false;
}

void *tree_sitter_jupyter_external_scanner_create(void) { return NULL; }
void tree_sitter_jupyter_external_scanner_destroy(void *payload) {}
unsigned tree_sitter_jupyter_external_scanner_serialize(void *payload, char *buffer) { return 0; }
void tree_sitter_jupyter_external_scanner_deserialize(void *payload, const char *buffer, unsigned size) {}
