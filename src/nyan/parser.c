#include "nyan/parser.h"

enum { LONGEST_QUOTATION = 40 };

static const char *token_quoted(Parser *parser)
{
    Bytes text = parser->token.text;
    return arena_substring(&parser->syntax->arena, text.data, MIN(text.size, LONGEST_QUOTATION));
}

bool nyan_parser_expected(Parser *parser, const char *wanted)
{
    const Token *token = &parser->token;
    Report *report = parser->report;
    if (nyan_parser_line_is_over(parser))
        nyan_report(
            report, parser->line_end,
            /* Translators: {expectation} is a message such as "expected a value". */
            MESSAGE_OF("{expectation} before the end of the line", {"expectation", wanted}));
    else if (token->kind == TOKEN_END)
        nyan_report(report, parser->opener, MESSAGE_OF("this bracket is never closed"));
    else if (token->kind == TOKEN_BAD)
        nyan_report_text(report, token->spot, token->problem);
    else if (token->kind == TOKEN_LITERAL && token->literal.kind == NYAN_TEXT)
        nyan_report(report, token->spot,
                    MESSAGE_OF("{expectation}, not a string", {"expectation", wanted}));
    else
        nyan_report(report, token->spot,
                    MESSAGE_OF("{expectation}, not '{found}'", {"expectation", wanted},
                               {"found", token_quoted(parser)}));
    return false;
}

static bool take_word(Parser *parser, const char *wanted)
{
    int kind = nyan_parser_peek(parser);
    if (kind == TOKEN_IMPORT || kind == TOKEN_AS || kind == TOKEN_FROM || kind == TOKEN_PASS)
        return nyan_report(
            parser->report, parser->token.spot,
            MESSAGE_OF("'{word}' is a reserved word", {"word", token_quoted(parser)}));
    return nyan_parser_accept(parser, TOKEN_WORD) || nyan_parser_expected(parser, _(wanted));
}

/* Lengthens a name by the parts that follow, each after a dot that may have spaces around it. */
static bool take_parts(Parser *parser, Bytes *name)
{
    text_clear(&parser->name);
    text_append_bytes(&parser->name, name->data, name->size);
    while (nyan_parser_accept(parser, '.')) {
        text_append(&parser->name, ".");
        text_append_bytes(&parser->name, parser->token.text.data, parser->token.text.size);
        if (!take_word(parser, N_("expected a name after '.'")))
            return false;
    }
    *name = (Bytes){parser->name.bytes, (size_t)parser->name.length};
    return true;
}

bool nyan_parse_name(Parser *parser, const char *wanted, Word *name)
{
    Bytes text = parser->token.text;
    *name = (Word){"", parser->token.spot};
    if (!take_word(parser, wanted) ||
        (nyan_parser_peek(parser) == '.' && !take_parts(parser, &text)))
        return false;
    if (text.size > NYAN_NAME_LIMIT)
        return nyan_report(parser->report, name->spot,
                           MESSAGE_OF("this name is longer than the limit of {limit} characters",
                                      with_number("limit", NYAN_NAME_LIMIT)));
    name->text = arena_substring(&parser->syntax->arena, text.data, text.size);
    return true;
}

static bool expected_closer(Parser *parser, char closer)
{
    const char *wanted = parser->opener.line == parser->token.spot.line
                             ? N_("expected ',' or '{bracket}'")
                             : N_("expected ',' or '{bracket}' for the bracket on line {line}");
    return nyan_parser_expected(parser, MESSAGE(&parser->syntax->arena, wanted,
                                                {"bracket", (char[]){closer, 0}},
                                                with_number("line", parser->opener.line)));
}

bool nyan_parse_list(Parser *parser, char closer, ParseItem *parse_item, void *context)
{
    Spot outer = parser->opener;
    parser->opener = parser->token.spot;
    if (++parser->brackets > NYAN_NESTING_LIMIT)
        return nyan_report(parser->report, parser->opener,
                           MESSAGE_OF("brackets are nested deeper than the limit of {limit}",
                                      with_number("limit", NYAN_NESTING_LIMIT)));
    nyan_parser_advance(parser);
    while (!nyan_parser_accept(parser, closer)) {
        if (!parse_item(parser, context))
            return false;
        if (!nyan_parser_accept(parser, ',') && nyan_parser_peek(parser) != closer)
            return expected_closer(parser, closer);
    }
    parser->brackets--;
    parser->opener = outer;
    return true;
}

bool nyan_parse_literal(Parser *parser, Literal *literal)
{
    *literal = (Literal){parser->token.literal, parser->token.spot};
    if (nyan_parser_accept(parser, TOKEN_LITERAL))
        return true;
    Word name;
    if (!nyan_parse_name(parser, N_("expected a value"), &name))
        return false;
    literal->value = (NyanValue){NYAN_OBJECT, .text = name.text};
    return true;
}

static bool gather_literal(Parser *parser)
{
    Literal literal;
    if (!nyan_parse_literal(parser, &literal))
        return false;
    ARRAY_PUSH(&parser->literals, literal);
    return true;
}

/* The first item settles whether the braces hold pairs. */
static bool parse_element(Parser *parser, void *context)
{
    ValueSyntax *value = context;
    if (!gather_literal(parser))
        return false;
    if (parser->literals.count == 1 && nyan_parser_peek(parser) == ':')
        value->form = FORM_PAIRS;
    if (value->form != FORM_PAIRS)
        return true;
    return nyan_parser_accept(parser, ':')
               ? gather_literal(parser)
               : nyan_parser_expected(parser, _("expected ':' and a value"));
}

bool nyan_parse_value(Parser *parser, ValueSyntax *value)
{
    int kind = nyan_parser_peek(parser);
    bool braced = kind == '{' || kind == TOKEN_ORDERED_BRACE;
    *value = (ValueSyntax){braced ? FORM_LIST : FORM_SINGLE, parser->token.spot};
    parser->literals.count = 0;
    if (!(braced ? nyan_parse_list(parser, '}', parse_element, value) : gather_literal(parser)))
        return false;
    value->literals.count = parser->literals.count;
    value->literals.items = arena_copy(&parser->syntax->arena, parser->literals.items,
                                       sizeof(Literal) * (size_t)parser->literals.count);
    return true;
}

static bool parse_argument(Parser *parser, void *context)
{
    TypeSyntax *type = context;
    const TypeSyntax *argument;
    if (!nyan_parse_type(parser, &argument))
        return false;
    if (type->argument_count < COUNT_OF(type->arguments))
        type->arguments[type->argument_count] = argument;
    type->argument_count++;
    return true;
}

bool nyan_parse_type(Parser *parser, const TypeSyntax **type)
{
    TypeSyntax *parsed = ARENA_NEW(&parser->syntax->arena, TypeSyntax, 1);
    *type = parsed;
    if (!nyan_parse_name(parser, N_("expected a type"), &parsed->name))
        return false;
    return nyan_parser_peek(parser) != '(' || nyan_parse_list(parser, ')', parse_argument, parsed);
}
