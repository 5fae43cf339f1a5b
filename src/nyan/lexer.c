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
    const char *at = lexer->at, *stop = at + count;
    Spot spot = lexer->spot;
    for (; at < stop; at++) {
        if (*at == '\n')
            spot = (Spot){spot.file, spot.line + 1, 1};
        else
            spot.column += (*at & 0xC0) != 0x80;
    }
    lexer->at = stop;
    lexer->spot = spot;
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

/* Whether the next eight bytes are all from 1 to 127. */
static bool is_plain_run(const char *at)
{
    const uint64_t ones = 0x0101010101010101, high_bits = ones << 7;
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return !((bytes | (bytes - ones)) & high_bits);
}

/* The first NUL or invalid byte, or else the end. */
static const char *end_of_text(const char *at, const char *end)
{
    for (;;) {
        while (end - at >= (ptrdiff_t)sizeof(uint64_t) && is_plain_run(at))
            at += sizeof(uint64_t);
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
    return nyan_report_text(report, lexer->spot,
                            *stop ? _("invalid UTF-8; save the file as UTF-8 text")
                                  : _("a NUL byte; save the file as UTF-8 text"));
}

/* Such a file would be one line, and all of it a comment if it began with one. */
static bool check_line_ends(const Lexer *lexer, Report *report)
{
    size_t size = (size_t)(lexer->end - lexer->at);
    return memchr(lexer->at, '\n', size) || !memchr(lexer->at, '\r', size) ||
           nyan_report(
               report, lexer->spot,
               MESSAGE_OF("lines end in a carriage return alone; save the file with LF or CRLF"));
}

bool nyan_lexer_begin(Lexer *lexer, int file, Bytes text, Arena *arena, Report *report)
{
    const char *start = text.size ? text.data : "";
    *lexer = (Lexer){start, start + text.size, {file, 1, 1}, .arena = arena};
    size_t mark_size = strlen(byte_order_mark);
    if (text.size >= mark_size && memcmp(start, byte_order_mark, mark_size) == 0)
        lexer->at += mark_size;
    return check_encoding(lexer, report) && check_line_ends(lexer, report);
}

/* Not <ctype.h>, whose answers depend on the locale. */
static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_word_part(char byte)
{
    char small = (char)(byte | ('a' - 'A'));
    return (small >= 'a' && small <= 'z') || byte == '_' || is_digit(byte);
}

/* Layout is ASCII, but for comments, and no token follows one of those on its line. */
static void skip_layout(Lexer *lexer, Token *token)
{
    const char *at = lexer->at, *end = lexer->end;
    const char *line = lexer->started ? NULL : at;
    lexer->started = true;
    while (at < end) {
        if (*at == ' ' || *at == '\t' || (*at == '\r' && at + 1 < end && at[1] == '\n')) {
            at++;
        } else if (*at == '\n') {
            lexer->at = line = ++at;
            lexer->spot.line++;
            lexer->spot.column = 1;
        } else if (*at == '#') {
            const char *newline = memchr(at, '\n', (size_t)(end - at));
            at = newline ? newline : end;
        } else {
            break;
        }
    }
    step_along(lexer, (int)(at - lexer->at));
    token->opens_line = line || at == end;
    token->indent = line ? (Bytes){line, (size_t)(at - line)} : (Bytes){"", 0};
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

/* Most strings are one line of ASCII with no escape, and can be taken as they are. */
static bool read_plain_string(Lexer *lexer, Token *token)
{
    const char *start = lexer->at + 1, *at = start, quote = *lexer->at;
    while (at < lexer->end && *at != quote && *at != '\\' && (signed char)*at >= ' ')
        at++;
    if (at == lexer->end || *at != quote)
        return false;
    token->literal =
        (NyanValue){NYAN_TEXT, .text = arena_substring(lexer->arena, start, (size_t)(at - start))};
    step_along(lexer, (int)(at + 1 - lexer->at));
    return true;
}

static int read_string(Lexer *lexer, Token *token)
{
    if (read_plain_string(lexer, token))
        return TOKEN_LITERAL;
    const char *start = lexer->at;
    int length = 1;
    for (char byte; (byte = peek(lexer, length)) && byte != *start;)
        length += byte == '\\' && peek(lexer, length + 1) ? 2 : 1;
    step(lexer, length);
    if (!peek(lexer, 0))
        return refuse(token, _("this string is never closed"));
    step_along(lexer, 1);
    char *written = arena_substring(lexer->arena, start + 1, (size_t)length - 1);
    token->literal = (NyanValue){NYAN_TEXT, .text = unescape(written)};
    return TOKEN_LITERAL;
}

/* Takes in letters too, so that `1e5` is one bad number instead of a number and a name. */
static int read_number(Lexer *lexer, Token *token)
{
    do
        step_along(lexer, 1);
    while (is_word_part(peek(lexer, 0)) || peek(lexer, 0) == '.');
    const char *start = token->text.data;
    const char *written = arena_substring(lexer->arena, start, (size_t)(lexer->at - start));
    const char *problem = nyan_number_parse(written, &token->literal);
    return problem ? refuse(token, _(problem)) : TOKEN_LITERAL;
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

static int word_length(const char *start, const char *end)
{
    const char *at = start;
    while (at < end && is_word_part(*at))
        at++;
    return (int)(at - start);
}

/* Of the plain word that follows a dot. Anything else gives 0, and is left to the parser. */
static int part_length(const Lexer *lexer)
{
    const char *start = lexer->at + 1;
    int length = word_length(start, lexer->end);
    bool is_plain = length && !is_digit(*start) && kind_of_word(start, length) == TOKEN_WORD;
    return is_plain ? length : 0;
}

static int read_word(Lexer *lexer, Token *token)
{
    if (peek(lexer, 0) == 'o' && peek(lexer, 1) == '{') {
        step_along(lexer, 2);
        return TOKEN_ORDERED_BRACE;
    }
    int length = word_length(lexer->at, lexer->end), kind = kind_of_word(lexer->at, length);
    if (kind == TOKEN_LITERAL)
        return read_number(lexer, token);
    step_along(lexer, length);
    while (kind == TOKEN_WORD && peek(lexer, 0) == '.' && (length = part_length(lexer)))
        step_along(lexer, 1 + length);
    return kind;
}

static Operator operator_ahead(const Lexer *lexer)
{
    if (peek(lexer, 0) == '=')
        return OPERATOR_ASSIGN;
    static const Operator compound[] = {OPERATOR_ADD,    OPERATOR_SUBTRACT, OPERATOR_MULTIPLY,
                                        OPERATOR_DIVIDE, OPERATOR_UNION,    OPERATOR_INTERSECT};
    for (int i = 0; peek(lexer, 1) == '=' && i < COUNT_OF(compound); i++)
        if (nyan_operator_text(compound[i])[0] == peek(lexer, 0))
            return compound[i];
    return OPERATOR_NONE;
}

static int read_operator(Lexer *lexer, Token *token)
{
    for (token->overrides = 0; peek(lexer, 0) == '@'; token->overrides++)
        step_along(lexer, 1);
    token->operation = operator_ahead(lexer);
    if (!token->operation)
        return refuse(token, _("'@' belongs directly before an operator, as in '@+='"));
    step_along(lexer, token->operation == OPERATOR_ASSIGN ? 1 : 2);
    return TOKEN_OPERATOR;
}

/* For the characters that word processors and web pages put in place of plain ones. */
static const char *stray_message(int32_t character)
{
    if (character >= 0x2018 && character <= 0x201F)
        return N_("unexpected character {character}; write plain quotes, as in \"text\"");
    if (character == 0x2013 || character == 0x2212)
        return N_("unexpected character {character}; write a plain '-'");
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS
               ? N_("unexpected character {character}; write a plain space")
               : N_("unexpected character {character}");
}

static int read_stray(Lexer *lexer, Token *token)
{
    int32_t character;
    step(lexer, decode(lexer->at, lexer->end, &character));
    bool is_visible = character > ' ' && character <= '~';
    const char *shown = arena_printf(lexer->arena, is_visible ? "'%c'" : "U+%04X", character);
    return refuse(token, MESSAGE(lexer->arena, stray_message(character), {"character", shown}));
}

static int read_mark(Lexer *lexer)
{
    step_along(lexer, 1);
    return lexer->at[-1];
}

static int read_dot(Lexer *lexer, Token *token)
{
    if (is_digit(peek(lexer, 1)))
        return read_number(lexer, token);
    if (peek(lexer, 1) != '.' || peek(lexer, 2) != '.')
        return read_mark(lexer);
    step_along(lexer, 3);
    return TOKEN_ELLIPSIS;
}

static int read_token(Lexer *lexer, Token *token)
{
    char byte = peek(lexer, 0);
    if (is_word_part(byte))
        return is_digit(byte) ? read_number(lexer, token) : read_word(lexer, token);
    // clang-format off
    switch (byte) {
    case '\0':
        return TOKEN_END;
    case '(': case ')': case '[': case ']': case '{': case '}': case '<': case '>':
    case ',': case ':': case '!':
        return read_mark(lexer);
    case '"': case '\'':
        return read_string(lexer, token);
    case '.':
        return read_dot(lexer, token);
    default:
        break;
    }
    // clang-format on
    if (byte == '@' || operator_ahead(lexer))
        return read_operator(lexer, token);
    if (byte == '-' && (is_word_part(peek(lexer, 1)) || peek(lexer, 1) == '.'))
        return read_number(lexer, token);
    return byte == '+' ? read_mark(lexer) : read_stray(lexer, token);
}

void nyan_lexer_next(Lexer *lexer, Token *token)
{
    skip_layout(lexer, token);
    token->spot = lexer->spot;
    token->text.data = lexer->at;
    token->kind = read_token(lexer, token);
    token->text.size = (size_t)(lexer->at - token->text.data);
}
