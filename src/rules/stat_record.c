#include "rules/stat_record.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/research.h"
#include "rules/sight.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trade.h"
#include "rules/worlds/trouble.h"

Fixed recorded_of_planet(const State *state, HouseId viewer, PlanetId id, Stat stat)
{
    const Planet *planet = planet_get(state, id);
    switch (stat) {
    case STAT_POPULATION:
        return millions(planet->population);
    case STAT_SUPPORT:
        return planet->support;
    case STAT_UNREST:
        return colony_at(state, id)->unrest;
    case STAT_CROWDING:
        return planet_crowding(state, id);
    case STAT_UNEMPLOYMENT:
        return planet_unemployment(state, id);
    case STAT_ROOM_TO_BUILD:
        return FIXED(planet_room_to_build(state, id));
    case STAT_BIO:
        return FIXED(planet->bio);
    case STAT_SIZE_CLASS:
        return FIXED(body_get(state, id)->size_class);
    case STAT_TECTONICS:
        return FIXED(body_get(state, id)->tectonics);
    case STAT_CAPITAL_RANK:
        return FIXED(planet_capital_rank(state, id));
    case STAT_HUB:
        return FIXED(SAME(colony_at(state, id)->hub, id));
    case STAT_LIFE:
        return FIXED(body_get(state, id)->life);
    case STAT_PRESENCE:
        return FIXED(character_is_at(
            state, house_get(state, house_sovereign(state, planet->holder))->head, id));
    case STAT_VICEROY_LEAD:
        return colony_at(state, id)->viceroy_support - planet->support;
    case STAT_SCAN:
        return FIXED(MIN(planet_sight(state, viewer, id), SIGHT_LIEGE));
    case STAT_FOOD_MONTHS:
        return colony_food_stocked(colony_at(state, id));
    case STAT_DEVELOPMENT:
        return FIXED(planet->development);
    case STAT_HELD:
        return FIXED(viewer.n && SAME(planet->holder, viewer));
    case STAT_CLAIMED:
        return FIXED(claim_to(state, viewer, RIGHT_WORLD, id) != NULL);
    case STAT_REVENUE:
    case STAT_PROSPECTS:
        CHANGEABLE_PLANET_STATS(CHOICE_CASE)
        HOUSE_STATS(CHOICE_CASE)
        CHARACTER_STATS(CHOICE_CASE)
        break;
    }
    /* Of those that have a function, only this is known of another's world. */
    assert(stat == STAT_DEVELOPMENT_CAP);
    return FIXED(planet->development_cap);
}

static Fixed least_loyalty(const State *state, HouseId id)
{
    HouseIds vassals = house_vassals(state, id);
    Fixed least = FIXED_ONE;
    EACH(vassal, vassals)
        least = MIN(least, house_get(state, *vassal)->loyalty);
    return vassals.count ? least : 0;
}

static bool is_young(const State *state, PlanetId id)
{
    return millions(planet_get(state, id)->population) < state->content->diet.world_seat;
}

static Fixed count_holdings(const State *state, HouseId id, bool (*counts)(const State *, PlanetId))
{
    int count = 0;
    EACH(planet, house_holdings(state, id))
        count += counts(state, *planet);
    return FIXED(count);
}

static Fixed count_claimants(const State *state, HouseId id)
{
    int count = 0;
    EACH(claim, claim_all(state))
        count += SAME(claim->other, id);
    return FIXED(count);
}

static Fixed count_wars(const State *state, HouseId id)
{
    int count = 0;
    EACH(strife, strife_all(state))
        count += SAME(strife->house, id) || SAME(strife->foe, id);
    return FIXED(count);
}

static Fixed count_ministers(const State *state, HouseId id)
{
    int count = 0;
    EACH(officer, house_officers(state, id))
        count += !character_get(state, *officer)->province.n;
    return FIXED(count);
}

static Fixed months_to_gale(const State *state)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    return season.gale.n ? FIXED(MAX(season.start - month, 0)) : FIXED_UNKNOWN;
}

