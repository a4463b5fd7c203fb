// The scanner of Vue, Svelte and Astro. Whoever includes it defines DIALECT and EXPORTED.
#include "script.h"
#include "tree_sitter/alloc.h"
#include <stddef.h>
#include <string.h>

enum { VUE, SVELTE, ASTRO };

enum Token {
    START_TAG_NAME,
    SCRIPT_TAG_NAME,
    STYLE_TAG_NAME,
    END_TAG_NAME,
    STRAY_TAG_NAME,
    SELF_CLOSE,
    IMPLICIT_END,
    MISSING_END_TAG,
    RAW_TEXT,
    COMMENT,
    TEXT,
    ATTRIBUTE_NAME,
    CODE,
    FENCE,
    FRONTMATTER_CODE,
    RECOVERING,
};

// A RAW element holds plain text. In a VERBATIM one braces are text, and in a TAGLESS one tags are.
enum { VOID = 1, OPTIONAL_END = 2, RAW = 4, VERBATIM = 8, TAGLESS = 16 };

#define MAX_DEPTH 160
#define MAX_NAME 15

typedef struct __attribute__((packed)) {
    uint32_t hash;
    uint8_t flags;
    // The braces that were open in the expression around it.
    uint8_t braces;
} Element;

typedef struct {
    uint8_t depth;
    uint8_t braces;
    Element open[MAX_DEPTH];
} Scanner;

typedef struct {
    uint32_t hash;
    // Its start, between spaces, as in a list of names.
    char spaced[MAX_NAME + 3];
} Name;

static const char void_elements[] = " area base br col command embed hr img input keygen link meta param source track wbr ";

static bool is_one_of(const Name *name, const char *list) {
    size_t length = strlen(name->spaced);
    for (; *list; list++) {
        if (strncmp(list, name->spaced, length) == 0) return true;
    }
    return false;
}

// Reads the name of a tag or an attribute, and with `marks` takes it into the token.
static Name read_name(TSLexer *lexer, bool marks) {
    Name name = {.hash = 0, .spaced = " "};
    unsigned length = 1;
    if (marks) lexer->mark_end(lexer);
    for (int32_t c; !lexer->eof(lexer);) {
        c = lexer->lookahead;
        if (is_space(c) || c == '>' || c == '<' || c == '=' || c == '"' || c == '\'' || (c == '{' && DIALECT != VUE)) break;
        advance(lexer);
        if (c == '/' && (length == 1 || !is_word(lexer->lookahead))) break;
        // Only Svelte minds the letter case of an end tag.
        name.hash = (name.hash ^ (uint32_t)(DIALECT != SVELTE && is_letter(c) ? c | 0x20 : c)) * 16777619u + 1;
        if (length <= MAX_NAME) name.spaced[length++] = c < 128 ? (char)c : '?';
        if (marks) lexer->mark_end(lexer);
    }
    name.spaced[length] = ' ';
    return name;
}

static Element *innermost(Scanner *scanner) { return scanner->depth ? &scanner->open[scanner->depth - 1] : NULL; }

static bool give(TSLexer *lexer, enum Token token) {
    lexer->result_symbol = token;
    return true;
}

static bool close_with(Scanner *scanner, TSLexer *lexer, enum Token token) {
    if (scanner->depth) scanner->braces = scanner->open[--scanner->depth].braces;
    return give(lexer, token);
}

