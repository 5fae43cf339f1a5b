#include "nyan/lexer.h"

#include "nyan/number.h"

#include <string.h>
#include <utf8proc.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* Zero past the end: the text itself holds no NUL. */
static char peek(const Lexer *lexer, int ahead)
{
    return lexer->end - lexer->at > ahead ? lexer->at[ahead] : '\0';
}

static void step(Lexer *lexer, int count)
{
    for (; count > 0; count--) {
        char byte = *lexer->at++;
        if (byte == '\n') {
            lexer->spot.line++;
            lexer->spot.column = 1;
        } else if ((byte & 0xC0) != 0x80) {
            lexer->spot.column++;
        }
    }
}

/* Faster than step(), for ASCII without a line break. */
static void step_along(Lexer *lexer, int count)
{
    lexer->at += count;
    lexer->spot.column += count;
}

/* The bytes in the character at `at`; negative if they are not UTF-8. */
static int decode(const char *at, const char *end, int32_t *character)
{
    return (int)utf8proc_iterate((const uint8_t *)at, end - at, character);
}

/* The first NUL or invalid byte, or else the end. */
static const char *end_of_text(const char *at, const char *end)
{
    for (;;) {
        while (at < end && (signed char)*at > 0)
            at++;
        int32_t character;
        int length = at < end && *at ? decode(at, end, &character) : -1;
        if (length < 0)
            return at;
        at += length;
    }
}

static bool check_encoding(Lexer *lexer, Report *report)
{
    const char *stop = end_of_text(lexer->at, lexer->end);
    if (stop == lexer->end)
        return true;
    step(lexer, (int)(stop - lexer->at));
    return nyan_report(report, lexer->spot, "%s; save the file as UTF-8 text",
                       *stop ? "invalid UTF-8" : "a NUL byte");
}

bool nyan_lexer_begin(Lexer *lexer, int file, Bytes text, Arena *arena, Report *report)
{
    const char *start = text.size ? text.data : "";
    *lexer = (Lexer){start, start + text.size, {file, 1, 1}, .arena = arena};
    size_t mark_size = strlen(byte_order_mark);
    if (text.size >= mark_size && memcmp(start, byte_order_mark, mark_size) == 0)
        lexer->at += mark_size;
    return check_encoding(lexer, report);
}

/* Not <ctype.h>, whose answers depend on the locale. */
static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_word_part(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
           is_digit(byte);
}

static void skip_layout(Lexer *lexer, Token *token)
{
    const char *line = lexer->started ? NULL : lexer->at;
    lexer->started = true;
    for (char byte; (byte = peek(lexer, 0));) {
        if (byte == ' ' || byte == '\t' || (byte == '\r' && peek(lexer, 1) == '\n')) {
            step_along(lexer, 1);
        } else if (byte == '#') {
            while (peek(lexer, 0) && peek(lexer, 0) != '\n')
                step(lexer, 1);
        } else if (byte == '\n') {
            step(lexer, 1);
            line = lexer->at;
        } else {
            break;
        }
    }
    token->opens_line = line || lexer->at == lexer->end;
    token->indent = line ? (Bytes){line, (size_t)(lexer->at - line)} : (Bytes){"", 0};
}

static int refuse(Token *token, const char *problem)
{
    token->problem = problem;
    return TOKEN_BAD;
}

/* Decodes a string in place. */
static const char *unescape(char *string)
{
    char *to = string;
    for (const char *from = string; *from; from++) {
        if (from[0] == '\\' && from[1] && strchr("n\\\"'", from[1])) {
            from++;
            *to++ = *from == 'n' ? '\n' : *from;
        } else if (from[0] != '\r' || from[1] != '\n') {
            *to++ = *from;
        }
    }
    *to = '\0';
    return string;
}

static int read_string(Lexer *lexer, Token *token)
{
    const char *start = lexer->at;
    int length = 1;
    for (char byte; (byte = peek(lexer, length)) && byte != *start;)
        length += byte == '\\' && peek(lexer, length + 1) ? 2 : 1;
    step(lexer, length);
    if (!peek(lexer, 0))
        return refuse(token, "this string is never closed");
    step_along(lexer, 1);
    char *written = arena_substring(lexer->arena, start + 1, (size_t)length - 1);
    token->literal = (NyanValue){NYAN_TEXT, .text = unescape(written)};
    return TOKEN_LITERAL;
}

