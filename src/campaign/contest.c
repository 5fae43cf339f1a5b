#include "campaign/contest.h"

enum { EARLY_YEAR = 4, LATE_YEAR = 10 };

/* Returns how many landed Houses have another liege than they had. */
static int note_lieges(ContestWatch *watch, const State *state)
{
    int changes = 0;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        const House *house = house_get(state, id);
        if (id.n > watch->lieges.count)
            ARRAY_PUSH(&watch->lieges, id);
        HouseId *before = &watch->lieges.items[id.n - 1];
        changes += house->capital.n && !SAME(*before, id) && !SAME(*before, house->liege);
        *before = house->capital.n ? house->liege : id;
    }
    return changes;
}

ContestWatch contest_begin(const State *state, HouseId seat)
{
    ContestWatch watch = {.seat = seat,
                          house_get(state, seat)->votes,
                          state_count(state, TABLE_HOUSE),
                          state_settled(state).count};
    note_lieges(&watch, state);
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        ARRAY_PUSH(&watch.holders, planet_get(state, id)->holder);
    return watch;
}

void contest_watch_year(ContestWatch *watch, const State *state)
{
    Contest *contest = &watch->contest;
    const House *seat = house_get(state, watch->seat);
    Fixed votes = seat->liege.n ? 0 : seat->votes;
    int year = state_game(state)->month / 12, contenders = 0;
    if (year == EARLY_YEAR)
        contest->early_votes = votes;
    if (year >= EARLY_YEAR && votes)
        contest->worst_setback = MAX(contest->worst_setback, watch->best_votes - votes);
    watch->best_votes = MAX(watch->best_votes, votes);
    EACH(id, state_sovereigns(state))
        contenders += house_get(state, *id)->votes >= PERCENT(25);
    contest->challenged |= year >= LATE_YEAR && contenders > 1;
    contest->changes_of_liege += note_lieges(watch, state);
    for (int i = 0; i < watch->holders.count; i++)
        if (!SAME(planet_get(state, (PlanetId){i + 1})->holder, watch->holders.items[i]))
            watch->holders.items[i] = (HouseId){0};
}

Contest contest_end(ContestWatch *watch, const State *state)
{
    Contest contest = watch->contest;
    int kept = 0;
    EACH(holder, watch->holders)
        kept += holder->n != 0;
    contest.turnover = FIXED_ONE - FIXED(kept) / watch->first_worlds;
    contest.new_houses = state_count(state, TABLE_HOUSE) - watch->first_houses;
    EACH_ID(BattleId, id, state_ids(state, TABLE_BATTLE)) {
        const HouseId *sides = battle_get(state, id)->house;
        contest.defences += sides[SIDE_ATTACK].n && SAME(sides[SIDE_DEFENCE], watch->seat);
    }
    ARRAY_FREE(&watch->lieges);
    ARRAY_FREE(&watch->holders);
    return contest;
}