Fixed recorded_of_house(const State *state, HouseId id, Stat stat)
{
    const House *house = house_get(state, id);
    switch (stat) {
    case STAT_TREASURY:
        return house->treasury;
    case STAT_FEAR:
        return house->fear;
    case STAT_HATRED:
        return house->hatred;
    case STAT_REPUTATION:
        return house->reputation;
    case STAT_HOLDINGS:
        return FIXED(house_holdings(state, id).count);
    case STAT_VASSALS:
        return FIXED(house_vassals(state, id).count);
    case STAT_OWN_STANCE:
        return house->liege.n ? FIXED(house->stance) : FIXED_UNKNOWN;
    case STAT_PROJECTS:
        return FIXED(house_projects(state, id).count);
    case STAT_KIN:
        return FIXED(house_members(state, id).count - 1);
    case STAT_MONTHS_TO_GALE:
        return months_to_gale(state);
    case STAT_DIET_SHARE:
        return house->voice;
    case STAT_SOVEREIGN:
        return FIXED(!house->liege.n);
    case STAT_OWN_LOYALTY:
        return house->liege.n ? house->loyalty : FIXED_UNKNOWN;
    case STAT_OWN_TRIBUTE:
        return house->liege.n ? house->tribute : FIXED_UNKNOWN;
    case STAT_OWN_OFFICES:
        return FIXED(house_offices(state, id));
    case STAT_LEAST_LOYALTY:
        return least_loyalty(state, id);
    case STAT_SUBJECTS:
        return millions(house_population(state, id));
    case STAT_HUBS:
        return count_holdings(state, id, planet_has_hub);
    case STAT_YOUNG_WORLDS:
        return count_holdings(state, id, is_young);
    case STAT_SHIPS:
        return FIXED(house_ships(state, id));
    case STAT_SHIPS_PER_WORLD:
        return FIXED(house_ships(state, id)) / MAX(house_holdings(state, id).count, 1);
    case STAT_CLAIMS:
        return FIXED(house_claims(state, id).count);
    case STAT_CLAIMANTS:
        return count_claimants(state, id);
    case STAT_WARS:
        return count_wars(state, id);
    case STAT_ALLIES:
        return FIXED(house_pact_count(state, id, PACT_ALLIANCE));
    case STAT_PARTNERS:
        return FIXED(house_pact_count(state, id, PACT_TRADE));
    case STAT_DEBTS:
        return house_debts(state, id);
    case STAT_DISCOVERIES:
        return FIXED(house_findings(state, id).count);
    case STAT_MINISTERS:
        return count_ministers(state, id);
    case STAT_INCOME:
    case STAT_YARDS:
    case STAT_POPULAR_SUPPORT:
    case STAT_VOTES:
    case STAT_STANDING:
        CHANGEABLE_HOUSE_STATS(CHOICE_CASE)
        PLANET_STATS(CHOICE_CASE)
        CHARACTER_STATS(CHOICE_CASE)
        break;
    }
    abort();
}

Fixed recorded_of_character(const State *state, HouseId viewer, CharacterId id, Stat stat)
{
    const Character *character = character_get(state, id);
    const House *house = house_get(state, character->house);
    int ability = 0;
    switch (stat) {
    case STAT_AGE:
        return FIXED(character_age(state, id));
    case STAT_WEALTH:
        return character->wealth;
    case STAT_RANK:
        return FIXED(character_is_head(state, id) ? 3
                     : character->master.n        ? 2
                                                  : character_post(state, id).n != 0);
    case STAT_FOLLOWING:
        return character->following;
    case STAT_MARRIED:
        return FIXED(character->spouse.n != 0);
    case STAT_PRISONER:
        return FIXED(SAME(character->jailer, viewer));
    case STAT_CAUSE:
        return FIXED(house_has_cause(state, viewer, id));
    case STAT_FEUD:
        return FIXED(character->enemy.n != 0);
    case STAT_STANCE:
        return house->liege.n ? FIXED(house->stance) : FIXED_UNKNOWN;
    case STAT_LANDS:
        return FIXED(house_holdings(state, character->house).count);
    case STAT_OFFICES:
        return FIXED(house_offices(state, character->house));
    case STAT_STRENGTH:
        return fixed_div(house->power, house_get(state, viewer)->power);
    case STAT_HEIR:
        return FIXED(SAME(house_heir(state, viewer), id));
    case STAT_SWORN:
        return FIXED(house_commands(state, viewer, character->house));
    case STAT_ALLIED:
        return FIXED(pact_find(state, viewer, character->house, PACT_ALLIANCE) != NULL);
    case STAT_IN_LAW:
        return FIXED(houses_are_wed(state, viewer, character->house));
    case STAT_AT_FEUD:
        return FIXED(houses_feud(state, viewer, character->house) != NULL);
    case STAT_THEIR_VOTES:
        return house->votes;
    case STAT_ABILITY:
        EACH_CHOICE(Skill, skill)
            ability = MAX(ability, character->skill[skill]);
        return FIXED(ability);
        CHANGEABLE_CHARACTER_STATS(CHOICE_CASE)
        PLANET_STATS(CHOICE_CASE)
        HOUSE_STATS(CHOICE_CASE)
        break;
    }
    abort();
}
