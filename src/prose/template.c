#include "prose/template.h"

#include "base/letters.h"
#include "prose/figure.h"
#include "rules/realm/pact.h"
#include "rules/scenario/scenario.h"

#include <string.h>

static HouseId house_of(Teller teller, CharacterId character)
{
    return character.n ? character_get(&teller.snapshot->state, character)->house : (HouseId){0};
}

static const char *debt_text(Teller teller, HouseId creditor)
{
    const Promise *promise =
        promise_find(&teller.snapshot->state, teller.snapshot->viewer, creditor);
    if (!promise)
        return C_("debt", "nothing");
    Placeholder date = {"date", figure_date(teller.arena, promise->due)};
    if (promise->pledge == PLEDGE_OFFICE)
        return MESSAGE(teller.arena, "an office by {date}", date);
    return MESSAGE(teller.arena, PLURAL("{count} crown by {date}", "{count} crowns by {date}"),
                   with_count(fixed_round(promise->crowns)), date);
}

/* `name` is "@key" or "@key.aspect". */
static Placeholder with_persona(Teller teller, const char *name)
{
    const State *state = &teller.snapshot->state;
    const char *key = arena_substring(teller.arena, name + 1, strcspn(name + 1, ".")),
               *dot = strchr(name, '.');
    Casting casting =
        casting_of(state, (PersonaId){content_find(state->content, DEF_PERSONA, key)});
    if (!dot)
        return with_character(teller, name, casting.character);
    switch ((Aspect)choices_find(&choices_Aspect, dot + 1)) {
    case ASPECT_HOUSE:
        return with_house(teller, name, house_of(teller, casting.character));
    case ASPECT_DEBT:
        return (Placeholder){name, debt_text(teller, house_of(teller, casting.character))};
    case ASPECT_PLANET:
        break;
    }
    return with_planet(teller, name, casting.planet);
}

static bool ends_sentence(const char *text)
{
    size_t length = strlen(text);
    return length >= 2 && text[length - 1] == ' ' && strchr(".?!", text[length - 2]);
}

Phrase template_phrase(Teller teller, Template template, CharacterId character, PlanetId planet)
{
    ARRAY(Placeholder) given = {0};
    ARRAY_PUSH(&given, with_character(teller, "character", character));
    ARRAY_PUSH(&given, with_planet(teller, "planet", planet));
    ARRAY_PUSH(&given, with_house(teller, "house", house_of(teller, character)));
    EACH(name, message_names(teller.arena, template))
        if (**name == '@')
            ARRAY_PUSH(&given, with_persona(teller, *name));
    ARRAY_PUSH(&given, (Placeholder){0});
    Phrase phrase = phrase_filled(teller.arena, template, given.items);
    ARRAY_FREE(&given);

    Run *runs = arena_copy(teller.arena, phrase.items, sizeof(Run) * (size_t)phrase.count);
    for (int i = 0; i < phrase.count; i++)
        if (!runs[i].link.n && (!i || ends_sentence(runs[i - 1].text)))
            runs[i].text = letters_first_capital(teller.arena, runs[i].text);
    return (Phrase){runs, phrase.count};
}
