#include "prose/phrase.h"

#include "base/text.h"
#include "prose/figure.h"
#include "rules/names.h"
#include "rules/sight.h"

bool teller_sees_affairs(Teller teller, PlanetId planet)
{
    HouseId viewer = teller.snapshot->all_knowing ? (HouseId){0} : teller.snapshot->viewer;
    return planet_sight(&teller.snapshot->state, viewer, planet) >= SIGHT_LIEGE;
}

bool teller_is(Teller teller, HouseId house)
{
    return house.n && SAME(house, teller.snapshot->viewer) && !teller.snapshot->all_knowing;
}

const char *sentences_pick(Teller teller, Sentences sentences, HouseId house, HouseId other)
{
    if (sentences.by_you && teller_is(teller, house))
        return sentences.by_you;
    return sentences.to_you && teller_is(teller, other) ? sentences.to_you : sentences.plain;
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
    Placeholder placeholder = with_link(
        teller, name, row_style(teller.arena, &teller.snapshot->state, TABLE_HOUSE, house.n),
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

Phrase phrase_filled(Arena *arena, const char *text, const Placeholder *placeholders)
{
    ARRAY(Run) runs = {0};
    EACH(piece, message_fill(arena, text, placeholders))
        EACH(run, phrase_of_piece(arena, *piece))
            ARRAY_PUSH(&runs, *run);
    Phrase phrase = ARRAY_KEEP(Phrase, arena, &runs);
    ARRAY_FREE(&runs);
    return phrase;
}

Phrase phrase_format(Arena *arena, Message message)
{
    return phrase_filled(arena, message_choose(message), message.placeholders);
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

Phrase phrase_between(Teller teller, Sentences sentences, HouseId house, HouseId other, int month,
                      Placeholder more)
{
    return PHRASE(teller, sentences_pick(teller, sentences, house, other),
                  with_house(teller, "house", house), with_house(teller, "other", other),
                  {"date", figure_date(teller.arena, month)}, more);
}
