#include "prose/phrase.h"

#include "base/text.h"
#include "prose/figure.h"
#include "rules/orders/naming.h"
#include "rules/realm/pact.h"
#include "rules/realm/scenario.h"
#include "rules/sight.h"

#include <ctype.h>
#include <string.h>

bool teller_sees_affairs(Teller teller, PlanetId planet)
{
    HouseId viewer = teller.snapshot->all_knowing ? (HouseId){0} : teller.snapshot->viewer;
    return planet_sight(&teller.snapshot->state, viewer, planet) >= SIGHT_LIEGE;
}

bool teller_is(Teller teller, HouseId house)
{
    return house.n && SAME(house, teller.snapshot->viewer) && !teller.snapshot->all_knowing;
}

static Phrase phrase_of_run(Arena *arena, Run run)
{
    return (Phrase){arena_copy(arena, &run, sizeof run), run.text[0] != '\0'};
}

Phrase phrase_of(Arena *arena, const char *words)
{
    return phrase_of_run(arena, (Run){words});
}

Placeholder with_phrase(Teller teller, const char *name, Phrase phrase)
{
    return (Placeholder){name, phrase_plain(teller.arena, phrase),
                         .links = arena_copy(teller.arena, &phrase, sizeof phrase)};
}

Placeholder with_link(Teller teller, const char *name, const char *text, Link link)
{
    return with_phrase(teller, name, phrase_of_run(teller.arena, (Run){text, link}));
}

static Placeholder with_row(Teller teller, const char *name, Link row, const char *none)
{
    if (!row.n)
        return (Placeholder){name, none};
    return with_link(teller, name,
                     row_name(teller.arena, &teller.snapshot->state, row.table, row.n), row);
}

Placeholder with_house(Teller teller, const char *name, HouseId house)
{
    if (!house.n)
        return (Placeholder){name, _("a House")};
    const char *bare = house_get(&teller.snapshot->state, house)->name.text;
    Placeholder placeholder =
        with_link(teller, name, MESSAGE(teller.arena, "House {name}", {"name", bare}),
                  (Link){TABLE_HOUSE, house.n});
    placeholder.bare = bare;
    placeholder.form = teller_is(teller, house) ? "you" : NULL;
    return placeholder;
}

Placeholder with_character(Teller teller, const char *name, CharacterId id)
{
    Placeholder placeholder = with_row(teller, name, (Link){TABLE_CHARACTER, id.n}, _("someone"));
    if (id.n) {
        const Character *character = character_get(&teller.snapshot->state, id);
        placeholder.bare = character->name.text;
        placeholder.form = character->woman ? "woman" : "man";
    }
    return placeholder;
}

Placeholder with_planet(Teller teller, const char *name, PlanetId planet)
{
    return with_row(teller, name, (Link){TABLE_PLANET, planet.n}, _("a world"));
}

Placeholder with_system(Teller teller, const char *name, SystemId system)
{
    return with_row(teller, name, (Link){TABLE_SYSTEM, system.n}, _("a star"));
}

Placeholder with_force(Teller teller, const char *name, ForceId force)
{
    return with_row(teller, name, (Link){TABLE_FORCE, force.n}, _("fleet"));
}

Phrase phrase_of_piece(Arena *arena, MessagePiece piece)
{
    const Phrase *links = piece.from ? piece.from->links : NULL;
    if (links && piece.text == piece.from->text)
        return *links;
    return phrase_of_run(
        arena, (Run){piece.text, links && links->count == 1 ? links->items->link : (Link){0}});
}

Phrase phrase_format(Arena *arena, Message message)
{
    ARRAY(Run) runs = {0};
    EACH(piece, message_fill(arena, message_choose(message), message.placeholders))
        EACH(run, phrase_of_piece(arena, *piece))
            ARRAY_PUSH(&runs, *run);
    Phrase phrase = ARRAY_KEEP(Phrase, arena, &runs);
    ARRAY_FREE(&runs);
    return phrase;
}

static Run house_run(Teller teller, HouseId house, bool possessive)
{
    if (!house.n)
        return (Run){possessive ? "a House's" : "a House"};
    if (SAME(house, teller.snapshot->viewer) && !teller.snapshot->all_knowing)
        return (Run){possessive ? "your" : "you"};
    return (Run){arena_printf(teller.arena, "House %s%s",
                              house_get(&teller.snapshot->state, house)->name.text,
                              possessive ? "\u2019s" : ""),
                 {TABLE_HOUSE, house.n}};
}

