#include "prose/court/following.h"

#include "prose/figure.h"
#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/realm/inheritance.h"

CharacterIds servants_of_note(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Fixed least = content_for(state, viewer)->dynasties.entitled_above / 4;
    CharacterId *servants =
        ARENA_NEW(teller.arena, CharacterId, state_count(state, TABLE_CHARACTER));
    int count = 0;
    EACH(house, house_jurisdiction(state, viewer))
        EACH(id, house_members(state, *house)) {
            Fixed following = character_get(state, *id)->following;
            if (following < least || !SAME(character_patron(state, *id), viewer))
                continue;
            int place = count++;
            for (; place && character_get(state, servants[place - 1])->following < following;
                 place--)
                servants[place] = servants[place - 1];
            servants[place] = *id;
        }
    return (CharacterIds){servants, count};
}

Phrase following_phrase(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    Fixed least = content_of_character(state, id)->dynasties.entitled_above,
          growth = following_growth(state, id);
    PlanetId fief = character_fief(state, id);
    if (character_entitlement(state, id))
        return PHRASE(teller, "Wants {planet} as a hereditary fief, and may take it.",
                      with_planet(teller, "planet", fief));
    if (growth < 0)
        return PHRASE(teller, "It fades, out of office.");
    bool would_ask = growth && fief.n && character->following <= least &&
                     !SAME(house_heir(state, character->house), id);
    if (!would_ask || (least - character->following) / growth > MONTH_LIMIT / 100)
        return character->following ? PHRASE(teller, "Asks nothing for it.") : (Phrase){0};
    int month = state_game(state)->month + (int)((least - character->following) / growth) + 1;
    return PHRASE(teller, "Will want a House by about {date}, unless relieved before.",
                  {"date", figure_date(teller.arena, month)});
}

Phrase inheritance_phrase(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    CharacterId head = house_get(state, house)->head;
    if (house_line_would_end(state, house))
        return PHRASE(
            teller,
            "{character} has no heir. If the line dies out, its neighbours share its lands.",
            with_character(teller, "character", head));
    Portion portion = house_portion(state, house, head, house_heir(state, house));
    if (!portion.child.n)
        return (Phrase){0};
    return PHRASE(
        teller,
        PLURAL("At {head}\u2019s death, {character} inherits {count} world and founds a House.",
               "At {head}\u2019s death, {character} inherits {count} worlds and founds a House."),
        with_character(teller, "head", head), with_character(teller, "character", portion.child),
        with_count(portion.worlds));
}
