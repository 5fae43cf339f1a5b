/* Statements, and the indented blocks that hold them. */
#include "nyan/syntax.h"

#include "nyan/parser.h"

#include <string.h>

/* A file's top level, or an object's body. */
typedef struct Block {
    Bytes indent;
    int depth;
    NyanObject object;
    const MemberSyntax *first;
    MemberSyntax *last;
} Block;

static void parse_block(Parser *parser, Block *block);

static bool end_line(Parser *parser)
{
    return nyan_parser_peek(parser) == TOKEN_END ||
           nyan_parser_expected(parser, _("expected the end of the line"));
}

static bool require_plain(Parser *parser, Word name, const char *refusal)
{
    return !strchr(name.text, '.') || nyan_report_text(parser->report, name.spot, _(refusal));
}

/* No directive has any effect, `!version` included. */
static bool parse_directive(Parser *parser)
{
    Word name;
    if (!nyan_parse_name(parser, N_("expected a directive"), &name))
        return false;
    for (Literal literal; nyan_parser_peek(parser) != TOKEN_END;)
        if (!nyan_parse_literal(parser, &literal))
            return false;
    return true;
}

static bool parse_import(Parser *parser)
{
    Import import = {0};
    if (!nyan_parse_name(parser, N_("expected a name to import"), &import.name))
        return false;
    if (nyan_parser_accept(parser, TOKEN_AS) &&
        !(nyan_parse_name(parser, N_("expected an alias"), &import.alias) &&
          require_plain(parser, import.alias, N_("an alias cannot hold a dot"))))
        return false;
    ARRAY_PUSH(&parser->syntax->imports, import);
    return end_line(parser);
}

static bool parse_member(Parser *parser, Block *block, Word name)
{
    MemberSyntax *member = ARENA_NEW(&parser->syntax->arena, MemberSyntax, 1);
    member->name = name;
    if (nyan_parser_accept(parser, ':') &&
        !(require_plain(parser, name, N_("a new member's name cannot hold a dot")) &&
          nyan_parse_type(parser, &member->type)))
        return false;

    if (nyan_parser_peek(parser) == TOKEN_OPERATOR) {
        member->operation = parser->token.operation;
        member->overrides = parser->token.overrides;
        member->operator_spot = parser->token.spot;
        nyan_parser_advance(parser);
        if (!nyan_parse_value(parser, &member->value))
            return false;
    } else if (!member->type) {
        return nyan_parser_expected(parser, _("expected ':' or an operator"));
    }
    *(block->last ? &block->last->next : &block->first) = member;
    block->last = member;
    return end_line(parser);
}

static bool parse_parent(Parser *parser, void *context)
{
    ParentSyntax parent = {0};
    if (!nyan_parse_name(parser, context, &parent.name))
        return false;
    ARRAY_PUSH(&parser->parents, parent);
    return true;
}

static bool parse_addition(Parser *parser, void *context)
{
    bool behind = nyan_parser_accept(parser, '+');
    if (!parse_parent(parser, context))
        return false;
    parser->parents.items[parser->parents.count - 1].in_front = !behind;
    return behind || nyan_parser_accept(parser, '+') ||
           nyan_parser_expected(parser, _("expected '+' before or after the added parent"));
}

static bool parse_parents(Parser *parser, char closer, ParseItem *parse_item, char *wanted,
                          ParentsSyntax *parents)
{
    parser->parents.count = 0;
    if (!nyan_parse_list(parser, closer, parse_item, wanted))
        return false;
    parents->count = parser->parents.count;
    parents->items = arena_copy(&parser->syntax->arena, parser->parents.items,
                                sizeof(ParentSyntax) * (size_t)parents->count);
    return true;
}

static bool parse_target(Parser *parser, Word *target)
{
    Spot opener = parser->token.spot;
    ParentsSyntax names;
    if (!parse_parents(parser, '>', parse_parent, N_("expected a target"), &names))
        return false;
    if (names.count != 1)
        return nyan_report(parser->report, opener, MESSAGE_OF("a patch has exactly one target"));
    *target = names.items[0].name;
    return true;
}