static Run row_run(Teller teller, TableId table, int32_t n, const char *nobody)
{
    return n ? (Run){row_name(teller.arena, &teller.snapshot->state, table, n), {table, n}}
             : (Run){nobody};
}

static Run debt_run(Teller teller, HouseId creditor)
{
    const Promise *promise =
        promise_find(&teller.snapshot->state, teller.snapshot->viewer, creditor);
    if (!promise)
        return (Run){"nothing"};
    return (Run){
        arena_printf(teller.arena, "%s by %s",
                     promise->pledge == PLEDGE_OFFICE
                         ? "an office"
                         : figure_count(teller.arena, fixed_round(promise->crowns), "crown"),
                     figure_date(teller.arena, promise->due))};
}

/* `blank` is "key}" or "key.aspect}". */
static Run persona_run(Teller teller, const char *blank)
{
    const State *state = &teller.snapshot->state;
    size_t length = strcspn(blank, ".}");
    PersonaId persona = {
        content_find(state->content, DEF_PERSONA, arena_substring(teller.arena, blank, length))};
    Casting casting = casting_of(state, persona);
    if (blank[length] == '}')
        return row_run(teller, TABLE_CHARACTER, casting.character.n, "someone");

    const char *aspect = blank + length + 1;
    HouseId house =
        casting.character.n ? character_get(state, casting.character)->house : (HouseId){0};
    switch (choices_find(&choices_Aspect,
                         arena_substring(teller.arena, aspect, strcspn(aspect, "}")))) {
    case ASPECT_HOUSE:
        return house_run(teller, house, false);
    case ASPECT_DEBT:
        return debt_run(teller, house);
    default:
        return row_run(teller, TABLE_PLANET, casting.planet.n, "a world");
    }
}

/* `blank` points just past the opening brace. */
static Run fill_blank(Teller teller, const char *blank, const Blanks *blanks)
{
    bool possessive = blank[strcspn(blank, "'}")] == '\'';
    switch (blank[0]) {
    case '@':
        return persona_run(teller, blank + 1);
    case 'h':
        return house_run(teller, blanks->house, possessive);
    case 'o':
        return house_run(teller, blanks->other, possessive);
    case 'p':
        return row_run(teller, TABLE_PLANET, blanks->planet.n, "a world");
    case 'w':
        return row_run(teller, TABLE_SYSTEM, blanks->system.n, "sea");
    case 'f':
        return row_run(teller, TABLE_FORCE, blanks->force.n, "fleet");
    case 's':
        return row_run(teller, TABLE_CHARACTER, blanks->second.n, "another");
    case 'c':
        return row_run(teller, TABLE_CHARACTER, blanks->character.n, "its government");
    default:
        assert(blank[0] >= '0' && blank[0] < '0' + COUNT_OF(blanks->words));
        return (Run){blanks->words[blank[0] - '0'] ? blanks->words[blank[0] - '0'] : "something"};
    }
}

static bool begins_sentence(const char *template, const char *at)
{
    return at == template || (at - template >= 2 && at[-1] == ' ' && strchr(".?!", at[-2]));
}

Phrase phrase_fill(Teller teller, const char *template, Blanks blanks)
{
    int most = 1;
    for (const char *at = strchr(template, '{'); at; at = strchr(at + 1, '{'))
        most += 2;
    Run *runs = ARENA_NEW(teller.arena, Run, most);
    int count = 0;
    for (const char *at = template; *at; count++) {
        size_t length = strcspn(at, "{");
        Run run = length ? (Run){arena_substring(teller.arena, at, length)}
                         : fill_blank(teller, at + 1, &blanks);
        if (begins_sentence(template, at) && !run.link.n && islower((unsigned char)run.text[0]))
            run.text = arena_printf(teller.arena, "%c%s", toupper((unsigned char)run.text[0]),
                                    run.text + 1);
        runs[count] = run;
        at = length ? at + length : strchr(at, '}') + 1;
    }
    return (Phrase){runs, count};
}

Phrase phrase_join(Arena *arena, Phrase first, const char *between, Phrase second)
{
    Run *runs = ARENA_NEW(arena, Run, first.count + 1 + second.count);
    int count = 0;
    EACH(run, first)
        runs[count++] = *run;
    if (first.count && second.count)
        runs[count++] = (Run){between};
    EACH(run, second)
        runs[count++] = *run;
    return (Phrase){runs, count};
}

const char *phrase_plain(Arena *arena, Phrase phrase)
{
    Text text = {0};
    EACH(run, phrase)
        text_append(&text, run->text);
    return text_finish(&text, arena);
}
