#include "rules/orders/text.h"

#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "rules/court/matter.h"
#include "rules/orders/check.h"
#include "rules/orders/clauses.h"
#include "rules/orders/list.h"
#include "rules/orders/martial.h"
#include "rules/orders/naming.h"
#include "rules/orders/pasted.h"
#include "rules/realm/project.h"

#include <string.h>
#include <strings.h>

/* A pattern is words and slots in turn. */
typedef struct Piece {
    const char *words; /* before the slot */
    size_t length;
    char slot; /* 0 at the end of the pattern */
    const char *rest;
} Piece;

static Piece next_piece(const char *pattern)
{
    size_t length = strcspn(pattern, "%");
    const char *slot = pattern + length;
    return *slot ? (Piece){pattern, length, slot[1], slot + 2} : (Piece){pattern, length, 0, slot};
}

static bool is_optional(char slot)
{
    return slot == 't' || slot == 'd' || slot == 'q' || slot == 'v';
}

/* Whether the name holds what could end it: a list's marks, or words that stand between slots. */
static bool needs_quotes(Arena *arena, const char *name)
{
    const char *spaced = arena_printf(arena, " %s ", unicode_fold(arena, name));
    EACH_CHOICE(OrderKind, kind)
        for (Piece piece = next_piece(next_piece(order_rule(kind)->pattern).rest); piece.slot;
             piece = next_piece(piece.rest))
            if (piece.length > 1 &&
                strstr(spaced, arena_substring(arena, piece.words, piece.length)))
                return true;
    return strpbrk(name, ",;");
}

const char *row_reference(Arena *arena, const State *state, TableId table, int32_t n, Naming naming)
{
    if (naming == NAMING_IDS)
        return arena_printf(arena, "#%d", n);
    const char *name = row_name(arena, state, table, n);
    if (needs_quotes(arena, name))
        name = arena_printf(arena, "\"%s\"", name);
    /* The map's names are coined to be unlike each other, and are too many to search for each. */
    Error ignored;
    bool reads_back = table == TABLE_PLANET || table == TABLE_SYSTEM ||
                      row_find(state, table, name, &ignored) == n;
    return reads_back ? name : row_reference(arena, state, table, n, NAMING_IDS);
}

static const char *write_slot(Arena *arena, const State *state, const Order *order, char slot,
                              Naming naming)
{
    Team team = order_team(order);
    Deal deal = order_deal(order);
    Text list = {0};
    switch (slot) {
    case 'e':
        return edict_kind_get(state->content, order->edict)->key;
    case 'd':
        return order->designation.n ? designation_get(state->content, order->designation)->key : "";
    case 'j':
        return project_kind_get(state->content, order->project)->key;
    case 'a':
        return action_get(state->content, order->action)->key;
    case 's':
        return mandate_get(state->content, order->mandate)->key;
    case 'm':
        return matter_kind_get(state->content, order->matter)->key;
    case 'r':
        return discovery_get(state->content, order->discovery)->key;
    case 'w':
        return answer_of(state, order)->word;
    case 'h':
        return row_reference(arena, state, TABLE_HOUSE, order->other.n, naming);
    case 'l':
        return clauses_write(arena, state, &deal, naming);
    case 'p':
    case 'q':
        return order->planet.n ? row_reference(arena, state, TABLE_PLANET, order->planet.n, naming)
                               : "";
    case 'c':
        return row_reference(arena, state, TABLE_CHARACTER, order->character.n, naming);
    case 't':
        for (int i = 1; i < team.count; i++)
            text_printf(&list, "%s%s", i > 1 ? ", " : "",
                        row_reference(arena, state, TABLE_CHARACTER, team.members[i].n, naming));
        return text_finish(&list, arena);
    default:
        return martial_slot_write(arena, state, order, slot, naming);
    }
}

const char *order_write(Arena *arena, const State *state, const Order *order, Naming naming)
{
    Text text = {0};
    for (Piece piece = next_piece(order_rule(order->kind)->pattern); piece.slot;
         piece = next_piece(piece.rest)) {
        const char *value = write_slot(arena, state, order, piece.slot, naming);
        if (value[0])
            text_printf(&text, "%.*s%s", (int)piece.length, piece.words, value);
    }
    return text.length ? text_finish(&text, arena) : order_rule(order->kind)->pattern;
}

