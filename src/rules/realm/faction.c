#include "rules/realm/faction.h"

#include "rules/realm/league.h"
#include "rules/realm/strife.h"

static bool has_part(const State *state, const Factions *factions, HouseId house)
{
    EACH(faction, *factions)
        if (SAME(faction->strife.house, house) || strife_has_rebel(state, &faction->strife, house))
            return true;
    return false;
}

/* A league of players alone has no leader, and is named for the first of them. */
static HouseId spokesman(const State *state, HouseId liege)
{
    HouseId leader = house_league_against(state, liege).leader;
    EACH(id, house_vassals(state, liege))
        if (!leader.n && house_get(state, *id)->stance == STANCE_IN_LEAGUE)
            leader = *id;
    return leader;
}

static int gravest_first(const void *left, const void *right)
{
    const Faction *a = left, *b = right;
    if (a->declared != b->declared)
        return COMPARE(b->declared, a->declared);
    return a->odds != b->odds ? COMPARE(b->odds, a->odds)
                              : COMPARE(a->strife.house.n, b->strife.house.n);
}

Factions house_factions(const State *state, HouseId house)
{
    Factions factions = {0};
    EACH(strife, strife_all(state))
        if (SAME(strife->foe, house) || SAME(strife_leader(state, strife, DUTY_AGAINST), house))
            ARRAY_PUSH(&factions, (Faction){*strife, true});
    HouseId leader = spokesman(state, house);
    if (leader.n && !has_part(state, &factions, leader))
        ARRAY_PUSH(&factions, (Faction){{leader, house, house_aim(state, leader)}});
    EACH(claim, claim_all(state))
        if (claim->right == RIGHT_THRONE && SAME(claim->other, house) &&
            !has_part(state, &factions, claim->house))
            ARRAY_PUSH(&factions, (Faction){{claim->house, house, AIM_THRONE, .just = FLAG_YES}});
    EACH(faction, factions)
        faction->odds = strife_odds(state, &faction->strife);
    ARRAY_SORT(&factions, gravest_first);
    return factions;
}
