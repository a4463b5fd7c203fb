// Finds where the JavaScript in a template ends. That code itself is parsed by its own grammar.
#include "tree_sitter/parser.h"

static inline void advance(TSLexer *lexer) { lexer->advance(lexer, false); }
static inline bool is_space(int32_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_letter(int32_t c) { return c < 128 && (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool is_word(int32_t c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '$' || c > 127; }

static bool accept(TSLexer *lexer, int32_t c) {
    if (lexer->lookahead != c) return false;
    advance(lexer);
    return true;
}

// Passes as much of `text` as is there, and says whether that was all.
static bool accept_all(TSLexer *lexer, const char *text) {
    while (*text && accept(lexer, *text)) text++;
    return !*text;
}

// Passes the rest of a string or a regex. Neither goes past its line.
static void pass_literal(TSLexer *lexer, int32_t closer) {
    for (bool in_class = false; !lexer->eof(lexer) && lexer->lookahead != '\n';) {
        int32_t c = lexer->lookahead;
        advance(lexer);
        if (c == closer && !in_class) return;
        if (c == '\\') advance(lexer);
        if (closer == '/' && (c == '[' || c == ']')) in_class = c == '[';
    }
}

// Passes the text of a template literal. It gives true after a `${`, and false after the literal's end.
static bool pass_template(TSLexer *lexer) {
    while (!lexer->eof(lexer) && !accept(lexer, '`')) {
        if (accept(lexer, '$')) {
            if (accept(lexer, '{')) return true;
        } else {
            accept(lexer, '\\');
            advance(lexer);
        }
    }
    return false;
}

static void pass_block_comment(TSLexer *lexer) {
    while (!lexer->eof(lexer)) {
        if (!accept(lexer, '*')) advance(lexer);
        else if (accept(lexer, '/')) return;
    }
}

// Code ends at the `}` that closes it, perhaps also at a tag in an operand's place, or at the `---` of frontmatter.
enum Ending { AT_BRACE, AT_BRACE_OR_TAG, AT_FENCE };

// `open` counts the braces that are open, since the code after an element goes on inside them.
static bool scan_script(TSLexer *lexer, uint8_t *open, enum Ending ending) {
    // One bit for each brace that is open in a template literal, set if it is a `${`.
    uint64_t holes = 0;
    bool wants_operand = true;
    bool has_code = false;
    lexer->mark_end(lexer);
    while (!lexer->eof(lexer)) {
        int32_t c = lexer->lookahead;
        if (c == '}' && !holes && *open == 0 && ending != AT_FENCE) break;
        if (is_word(c)) {
            const char *keyword = c == 'y' ? "yield" : c == 'a' ? "await" : "return";
            wants_operand = accept_all(lexer, keyword) && !is_word(lexer->lookahead);
            while (is_word(lexer->lookahead)) advance(lexer);
        } else {
            advance(lexer);
            int32_t next = lexer->lookahead;
            if (is_space(c)) continue;
            bool is_tag = c == '<' && wants_operand && (is_letter(next) || next == '>' || next == '!');
            if (is_tag && ending == AT_BRACE_OR_TAG && !holes) break;
            if (c == '/' && next == '/') {
                while (!lexer->eof(lexer) && lexer->lookahead != '\n') advance(lexer);
            } else if (c == '/' && accept(lexer, '*')) {
                pass_block_comment(lexer);
            } else if (c == '"' || c == '\'' || (c == '/' && wants_operand)) {
                pass_literal(lexer, c);
                wants_operand = false;
            } else if (c == '`' || (c == '}' && (holes & 1))) {
                if (c == '}') holes >>= 1;
                wants_operand = pass_template(lexer);
                if (wants_operand) holes = holes << 1 | 1;
            } else {
                if (c == '{' && holes) holes <<= 1;
                else if (c == '}' && holes) holes >>= 1;
                else if (c == '{' || c == '}') *open += c == '{' ? 1 : -1;
                // `a!` and `a++` are operands still, and `!a` wants one still.
                bool keeps = c == '!' || ((c == '+' || c == '-') && accept(lexer, c));
                if (keeps && c == '-' && lexer->lookahead == '-' && ending == AT_FENCE && !holes) break;
                if (!keeps) wants_operand = c != ')' && c != ']';
            }
        }
        has_code = true;
        lexer->mark_end(lexer);
    }
    return has_code;
}