const char *order_usage(Arena *arena, OrderKind kind)
{
    static const char *const placeholders['z' + 1] = {
        ['e'] = "EDICT",
        ['j'] = "PROJECT",
        ['a'] = "ACTION",
        ['p'] = "PLANET",
        ['c'] = "CHARACTER",
        ['t'] = "CHARACTER, ...",
        ['d'] = "DESIGNATION",
        ['s'] = "MANDATE",
        ['q'] = "SEAT",
        ['m'] = "MATTER",
        ['r'] = "DISCOVERY",
        ['w'] = "ANSWER",
        ['h'] = "HOUSE",
        ['l'] = "give|ask CLAUSE; ...",
        ['f'] = "FORCE",
        ['y'] = "SYSTEM",
        ['k'] = "DESIGN",
        ['g'] = "GRID; ROUTE; ...",
        ['o'] = "N",
        ['n'] = "N N N",
        ['b'] = "invasion|blockade|bombardment",
        ['v'] = "blockade|bombardment",
    };
    Text text = {0};
    for (Piece piece = next_piece(order_rule(kind)->pattern); piece.slot;
         piece = next_piece(piece.rest))
        text_printf(&text, is_optional(piece.slot) ? " [%.*s%s]" : "%.*s%s",
                    (int)piece.length - is_optional(piece.slot),
                    piece.words + is_optional(piece.slot), placeholders[(int)piece.slot]);
    return text.length ? text_finish(&text, arena) : order_rule(kind)->pattern;
}

typedef struct Parser {
    const State *state;
    Order *order;
    Arena arena;
    Error *error;
    const char *fault; /* where the name that `error` is about starts; the furthest is reported */
} Parser;

static bool read_contributor(void *context, const char *typed, int index, Error *error)
{
    Parser *parser = context;
    if (index == TeamSeat_COUNT)
        return error_set(error, "a project takes at most %d contributors", TeamSeat_COUNT);
    return (parser->order->contributor[index].n =
                row_find(parser->state, TABLE_CHARACTER, typed, error));
}

static bool parse_answer(Parser *parser, const char *typed, Error *error)
{
    Order *order = parser->order;
    Answers answers =
        matter_kind_get(content_for(parser->state, order->house), order->matter)->answers;
    Text words = {0};
    typed = spelling_unquoted(&parser->arena, typed);
    for (int i = answers.count - 1; i >= 0; i--)
        if (strcasecmp(answers.items[i].word, typed) == 0)
            order->answer = i + 1;
    EACH(answer, answers)
        text_printf(&words, "%s%s", words.length ? ", " : "", answer->word);
    const char *all = text_finish(&words, &parser->arena);
    return order->answer ||
           error_set(error, "\"%s\" is no answer to it; choose from %s", typed, all);
}

static bool parse_offer(Parser *parser, const char *typed, Error *error)
{
    Deal deal = {parser->order->house, parser->order->other};
    if (!clauses_parse(&parser->arena, parser->state, typed, &deal, error))
        return false;
    *parser->order = deal_order(&deal);
    return true;
}

static bool read_slot(Parser *parser, char slot, const char *typed, Error *error)
{
    const Content *content = parser->state->content;
    Order *order = parser->order;
    switch (slot) {
    case 'e':
        return (order->edict.n = definition_find(content, DEF_EDICT_KIND, "edict", typed, error));
    case 'd':
        return (order->designation.n =
                    definition_find(content, DEF_DESIGNATION, "designation", typed, error));
    case 'j':
        return (order->project.n =
                    definition_find(content, DEF_PROJECT_KIND, "project", typed, error));
    case 'a':
        return (order->action.n = definition_find(content, DEF_ACTION, "action", typed, error));
    case 's':
        return (order->mandate.n = definition_find(content, DEF_MANDATE, "mandate", typed, error));
    case 'm':
        return (order->matter.n =
                    definition_find(content, DEF_MATTER_KIND, "matter", typed, error));
    case 'r':
        return (order->discovery.n =
                    definition_find(content, DEF_DISCOVERY, "discovery", typed, error));
    case 'w':
        return parse_answer(parser, typed, error);
    case 'h':
        return (order->other.n = row_find(parser->state, TABLE_HOUSE, typed, error));
    case 'l':
        return parse_offer(parser, typed, error);
    case 'p':
    case 'q':
        return (order->planet.n = row_find(parser->state, TABLE_PLANET, typed, error));
    case 'c':
        return (order->character.n = row_find(parser->state, TABLE_CHARACTER, typed, error));
    case 't':
        memset(order->contributor, 0, sizeof order->contributor);
        return list_read(typed, ',', read_contributor, parser, error);
    default:
        return martial_slot_read(&parser->arena, parser->state, order, slot, typed, error);
    }
}

