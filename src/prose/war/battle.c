#include "prose/war/battle.h"

#include "prose/figure.h"

const char *battle_title(Arena *arena, const State *state, const Battle *battle)
{
    return arena_printf(arena, "The battle of %s", system_get(state, battle->system)->name.text);
}

const char *battle_side_name(Arena *arena, const State *state, const Battle *battle, Side side)
{
    HouseId house = battle->house[side];
    if (!house.n)
        return battle->kind == BATTLE_HOST ? "The pirate host" : "Pirates";
    return arena_printf(arena, "House %s", house_get(state, house)->name.text);
}

Phrase battle_verdict(Teller teller, BattleId id)
{
    static const char *const edges[Edge_COUNT] = {
        [EDGE_NUMBERS] = "Numbers decided it.",
        [EDGE_SHIPS] = "Better ships decided it.",
        [EDGE_ROUTES] = "Better use of power decided it.",
        [EDGE_COMMAND] = "Command decided it.",
        [EDGE_BATTERIES] = "The guns in orbit decided it.",
        [EDGE_FORTUNE] = "Luck decided it.",
    };
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Battle *battle = battle_get(state, id);
    Side winner = battle->winner;
    Blanks blanks = {.words = {battle_side_name(arena, state, battle, winner)}};
    if (!battle->news.n)
        return phrase_fill(teller,
                           battle->over ? "{0} won. The losses are counted as the month ends."
                                        : "The battle is not yet decided.",
                           blanks);
    blanks.words[1] = figure_text(
        arena, winner == SIDE_ATTACK ? battle->odds : FIXED_ONE - battle->odds, UNIT_SHARE);
    blanks.words[2] = arena_printf(
        arena, "%s and sank %d",
        battle->lost[winner] ? figure_count(arena, battle->lost[winner], "ship") : "no ship",
        battle->lost[side_opposite(winner)]);
    blanks.words[3] = edges[battle->edge];
    return phrase_fill(teller, "{0} won, having had a chance of {1}. It lost {2}. {3}", blanks);
}