static bool scan_start_tag_name(Scanner *scanner, TSLexer *lexer) {
    // Only Astro has the nameless `<>`.
    if (scanner->depth == MAX_DEPTH || !(is_word(lexer->lookahead) || (DIALECT == ASTRO && lexer->lookahead == '>'))) return false;
    Name name = read_name(lexer, true);
    enum Token token = is_one_of(&name, " script ") ? SCRIPT_TAG_NAME : is_one_of(&name, " style ") ? STYLE_TAG_NAME : START_TAG_NAME;
    bool is_custom_block = DIALECT == VUE && scanner->depth == 0 && !is_one_of(&name, " template ");
    uint8_t flags = scanner->depth ? innermost(scanner)->flags & VERBATIM : 0;
    if (token != START_TAG_NAME || is_custom_block) flags |= RAW;
    if (is_one_of(&name, void_elements)) flags |= VOID;
    if (is_one_of(&name, " textarea ")) flags |= TAGLESS;
    // Vue wants every end tag, Svelte those of components, and Astro none.
    if (DIALECT == ASTRO || (DIALECT == SVELTE && name.spaced[1] >= 'a')) flags |= OPTIONAL_END;
    scanner->open[scanner->depth++] = (Element){name.hash, flags, scanner->braces};
    scanner->braces = 0;
    return give(lexer, token);
}

static bool scan_attribute_name(Scanner *scanner, TSLexer *lexer) {
    Name name = read_name(lexer, true);
    Element *element = innermost(scanner);
    if (name.hash == 0 || !element) return false;
    if (DIALECT == ASTRO && is_one_of(&name, " is:raw ")) element->flags |= RAW;
    if (DIALECT == VUE && is_one_of(&name, " v-pre ")) element->flags |= VERBATIM;
    // A template in another language, such as Pug.
    if (DIALECT == VUE && scanner->depth == 1 && is_one_of(&name, " lang ") && accept(lexer, '=')) {
        if (!accept(lexer, '"')) accept(lexer, '\'');
        if (!accept_all(lexer, "html")) element->flags |= RAW;
    }
    return give(lexer, ATTRIBUTE_NAME);
}

static bool scan_raw_text(TSLexer *lexer, const Element *element) {
    for (lexer->mark_end(lexer); !lexer->eof(lexer); lexer->mark_end(lexer)) {
        if (!accept(lexer, '<')) advance(lexer);
        else if (accept(lexer, '/') && read_name(lexer, false).hash == element->hash) break;
    }
    return give(lexer, RAW_TEXT);
}

static bool scan_interpolation(TSLexer *lexer) {
    bool has_code = false;
    while (!lexer->eof(lexer)) {
        int32_t c = lexer->lookahead;
        advance(lexer);
        if (c == '}' && lexer->lookahead == '}') return has_code && give(lexer, CODE);
        if (is_space(c)) continue;
        lexer->mark_end(lexer);
        has_code = true;
    }
    // Giving up here would have each later `{{` search the rest again.
    return has_code && give(lexer, CODE);
}

static bool scan_comment(TSLexer *lexer) {
    if (!accept_all(lexer, "!--")) return false;
    for (unsigned dashes = 0; !lexer->eof(lexer);) {
        int32_t c = lexer->lookahead;
        advance(lexer);
        if (c == '>' && dashes >= 2) break;
        dashes = c == '-' ? dashes + 1 : 0;
    }
    lexer->mark_end(lexer);
    return give(lexer, COMMENT);
}

// Whether the character that was just passed starts a tag or an expression.
static bool ends_text(TSLexer *lexer, int32_t c, const Element *element) {
    int32_t next = lexer->lookahead;
    uint8_t flags = element ? element->flags : 0;
    if (c == '<' && (flags & TAGLESS)) return accept(lexer, '/') && read_name(lexer, false).hash == element->hash;
    if (c == '<') return is_letter(next) || next == '/' || next == '!' || (DIALECT == ASTRO && next == '>');
    return c == '{' && !(flags & VERBATIM) && (DIALECT != VUE || next == '{');
}

// Whether what follows `c`, which was just passed, closes something around the innermost element.
static bool closes_outer(Scanner *scanner, TSLexer *lexer, int32_t c) {
    if (c == '{') {
        while (is_space(lexer->lookahead)) advance(lexer);
        return DIALECT == SVELTE && (lexer->lookahead == ':' || (accept(lexer, '/') && is_letter(lexer->lookahead)));
    }
    if (!accept(lexer, '/')) return false;
    uint32_t hash = read_name(lexer, false).hash;
    for (int index = scanner->depth - 1; index >= 0; index--) {
        if (scanner->open[index].hash == hash) return index < scanner->depth - 1;
    }
    return false;
}