static bool parse_header(Parser *parser, ObjectSyntax *object)
{
    if (nyan_parser_peek(parser) == '<' && !parse_target(parser, &object->target))
        return false;
    if (nyan_parser_peek(parser) == '[' &&
        !parse_parents(parser, ']', parse_addition, N_("expected a parent to add"),
                       &object->additions))
        return false;
    if (nyan_parser_peek(parser) != '(')
        return nyan_parser_expected(parser, _("expected '(' and the object's parents"));
    if (!parse_parents(parser, ')', parse_parent, N_("expected a parent"), &object->parents))
        return false;
    if (!nyan_parser_accept(parser, ':'))
        return nyan_parser_expected(parser, _("expected ':'"));
    return require_plain(parser, object->name, N_("an object's name cannot hold a dot")) &&
           end_line(parser);
}

static bool starts_with(Bytes text, Bytes start)
{
    return text.size >= start.size && memcmp(text.data, start.data, start.size) == 0;
}

static bool parse_object(Parser *parser, const Block *block, Word name)
{
    ObjectSyntax object = {name, block->object};
    if (!parse_header(parser, &object))
        return false;
    if (block->depth == NYAN_NESTING_LIMIT)
        return nyan_report(parser->report, name.spot,
                           MESSAGE_OF("objects are nested deeper than the limit of {limit}",
                                      with_number("limit", NYAN_NESTING_LIMIT)));
    const Token *token = &parser->token;
    if (token->kind == TOKEN_END || token->indent.size <= block->indent.size)
        return nyan_report(
            parser->report, name.spot,
            MESSAGE_OF("'{object}' needs an indented body; write 'pass' for an empty one",
                       {"object", name.text}));
    if (!starts_with(token->indent, block->indent))
        return nyan_report(parser->report, token->spot,
                           MESSAGE_OF("this indentation mixes tabs and spaces"));

    ARRAY_PUSH(&parser->syntax->objects, object);
    Block body = {token->indent, block->depth + 1, parser->syntax->objects.count};
    parse_block(parser, &body);
    parser->syntax->objects.items[body.object - 1].members = body.first;
    return true;
}

static bool parse_statement(Parser *parser, Block *block)
{
    if (!block->object && nyan_parser_accept(parser, '!'))
        return parse_directive(parser);
    if (!block->object && nyan_parser_accept(parser, TOKEN_IMPORT))
        return parse_import(parser);
    if (block->object &&
        (nyan_parser_accept(parser, TOKEN_PASS) || nyan_parser_accept(parser, TOKEN_ELLIPSIS)))
        return end_line(parser);
    Word name;
    if (!nyan_parse_name(
            parser, block->object ? N_("expected a member") : N_("expected an object or an import"),
            &name))
        return false;
    int next = nyan_parser_peek(parser);
    if (!block->object || next == '(' || next == '<' || next == '[')
        return parse_object(parser, block, name);
    return parse_member(parser, block, name);
}

/* Skips what is left of a faulty statement, with the lines that hang from it. */
static void recover(Parser *parser, const Block *block)
{
    const Token *token = &parser->token;
    parser->brackets = 0;
    while (token->kind != TOKEN_END &&
           (nyan_parser_peek(parser) != TOKEN_END || token->indent.size > block->indent.size ||
            token->kind == '}' || token->kind == ')' || token->kind == ']'))
        nyan_parser_advance(parser);
}

static bool check_indent(Parser *parser, const Block *block)
{
    const Token *token = &parser->token;
    if (!starts_with(token->indent, block->indent))
        return nyan_report(parser->report, token->spot,
                           MESSAGE_OF("this indentation mixes tabs and spaces"));
    return token->indent.size == block->indent.size ||
           nyan_report(parser->report, token->spot,
                       MESSAGE_OF("this indentation matches no open block"));
}

static void parse_block(Parser *parser, Block *block)
{
    const Token *token = &parser->token;
    while (token->kind != TOKEN_END && token->indent.size >= block->indent.size &&
           !nyan_report_is_full(parser->report)) {
        parser->statement = token->text.data;
        if (!check_indent(parser, block) || !parse_statement(parser, block))
            recover(parser, block);
    }
}

void nyan_parse(Syntax *syntax, int file, Bytes text, Report *report)
{
    Parser parser = {syntax, report};
    if (nyan_lexer_begin(&parser.lexer, file, text, &syntax->arena, report)) {
        nyan_parser_advance(&parser);
        parse_block(&parser, &(Block){.indent = {"", 0}});
    }
    text_free(&parser.name);
    ARRAY_FREE(&parser.literals);
    ARRAY_FREE(&parser.parents);
}

void nyan_syntax_free(Syntax *syntax)
{
    ARRAY_FREE(&syntax->objects);
    ARRAY_FREE(&syntax->imports);
    arena_free(&syntax->arena);
}
