/* The parser's state, and the phrases that statements are made of: names, lists, types, values.
 *
 * A function that returns false has reported why.
 */
#pragma once

#include "base/text.h"
#include "nyan/lexer.h"
#include "nyan/syntax.h"

typedef struct Parser {
    Syntax *syntax;
    Report *report;
    Lexer lexer;
    Token token;           /* the next one to be taken */
    const char *statement; /* where the statement's first token starts */
    Spot line_end;         /* just past the last token taken */
    int brackets;          /* how many are open; lines run on inside them */
    Spot opener;           /* of the innermost */
    Text name;
    ARRAY(Literal) literals;
    ARRAY(ParentSyntax) parents;
} Parser;

typedef bool ParseItem(Parser *parser, void *context);

static inline void nyan_parser_advance(Parser *parser)
{
    parser->line_end = parser->lexer.spot;
    nyan_lexer_next(&parser->lexer, &parser->token);
}

static inline bool nyan_parser_line_is_over(const Parser *parser)
{
    const Token *token = &parser->token;
    return token->opens_line && !parser->brackets && token->text.data != parser->statement;
}

/* The kind of the next token, or TOKEN_END once the statement's line is over. */
static inline int nyan_parser_peek(const Parser *parser)
{
    return nyan_parser_line_is_over(parser) ? TOKEN_END : parser->token.kind;
}

/* Takes the next token if it is of this kind. */
static inline bool nyan_parser_accept(Parser *parser, int kind)
{
    if (nyan_parser_peek(parser) != kind)
        return false;
    nyan_parser_advance(parser);
    return true;
}

/* Reports that the next token is not what is `wanted`: a translated "expected a value" or the like.
 */
bool nyan_parser_expected(Parser *parser, const char *wanted);

/* `wanted` is such a message, yet to be translated, that says what the name is for. */
bool nyan_parse_name(Parser *parser, const char *wanted, Word *name);

/* From the opening bracket, which is the next token, to `closer`. */
bool nyan_parse_list(Parser *parser, char closer, ParseItem *parse_item, void *context);

bool nyan_parse_literal(Parser *parser, Literal *literal);
bool nyan_parse_value(Parser *parser, ValueSyntax *value);
bool nyan_parse_type(Parser *parser, const TypeSyntax **type);