/* Takes in letters too, so that `1e5` is one bad number instead of a number and a name. */
static int read_number(Lexer *lexer, Token *token)
{
    do
        step(lexer, 1);
    while (is_word_part(peek(lexer, 0)) || peek(lexer, 0) == '.');
    const char *start = token->text.data;
    const char *written = arena_substring(lexer->arena, start, (size_t)(lexer->at - start));
    const char *problem = nyan_number_parse(written, &token->literal);
    return problem ? refuse(token, problem) : TOKEN_LITERAL;
}

static int kind_of_word(const char *word, int length)
{
    switch (length) {
    case 2:
        return memcmp(word, "as", 2) == 0 ? TOKEN_AS : TOKEN_WORD;
    case 3:
        return memcmp(word, "inf", 3) == 0 ? TOKEN_LITERAL : TOKEN_WORD;
    case 4:
        if (memcmp(word, "pass", 4) == 0)
            return TOKEN_PASS;
        return memcmp(word, "from", 4) == 0 ? TOKEN_FROM : TOKEN_WORD;
    case 6:
        return memcmp(word, "import", 6) == 0 ? TOKEN_IMPORT : TOKEN_WORD;
    default:
        return TOKEN_WORD;
    }
}

static int read_word(Lexer *lexer, Token *token)
{
    if (peek(lexer, 0) == 'o' && peek(lexer, 1) == '{') {
        step_along(lexer, 2);
        return TOKEN_ORDERED_BRACE;
    }
    const char *stop = lexer->at;
    while (stop < lexer->end && is_word_part(*stop))
        stop++;
    int length = (int)(stop - lexer->at), kind = kind_of_word(lexer->at, length);
    if (kind == TOKEN_LITERAL)
        return read_number(lexer, token);
    step_along(lexer, length);
    return kind;
}

static Operator operator_ahead(const Lexer *lexer)
{
    if (peek(lexer, 0) == '=')
        return OPERATOR_ASSIGN;
    if (peek(lexer, 1) == '=')
        for (Operator operation = OPERATOR_ADD; operation <= OPERATOR_INTERSECT; operation++)
            if (nyan_operator_text(operation)[0] == peek(lexer, 0))
                return operation;
    return OPERATOR_NONE;
}

static int read_operator(Lexer *lexer, Token *token)
{
    for (token->overrides = 0; peek(lexer, 0) == '@'; token->overrides++)
        step(lexer, 1);
    token->operation = operator_ahead(lexer);
    if (!token->operation)
        return refuse(token, "'@' belongs directly before an operator, as in '@+='");
    step(lexer, (int)strlen(nyan_operator_text(token->operation)));
    return TOKEN_OPERATOR;
}

static int read_stray(Lexer *lexer, Token *token)
{
    int32_t character;
    step(lexer, decode(lexer->at, lexer->end, &character));
    if (character > ' ' && character <= '~')
        return refuse(token, arena_printf(lexer->arena, "unexpected character '%c'", character));
    return refuse(token, arena_printf(lexer->arena, "unexpected character U+%04X", character));
}

static int read_token(Lexer *lexer, Token *token)
{
    char byte = peek(lexer, 0), next = peek(lexer, 1);
    if (!byte)
        return TOKEN_END;
    if (is_digit(byte) || (byte == '.' && is_digit(next)) ||
        (byte == '-' && (is_word_part(next) || next == '.')))
        return read_number(lexer, token);
    if (is_word_part(byte))
        return read_word(lexer, token);
    if (byte == '"' || byte == '\'')
        return read_string(lexer, token);
    if (byte == '@' || operator_ahead(lexer))
        return read_operator(lexer, token);
    if (byte == '.' && next == '.' && peek(lexer, 2) == '.') {
        step(lexer, 3);
        return TOKEN_ELLIPSIS;
    }
    if (!strchr("()[]{}<>,:.+!", byte))
        return read_stray(lexer, token);
    step(lexer, 1);
    return byte;
}

void nyan_lexer_next(Lexer *lexer, Token *token)
{
    skip_layout(lexer, token);
    token->spot = lexer->spot;
    token->text.data = lexer->at;
    token->kind = read_token(lexer, token);
    token->text.size = (size_t)(lexer->at - token->text.data);
}
