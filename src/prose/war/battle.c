#include "prose/war/battle.h"

#include "prose/figure.h"

const char *battle_title(Arena *arena, const State *state, const Battle *battle)
{
    return MESSAGE(arena, "The battle of {system}",
                   {"system", system_get(state, battle->system)->name.text});
}

const char *battle_side_name(Arena *arena, const State *state, const Battle *battle, Side side)
{
    HouseId house = battle->house[side];
    if (!house.n)
        return battle->kind == BATTLE_HOST ? _("The pirate host") : _("Pirates");
    return MESSAGE(arena, "House {name}", {"name", house_get(state, house)->name.text});
}

/* Who won: as the battle ends, and once its news is told. */
typedef struct Victory {
    const char *fresh, *told;
} Victory;

static Victory victory_of(const Battle *battle)
{
    if (battle->house[battle->winner].n)
        return (Victory){N_("{house} won."), N_("{house} won, having had a chance of {odds}.")};
    if (battle->kind == BATTLE_HOST)
        return (Victory){N_("The pirate host won."),
                         N_("The pirate host won, having had a chance of {odds}.")};
    return (Victory){N_("Pirates won."), N_("Pirates won, having had a chance of {odds}.")};
}

static const char *losses_of(Arena *arena, const Battle *battle)
{
    int lost = battle->lost[battle->winner], sunk = battle->lost[side_opposite(battle->winner)];
    if (!lost)
        return MESSAGE(arena,
                       PLURAL("The victors lost no ship and sank {count}.",
                              "The victors lost no ship and sank {count}."),
                       with_count(sunk));
    return MESSAGE(arena,
                   PLURAL("The victors lost {count} ship and sank {sunk}.",
                          "The victors lost {count} ships and sank {sunk}."),
                   with_count(lost), with_number("sunk", sunk));
}

Phrase battle_verdict(Teller teller, BattleId id)
{
    static const char *const edges[Edge_COUNT] = {
        [EDGE_NUMBERS] = N_("Numbers decided it."),
        [EDGE_SHIPS] = N_("Better ships decided it."),
        [EDGE_ROUTES] = N_("Better use of power decided it."),
        [EDGE_COMMAND] = N_("Command decided it."),
        [EDGE_BATTERIES] = N_("The guns in orbit decided it."),
        [EDGE_FORTUNE] = N_("Luck decided it."),
    };
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Battle *battle = battle_get(state, id);
    if (!battle->news.n && !battle->over)
        return PHRASE(teller, "The battle is not yet decided.");

    Placeholder house = with_house(teller, "house", battle->house[battle->winner]);
    if (!battle->news.n)
        return phrase_of(arena, SENTENCES(arena, MESSAGE(arena, victory_of(battle).fresh, house),
                                          _("The losses are counted as the month ends.")));
    Fixed odds = battle->winner == SIDE_ATTACK ? battle->odds : FIXED_ONE - battle->odds;
    const char *victory = MESSAGE(arena, victory_of(battle).told, house,
                                  {"odds", figure_text(arena, odds, UNIT_SHARE)});
    return phrase_of(arena,
                     SENTENCES(arena, victory, losses_of(arena, battle), _(edges[battle->edge])));
}