static bool parse_slot(Parser *parser, char slot, const char *start, const char *end)
{
    Error error;
    if (read_slot(parser, slot, arena_substring(&parser->arena, start, (size_t)(end - start)),
                  &error))
        return true;
    if (!parser->fault || start > parser->fault) {
        *parser->error = error;
        parser->fault = start;
    }
    return false;
}

/* A name may hold the very words that follow it, so every place where they stand is tried. */
static bool match(Parser *parser, const char *pattern, const char *text)
{
    Piece piece = next_piece(pattern);
    if (strncasecmp(text, piece.words, piece.length) != 0)
        return false;
    text += piece.length;
    if (!piece.slot)
        return !*text;

    Piece after = next_piece(piece.rest);
    const char *end = text + strlen(text);
    for (const char *split = text + 1; after.slot && split < end; split++) {
        if (strncasecmp(split, after.words, after.length) != 0)
            continue;
        if (parse_slot(parser, piece.slot, text, split) && match(parser, piece.rest, split))
            return true;
    }
    memset(parser->order->contributor, 0, sizeof parser->order->contributor);
    parser->order->designation = (DesignationId){0};
    parser->order->siege = SIEGE_INVASION;
    return (!after.slot || is_optional(after.slot)) && end > text &&
           parse_slot(parser, piece.slot, text, end);
}

static const char *first_word(Arena *arena, const char *text)
{
    return arena_substring(arena, text, strcspn(text, " "));
}

/* The first word is a kind's own, or an action's key. If a mod makes it both, the rest decides. */
static bool parse_kind(Parser *parser, const char *text)
{
    const Content *content = parser->state->content;
    Suggestion near = {.typed = first_word(&parser->arena, text)};
    EACH_DEF(ActionId, action, content, DEF_ACTION)
        suggestion_consider(&near, action_get(content, action)->key);
    parser->order->kind = ORDER_ACT;
    Error ignored;
    if (near.best && !near.distance &&
        row_find(parser->state, TABLE_CHARACTER, text + strlen(near.typed), &ignored))
        return true;
    EACH_CHOICE(OrderKind, kind) {
        const char *verb = first_word(&parser->arena, order_rule(kind)->pattern);
        if (verb[0] != '%')
            suggestion_consider(&near, verb);
        if (strcasecmp(verb, near.typed) == 0)
            parser->order->kind = kind;
    }
    suggestion_consider(&near, END_TURN_TEXT);

    if (!near.best)
        return error_set(parser->error, "no order starts with \"%s\"", near.typed);
    if (near.distance)
        return error_set(parser->error, "no order starts with \"%s\"; did you mean \"%s\"?",
                         near.typed, near.best);
    return strcmp(near.best, END_TURN_TEXT) != 0 ||
           error_set(parser->error, "\"%s\" stands alone", END_TURN_TEXT);
}

bool order_parse(const State *state, HouseId house, const char *typed, Order *order, Error *error)
{
    if (strnlen(typed, ORDER_TEXT_LIMIT + 1) > ORDER_TEXT_LIMIT)
        return error_set(error, "an order is at most %d bytes long", ORDER_TEXT_LIMIT);

    *order = (Order){.house = house};
    Parser parser = {state, order, .error = error};
    const char *text = unicode_printable(&parser.arena, pasted_line(&parser.arena, typed));
    bool parsed = text[0] ? parse_kind(&parser, text) : error_set(error, "the order is empty");
    if (parsed) {
        parsed = match(&parser, order_rule(order->kind)->pattern, text);
        if (!parsed && !parser.fault)
            error_set(error, "write it as: %s", order_usage(&parser.arena, order->kind));
    }
    arena_free(&parser.arena);
    return parsed;
}