static bool scan_content(Scanner *scanner, TSLexer *lexer, bool may_end) {
    Element *element = innermost(scanner);
    enum Token early_end = element && (element->flags & OPTIONAL_END) ? IMPLICIT_END : MISSING_END_TAG;
    lexer->mark_end(lexer);
    if (lexer->eof(lexer)) return may_end && close_with(scanner, lexer, DIALECT == ASTRO ? IMPLICIT_END : MISSING_END_TAG);
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == '<' && lexer->lookahead == '!' && !(element && (element->flags & TAGLESS))) return scan_comment(lexer);
    if (ends_text(lexer, c, element)) {
        return may_end && closes_outer(scanner, lexer, c) && close_with(scanner, lexer, early_end);
    }
    for (lexer->mark_end(lexer); !lexer->eof(lexer);) {
        c = lexer->lookahead;
        advance(lexer);
        if (ends_text(lexer, c, element)) break;
        if (!is_space(c)) lexer->mark_end(lexer);
    }
    return give(lexer, TEXT);
}

static bool scan(Scanner *scanner, TSLexer *lexer, const bool *valid) {
    Element *element = innermost(scanner);
    bool is_recovering = valid[RECOVERING];
    if (!is_recovering) {
        if (valid[IMPLICIT_END] && element && (element->flags & VOID)) return close_with(scanner, lexer, IMPLICIT_END);
        if (valid[RAW_TEXT] && element && (element->flags & RAW)) return scan_raw_text(lexer, element);
        if (valid[FRONTMATTER_CODE]) {
            scan_script(lexer, &(uint8_t){0}, AT_FENCE);
            return give(lexer, FRONTMATTER_CODE);
        }
        if (valid[START_TAG_NAME]) return scan_start_tag_name(scanner, lexer);
        if (valid[END_TAG_NAME] || valid[STRAY_TAG_NAME]) {
            uint32_t hash = read_name(lexer, true).hash;
            if (valid[END_TAG_NAME] && element && element->hash == hash) return close_with(scanner, lexer, END_TAG_NAME);
            return valid[STRAY_TAG_NAME] && give(lexer, STRAY_TAG_NAME);
        }
    }
    while (is_space(lexer->lookahead)) lexer->advance(lexer, true);
    if (is_recovering) return scan_content(scanner, lexer, false);
    if (valid[ATTRIBUTE_NAME]) {
        if (!accept(lexer, '/')) return scan_attribute_name(scanner, lexer);
        return accept(lexer, '>') && close_with(scanner, lexer, SELF_CLOSE);
    }
    if (valid[CODE] && DIALECT == VUE) return scan_interpolation(lexer);
    if (valid[CODE] && DIALECT == ASTRO && accept(lexer, '<')) return scan_comment(lexer);
    if (valid[CODE]) return scan_script(lexer, &scanner->braces, DIALECT == ASTRO ? AT_BRACE_OR_TAG : AT_BRACE) && give(lexer, CODE);
    if (valid[FENCE] && accept_all(lexer, "---")) return give(lexer, FENCE);
    return valid[TEXT] && scan_content(scanner, lexer, valid[IMPLICIT_END] && element);
}

void *EXPORTED(create)(void) { return ts_calloc(1, sizeof(Scanner)); }

void EXPORTED(destroy)(void *scanner) { ts_free(scanner); }

bool EXPORTED(scan)(void *scanner, TSLexer *lexer, const bool *valid) { return scan(scanner, lexer, valid); }

unsigned EXPORTED(serialize)(void *payload, char *buffer) {
    unsigned size = offsetof(Scanner, open) + ((Scanner *)payload)->depth * sizeof(Element);
    memcpy(buffer, payload, size);
    return size;
}

void EXPORTED(deserialize)(void *payload, const char *buffer, unsigned size) {
    Scanner *scanner = payload;
    scanner->depth = scanner->braces = 0;
    if (size > 0) memcpy(scanner, buffer, size);
}
