#include "rules/realm/peril.h"

#include "rules/realm/faction.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/war/combat.h"
#include "rules/war/muster.h"
#include "rules/worlds/trouble.h"

static Peril war_peril(const State *state, HouseId house)
{
    Factions factions = house_factions(state, house);
    Peril peril = {0};
    if (factions.count && factions.items->declared &&
        (factions.items->odds >= content_for(state, house)->ai_council.war_odds ||
         league_strife(state, house)))
        peril = (Peril){PERIL_WAR, factions.items->strife, .odds = factions.items->odds,
                        factions.items->strife.due};
    ARRAY_FREE(&factions);
    return peril;
}

static Peril host_peril(const State *state, HouseId house)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (house_get(state, house)->liege.n || !season.gale.n || season.start <= month ||
        season.start > month + state->content->court.gale_warning)
        return (Peril){0};
    Fixed odds =
        strength_odds(gale_host(state, season.gale, house), house_muster(state, house, NULL));
    return odds >= content_for(state, house)->ai_council.war_odds
               ? (Peril){PERIL_HOST, .odds = odds, season.start}
               : (Peril){0};
}

static Peril world_peril(const State *state, HouseId house)
{
    Peril peril = {0};
    Trouble worst = TROUBLE_FOOD_FALLING;
    EACH(id, house_domain(state, house)) {
        Trouble trouble =
            house_minds(state, house, *id) ? planet_trouble(state, *id) : TROUBLE_NONE;
        if (trouble > worst) {
            worst = trouble;
            peril = (Peril){PERIL_WORLD, .planet = *id};
        }
    }
    return peril;
}

Peril house_peril(const State *state, HouseId house)
{
    Peril peril = war_peril(state, house);
    if (peril.kind)
        return peril;
    EACH(suspect, suspicion_between(state, house.n, house.n))
        if (suspect->due > state_game(state)->month)
            return (Peril){PERIL_PLOT, .due = suspect->due};
    if (house_get(state, house)->heirless_months)
        return (Peril){PERIL_NO_HEIR};
    HouseId ringleader = house_league_against(state, house).leader;
    if (ringleader.n) {
        peril = (Peril){PERIL_LEAGUE, {ringleader, house, house_aim(state, ringleader)}};
        peril.odds = strife_odds(state, &peril.strife);
        if (peril.odds >= content_for(state, house)->ai_council.war_odds / 10)
            return peril;
    }
    peril = host_peril(state, house);
    return peril.kind ? peril : world_peril(state, house);
}
